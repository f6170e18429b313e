import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { DocumentKind } from '../../core/document.ts';
import type { Shelf } from '../stores.ts';
import { readText, withLock } from './files.ts';

/** One `<name>.json` each, in `folder`. */
export function fileShelf(folder: string, kind: DocumentKind): Shelf {
  const pathOf = (name: string) => join(folder, `${name}.json`);

  function read(name: string): string | undefined {
    const text = existsSync(pathOf(name)) ? readText(pathOf(name), kind) : undefined;
    return text?.ok ? text.value : undefined;
  }

  return {
    read,
    update: (name, change) =>
      withLock(pathOf(name), (write) => {
        const text = change(read(name));
        if (text !== undefined) write(pathOf(name), text);
      }),
  };
}
