import { Refusal } from '../../core/refusal.ts';
import type { Medium } from '../safe-store.ts';
import type { Shelf } from '../stores.ts';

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

/** Why nothing can be saved, if that is so. */
export function obstacle(): string | undefined {
  try {
    write('probe', 'x');
    localStorage.removeItem(`${PREFIX}probe`);
    return undefined;
  } catch {
    return NOT_SAVED;
  }
}

/** Whether anything is stored that Gauntlet put there. */
export function hasStored(): boolean {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith(PREFIX));
  } catch {
    return false;
  }
}

export function browserMedium(noun: string): Medium {
  const keyOf = (label: string) => `${noun}${label && `.${label}`}`;
  return {
    nameOf: (label) => (label ? PREFIX + keyOf(label) : `The saved ${noun}`),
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
  };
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
