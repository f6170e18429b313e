import { Refusal } from '../../core/refusal.ts';
import * as say from '../../messages/compiled/loading.ts';
import { attempt } from '../attempt.ts';
import type { Medium } from '../safe-store.ts';
import type { ClearableShelf } from '../stores.ts';

const PREFIX = 'gauntlet.';
const PROBE = 'probe';

/** Even naming `localStorage` throws where it is blocked. */
const read = (name: string) => attempt(() => localStorage.getItem(PREFIX + name)) ?? undefined;

function write(name: string, text: string): void {
  try {
    localStorage.setItem(PREFIX + name, text);
  } catch {
    throw new Refusal(say.storageBlocked);
  }
}

const remove = (name: string): void => localStorage.removeItem(PREFIX + name);

/** Why nothing can be saved, if that is so. */
export function writeError(): string | undefined {
  try {
    write(PROBE, 'x');
    remove(PROBE);
    return undefined;
  } catch {
    return say.storageBlocked;
  }
}

function namesUnder(folder: string): string[] {
  const start = PREFIX + folder;
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys.flatMap((key) => (key.startsWith(start) ? key.slice(start.length) : []));
}

/** Whether anything is stored that Gauntlet put there. */
export const hasStored = (): boolean => namesUnder('').length > 0;

/** Calls `listener` whenever another tab may have stored something. */
export function onStoredElsewhere(listener: () => void): void {
  // Answering a probe with a probe would go on for ever.
  addEventListener('storage', ({ key }) => key === PREFIX + PROBE || listener());
  // A page that Back brings out of the browser's cache has missed those events.
  addEventListener('pageshow', ({ persisted }) => persisted && listener());
}

export function browserMedium(noun: string): Medium {
  const keyOf = (label: string) => `${noun}${label && `.${label}`}`;
  return {
    nameOf: (label) => (label ? PREFIX + keyOf(label) : say.saved({ noun })),
    read(label) {
      const value = read(keyOf(label));
      return value === undefined ? undefined : { ok: true, value };
    },
    writeError,
    // Reading and writing are synchronous, so nothing else in this page can come between them.
    exclusively: async (work) =>
      work({
        write: (label, text) => write(keyOf(label), text),
        copy: (from, to) => write(keyOf(to), read(keyOf(from)) ?? ''),
        remove: (label) => remove(keyOf(label)),
      }),
  };
}

export function browserShelf(folder: string): ClearableShelf {
  return {
    names: () => namesUnder(`${folder}.`),
    read: (name) => read(`${folder}.${name}`),
    remove: (name) => remove(`${folder}.${name}`),
    async update(name, change) {
      const text = change(read(`${folder}.${name}`));
      if (text !== undefined) write(`${folder}.${name}`, text);
    },
  };
}
