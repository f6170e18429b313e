import { type Parsed, valueOrRefuse } from '../core/document.ts';
import { Refusal, reasonIn } from '../core/refusal.ts';
import * as say from '../messages/compiled/files.ts';
import type { Codec, Loaded, Store } from './stores.ts';

/** Where a document and its copies lie. The document's own label is the empty one. */
export interface Medium {
  /** For messages. */
  nameOf(label: string): string;
  read(label: string): Parsed<string> | undefined;
  /** Why nothing can be saved, if that is known beforehand. */
  writeError(): string | undefined;
  /** Runs `work` while no other game can write. */
  exclusively<Result>(work: (writer: Writer) => Result): Promise<Result>;
}

export interface Writer {
  write(label: string, text: string): void;
  copy(from: string, to: string): void;
  remove(label: string): void;
}

const MAIN = '';
const BACKUP = 'backup';
const BEFORE_IMPORT = 'before-import';

const stamped = (label: string) => `${label}-${new Date().toISOString().replace(/\D/g, '')}`;

/** When `replace` made the copy with this label. Undefined for any other label. */
export function timeOfCopy(label: string): Date | undefined {
  const stamp = RegExp(`^${BEFORE_IMPORT}-(....)(..)(..)(..)(..)(..)(...)$`);
  return stamp.test(label) ? new Date(label.replace(stamp, '$1-$2-$3T$4:$5:$6.$7Z')) : undefined;
}

/** A document with a backup copy. Whatever cannot be read is set aside, never written over. */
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
    const notice = say.recovered({
      name: medium.nameOf(MAIN),
      reason: main?.reason ?? say.missing,
      isKept: Boolean(main && writer),
      copy: medium.nameOf(aside),
      hasBackup: Boolean(backup?.ok),
      noun: codec.noun,
    });
    return { value: backup?.ok ? backup.value : codec.fresh(), notice };
  }

  /** Throws if the document is not saved. If only its backup is not, it says so. */
  function save(writer: Writer, value: Value): string | undefined {
    const text = codec.format(value);
    if (new TextEncoder().encode(text).length > codec.maxBytes) {
      throw new Refusal(say.tooLarge({ name: medium.nameOf(MAIN) }));
    }
    writer.write(MAIN, text);
    try {
      writer.write(BACKUP, text);
      return undefined;
    } catch (error) {
      // Thrown, it would have the change made a second time.
      return say.noBackup({ noun: codec.noun, cause: reasonIn(error) });
    }
  }

  const update = (change: (stored: Value) => Value) =>
    medium.exclusively((writer) => {
      const stored = recover(writer);
      const value = change(stored.value);
      const notice = save(writer, value) ?? stored.notice;
      return { value, ...(notice && { notice }) };
    });

  return {
    update,
    async load() {
      const found = recover();
      const writeError = medium.writeError();
      if (writeError) return { ...found, notice: found.notice ?? writeError };
      if (!found.notice) return found;
      return update((stored) => stored).catch((error) => ({
        ...found,
        notice: `${found.notice} ${reasonIn(error)}`,
      }));
    },
    replace: (value, copyOf) =>
      medium.exclusively((writer) => {
        const copy = stamped(BEFORE_IMPORT);
        const former = [MAIN, BACKUP].find((label) => read(label)?.ok);
        const text = copyOf(recover(writer).value);
        if (text !== undefined) writer.write(copy, text);
        else if (former !== undefined) writer.copy(former, copy);
        try {
          save(writer, value);
        } catch (error) {
          writer.remove(copy);
          throw error;
        }
        return (text ?? former) === undefined ? undefined : medium.nameOf(copy);
      }),
  };
}
