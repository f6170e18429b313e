// Keeps a doubled or late tap from pressing what has only just come under the finger.
import type { ComponentProps } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Longer than a double tap, and too short to read anything in. */
const SETTLE_MS = 600;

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
