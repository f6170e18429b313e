// Keys go by position (`KeyboardEvent.code`); their labels follow the player's layout.

const NAMES: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
};

const layout = new Map<string, string>();

interface LayoutSource {
  keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

/** Only Chromium, and only in a secure context, tells the layout. Elsewhere it is learnt key by key. */
export function learnLayout(onLearnt: () => void): void {
  (navigator as LayoutSource).keyboard
    ?.getLayoutMap?.()
    .then((map) => {
      for (const [code, key] of map) layout.set(code, key);
      onLearnt();
    })
    .catch(() => {});
  function learnKey({ code, key, shiftKey, altKey }: KeyboardEvent): void {
    if (key.trim().length !== 1 || shiftKey || altKey || layout.get(code) === key) return;
    layout.set(code, key);
    onLearnt();
  }
  addEventListener('keydown', learnKey, { capture: true });
}

export function keyLabel(code: string): string {
  return NAMES[code] ?? layout.get(code)?.toUpperCase() ?? code.replace(/^(Key|Digit)/, '');
}
