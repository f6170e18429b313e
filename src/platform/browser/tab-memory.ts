/** Where storage is blocked, even naming it throws. A reload then forgets, and nothing else is lost. */
function ifAllowed<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** One text that outlives a reload, but that no other tab sees. */
export function tabMemory(name: string) {
  const key = `gauntlet.${name}`;
  return {
    read: () => ifAllowed(() => sessionStorage.getItem(key) ?? undefined),
    write: (text: string) => ifAllowed(() => sessionStorage.setItem(key, text)),
    forget: () => ifAllowed(() => sessionStorage.removeItem(key)),
  };
}
