import { copyFileSync, existsSync } from 'node:fs';
import { safeStore, type Writer } from '../safe-store.ts';
import type { Codec, Store } from '../stores.ts';
import { readOnlyPart, readText, removeFile, withLock, writeText } from './files.ts';

/** `<stem>.json`, written atomically under a lock, with its copies beside it. */
export function fileStore<Value>(stem: string, codec: Codec<Value>): Store<Value> {
  const pathOf = (label: string) => `${stem}${label && `.${label}`}.json`;
  const writer: Writer = {
    write: (label, text) => writeText(pathOf(label), text),
    copy: (from, to) => copyFileSync(pathOf(from), pathOf(to)),
    remove: (label) => removeFile(pathOf(label)),
  };
  return safeStore(
    {
      nameOf: pathOf,
      read: (label) => (existsSync(pathOf(label)) ? readText(pathOf(label), codec) : undefined),
      writeError() {
        const readOnly = readOnlyPart(pathOf(''));
        return readOnly && `${readOnly} is read-only, so nothing is saved.`;
      },
      exclusively: (work) => withLock(pathOf(''), () => work(writer)),
    },
    codec,
  );
}
