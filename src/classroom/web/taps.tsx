// Keeps a doubled or late tap from pressing what has only just come under the finger.
import type { ComponentProps } from 'preact';
import { useEffect, useState } from 'preact/hooks';

const DOUBLE_TAP = { ms: 500, pixels: 24 };

/** Longer than a double tap, and too short to read anything in. */
const SETTLE_MS = 600;

/** For a whole page. A control inside `[data-repeats]` may be pressed as fast as the user likes. */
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

/** False for a moment after mounting, and after each change of `subject`. */
export function useSettled(subject: string | boolean): boolean {
  const [state, setState] = useState({ subject, isSettled: false });
  if (state.subject !== subject) setState({ subject, isSettled: false });
  useEffect(() => {
    const timer = setTimeout(setState, SETTLE_MS, { subject, isSettled: true });
    return () => clearTimeout(timer);
  }, [subject]);
  return state.subject === subject && state.isSettled;
}

type GuardedProps = Omit<ComponentProps<'button'>, 'onClick'> & { onClick(): void };

/** For what matters to the whole class. It waits a moment after it appears, is pressed or changes its label. */
export function GuardedButton({ onClick, ...props }: GuardedProps) {
  const [presses, setPresses] = useState(0);
  const isSettled = useSettled(`${presses} ${props.children}`);
  function press(): void {
    if (!isSettled) return;
    setPresses(presses + 1);
    onClick();
  }
  return <button {...props} type="button" aria-disabled={!isSettled} onClick={press} />;
}
