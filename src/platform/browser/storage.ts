import { Refusal } from '../../core/refusal.ts';
import { safeStore } from '../safe-store.ts';
import type { Codec, Shelf, Store } from '../stores.ts';

const PREFIX = 'gauntlet.';
const NOT_SAVED = "This browser's storage is full or blocked, so scores are not saved.";

/** Even naming `localStorage` throws where it is blocked. */
function read(name: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

function write(name: string, text: string): void {
  try {
    localStorage.setItem(PREFIX + name, text);
  } catch {
    throw new Refusal(NOT_SAVED);
  }
}

function obstacle(): string | undefined {
  try {
    write('probe', 'x');
    localStorage.removeItem(`${PREFIX}probe`);
    return undefined;
  } catch {
    return NOT_SAVED;
  }
}

export function browserStore<Value>(codec: Codec<Value>): Store<Value> {
  const keyOf = (label: string) => `${codec.noun}${label && `.${label}`}`;
  return safeStore(
    {
      nameOf: (label) => (label ? PREFIX + keyOf(label) : `The saved ${codec.noun}`),
      read(label) {
        const value = read(keyOf(label));
        return value === undefined ? undefined : { ok: true, value };
      },
      obstacle,
      // Reading and writing are synchronous, so nothing else in this page can come between them.
      exclusively: async (work) =>
        work({
          write: (label, text) => write(keyOf(label), text),
          copy: (from, to) => write(keyOf(to), read(keyOf(from)) ?? ''),
        }),
    },
    codec,
  );
}

export function browserShelf(folder: string): Shelf {
  return {
    read: (name) => read(`${folder}.${name}`),
    async update(name, change) {
      const text = change(read(`${folder}.${name}`));
      if (text !== undefined) write(`${folder}.${name}`, text);
    },
  };
}
