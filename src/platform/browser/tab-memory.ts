import { attempt } from '../attempt.ts';

/** Where storage is blocked, even naming it throws. A reload then forgets, and nothing else is lost. */
function memoryIn(storage: () => Storage, name: string) {
  const key = `gauntlet.${name}`;
  return {
    read: () => attempt(() => storage().getItem(key) ?? undefined),
    /** Unchecked: another release, or a hand, may have written it. */
    readJson: () => attempt(() => JSON.parse(storage().getItem(key) ?? '')),
    write: (text: string) => attempt(() => storage().setItem(key, text)),
    forget: () => attempt(() => storage().removeItem(key)),
  };
}

/** One text that outlives a reload, but that no other tab sees. */
export const tabMemory = (name: string) => memoryIn(() => sessionStorage, name);

/** One text that outlives its tab, and that every tab sees. */
export const browserMemory = (name: string) => memoryIn(() => localStorage, name);
