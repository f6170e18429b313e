import { copyFileSync, existsSync } from 'node:fs';
import { safeStore } from '../safe-store.ts';
import type { Codec, Store } from '../stores.ts';
import { readOnlyPart, readText, withLock } from './files.ts';

/** `<stem>.json`, written atomically under a lock, with its copies beside it. */
export function fileStore<Value>(stem: string, codec: Codec<Value>): Store<Value> {
  const pathOf = (label: string) => `${stem}${label && `.${label}`}.json`;
  const copy = (from: string, to: string) => copyFileSync(pathOf(from), pathOf(to));
  return safeStore(
    {
      nameOf: pathOf,
      read: (label) => (existsSync(pathOf(label)) ? readText(pathOf(label), codec) : undefined),
      obstacle() {
        const readOnly = readOnlyPart(pathOf(''));
        return readOnly && `${readOnly} is read-only, so nothing is saved.`;
      },
      exclusively: (work) =>
        withLock(pathOf(''), (write) => work({ write: (label, text) => write(pathOf(label), text), copy })),
    },
    codec,
  );
}
