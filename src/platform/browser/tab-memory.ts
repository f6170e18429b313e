/** Where storage is blocked, even naming it throws. A reload then forgets, and nothing else is lost. */
function ifAllowed<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function memoryIn(storage: () => Storage, name: string) {
  const key = `gauntlet.${name}`;
  return {
    read: () => ifAllowed(() => storage().getItem(key) ?? undefined),
    /** Unchecked: another release, or a hand, may have written it. */
    readJson: () => ifAllowed(() => JSON.parse(storage().getItem(key) ?? '')),
    write: (text: string) => ifAllowed(() => storage().setItem(key, text)),
    forget: () => ifAllowed(() => storage().removeItem(key)),
  };
}

/** One text that outlives a reload, but that no other tab sees. */
export const tabMemory = (name: string) => memoryIn(() => sessionStorage, name);

/** One text that outlives its tab, and that every tab sees. */
export const browserMemory = (name: string) => memoryIn(() => localStorage, name);
