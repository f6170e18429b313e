import { type Parsed, valueOrRefuse } from '../core/document.ts';
import { Refusal } from '../core/refusal.ts';
import type { Codec, Loaded, Store } from './stores.ts';

/** Where a document and its copies lie. The document's own label is the empty one. */
export interface Medium {
  /** For messages. */
  nameOf(label: string): string;
  read(label: string): Parsed<string> | undefined;
  /** Why nothing can be saved, if that is known beforehand. */
  obstacle(): string | undefined;
  /** Runs `work` while no other game can write. */
  exclusively<Result>(work: (writer: Writer) => Result): Promise<Result>;
}

interface Writer {
  write(label: string, text: string): void;
  copy(from: string, to: string): void;
}

const MAIN = '';
const BACKUP = 'backup';

const stamped = (label: string) => `${label}-${new Date().toISOString().replace(/\D/g, '')}`;

/** A document with a twin to fall back on. Whatever cannot be read is set aside, never written over. */
export function safeStore<Value>(medium: Medium, codec: Codec<Value>): Store<Value> {
  function read(label: string): Parsed<Value> | undefined {
    const text = medium.read(label);
    const parsed = text?.ok ? codec.parse(text.value) : text;
    if (parsed && !parsed.ok && parsed.kind === 'newer') valueOrRefuse(parsed, medium.nameOf(label));
    return parsed;
  }

  /** What is stored, or the best that is left of it. */
  function recover(writer?: Writer): Loaded<Value> {
    const main = read(MAIN);
    if (main?.ok) return { value: main.value };
    const backup = read(BACKUP);
    if (!main && !backup) return { value: codec.fresh() };
    const aside = stamped('damaged');
    if (main) writer?.copy(MAIN, aside);
    if (backup && !backup.ok) writer?.copy(BACKUP, stamped('damaged-backup'));
    const kept = main && writer ? `it is kept as ${medium.nameOf(aside)}, and ` : '';
    const instead = backup?.ok ? 'the backup is used' : `with no good backup a new ${codec.noun} begins`;
    const notice = `${medium.nameOf(MAIN)} ${main?.reason ?? 'is missing'}; ${kept}${instead}.`;
    return { value: backup?.ok ? backup.value : codec.fresh(), notice };
  }

  function save(writer: Writer, value: Value): void {
    const text = codec.format(value);
    if (new TextEncoder().encode(text).length > codec.maxBytes) {
      throw new Refusal(`Cannot write ${medium.nameOf(MAIN)}: it would be too large.`);
    }
    writer.write(MAIN, text);
    writer.write(BACKUP, text);
  }

  const update = (change: (stored: Value) => Value) =>
    medium.exclusively((writer) => {
      const stored = recover(writer);
      const value = change(stored.value);
      save(writer, value);
      return { ...stored, value };
    });

  return {
    update,
    async load() {
      const found = recover();
      const obstacle = medium.obstacle();
      if (obstacle) return { ...found, notice: found.notice ?? obstacle };
      return found.notice ? update((stored) => stored) : found;
    },
    replace: (value) =>
      medium.exclusively((writer) => {
        const copy = stamped('before-import');
        const former = [MAIN, BACKUP].find((label) => read(label)?.ok);
        recover(writer);
        if (former !== undefined) writer.copy(former, copy);
        save(writer, value);
        return former === undefined ? undefined : medium.nameOf(copy);
      }),
  };
}
