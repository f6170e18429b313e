import { copyFileSync, existsSync, renameSync } from 'node:fs';
import { basename } from 'node:path';
import { type Parsed, valueOrRefuse } from '../../core/document.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Codec, Loaded, Store } from '../stores.ts';
import { readOnlyPart, readText, withLock } from './files.ts';

/** `<stem>.json`, written atomically under a lock, with a twin to fall back on. */
export function fileStore<Value>(stem: string, codec: Codec<Value>): Store<Value> {
  const path = `${stem}.json`;
  const backupPath = `${stem}.backup.json`;
  const sidePath = (label: string) => `${stem}.${label}-${new Date().toISOString().replace(/\D/g, '')}.json`;

  /** Undefined when there is no file. One from a newer release is refused, and so never written over. */
  function read(file: string): Parsed<Value> | undefined {
    if (!existsSync(file)) return undefined;
    const text = readText(file, codec);
    const parsed = text.ok ? codec.parse(text.value) : text;
    if (!parsed.ok && parsed.kind === 'newer') valueOrRefuse(parsed, file);
    return parsed;
  }

  /** What is stored, or the best that is left of it. `setAside` moves a damaged file, and says where. */
  function recover(setAside?: (file: string) => string): Loaded<Value> {
    const main = read(path);
    if (main?.ok) return { value: main.value };
    const backup = read(backupPath);
    if (!main && !backup) return { value: codec.fresh() };
    if (backup && !backup.ok) setAside?.(backupPath);
    const kept = main && setAside ? `it is kept as ${basename(setAside(path))}, and ` : '';
    const instead = backup?.ok ? 'the backup is used' : `with no good backup a new ${codec.noun} begins`;
    const notice = `${path} ${main?.reason ?? 'is missing'}; ${kept}${instead}.`;
    return { value: backup?.ok ? backup.value : codec.fresh(), notice };
  }

  function moveAside(file: string): string {
    const aside = sidePath(file === path ? 'damaged' : 'damaged-backup');
    renameSync(file, aside);
    return aside;
  }

  function update(change: (stored: Value) => Value): Promise<Loaded<Value>> {
    return withLock(path, (write) => {
      const stored = recover(moveAside);
      const value = change(stored.value);
      const text = codec.format(value);
      if (Buffer.byteLength(text) > codec.maxBytes)
        throw new Refusal(`Cannot write ${path}: it would be too large.`);
      write(path, text);
      write(backupPath, text);
      return { ...stored, value };
    });
  }

  return {
    update,
    async load() {
      const found = recover();
      const readOnly = readOnlyPart(path);
      if (readOnly)
        return { ...found, notice: found.notice ?? `${readOnly} is read-only, so nothing is saved.` };
      return found.notice ? update((stored) => stored) : found;
    },
    async replace(value) {
      let copy: string | undefined;
      await update(() => {
        const former = [path, backupPath].find(existsSync);
        if (former) {
          copy = sidePath('before-import');
          copyFileSync(former, copy);
        }
        return value;
      });
      return copy;
    },
  };
}
