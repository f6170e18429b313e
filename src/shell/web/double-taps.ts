const DOUBLE_TAP = { ms: 500, pixels: 24 };

/** For a whole page of menus. A control inside `[data-repeats]` may be pressed as fast as the user likes. */
export function ignoreDoubleTaps(signal: AbortSignal): void {
  let first: { click: MouseEvent; control: Element } | undefined;

  function onClick(click: MouseEvent): void {
    const target = click.target as Element;
    const control = target.closest('button, a, label') ?? target.closest('input');
    // Keys and gamepads click with a `detail` of 0.
    if (!control || click.detail === 0) return;
    const isDoubled =
      first &&
      click.timeStamp - first.click.timeStamp < DOUBLE_TAP.ms &&
      Math.hypot(click.x - first.click.x, click.y - first.click.y) < DOUBLE_TAP.pixels &&
      (control !== first.control || click.detail > 1);
    if (isDoubled && !control.closest('[data-repeats]')) {
      click.preventDefault();
      click.stopPropagation();
    } else first = { click, control };
  }

  addEventListener('click', onClick, { capture: true, signal });
  addEventListener('input', () => (first = undefined), { capture: true, signal });
}
