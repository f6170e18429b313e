import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { DocumentKind } from '../../core/document.ts';
import { attempt } from '../attempt.ts';
import type { ClearableShelf } from '../stores.ts';
import { readText, removeFile, withLock, writeText } from './files.ts';

/** One `<name>.json` each, in `folder`. */
export function fileShelf(folder: string, kind: DocumentKind): ClearableShelf {
  const pathOf = (name: string) => join(folder, `${name}.json`);

  function read(name: string): string | undefined {
    const text = existsSync(pathOf(name)) ? readText(pathOf(name), kind) : undefined;
    return text?.ok ? text.value : undefined;
  }

  return {
    read,
    names: () =>
      (attempt(() => readdirSync(folder)) ?? []).flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []),
    remove: (name) => removeFile(pathOf(name)),
    update: (name, change) =>
      withLock(pathOf(name), () => {
        const text = change(read(name));
        if (text !== undefined) writeText(pathOf(name), text);
      }),
  };
}
