import { onGamepad } from './gamepad.ts';

export interface Binding<Action extends string = string> {
  readonly action: Action;
  /** `KeyboardEvent.code` values. */
  readonly keys: readonly string[];
  readonly buttons: readonly number[];
}

export interface ControlListener<Action> {
  /** Returns whether the game took it. What it leaves goes on to the page and its menus. */
  press(action: Action, isRepeat: boolean, isKey: boolean): boolean;
  /** The last key or button that held `action` has come up. */
  release(action: Action): void;
  /** The tab was hidden or lost focus. No release will come for what was held. */
  interrupt(): void;
}

const isTyping = (target: EventTarget | null) => target instanceof HTMLInputElement;

export function listenToControls<Action extends string>(
  bindings: readonly Binding<Action>[],
  listener: ControlListener<Action>,
  signal: AbortSignal,
): void {
  const held = new Map<string | number, Action>();

  function press(source: string | number, binding: Binding<Action> | undefined, isRepeat: boolean): boolean {
    if (!binding || !listener.press(binding.action, isRepeat, typeof source === 'string')) return false;
    held.set(source, binding.action);
    return true;
  }

  function release(source: string | number): boolean {
    const action = held.get(source);
    held.delete(source);
    if (action && ![...held.values()].includes(action)) listener.release(action);
    return action !== undefined;
  }

  function interrupt(): void {
    held.clear();
    listener.interrupt();
  }

  const first = { signal, capture: true };
  addEventListener(
    'keydown',
    (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event.target)) return;
      const binding = bindings.find(({ keys }) => keys.includes(event.code));
      if (press(event.code, binding, event.repeat)) event.preventDefault();
    },
    first,
  );
  // A button that has the focus would otherwise be clicked when Space comes up.
  addEventListener('keyup', (event) => release(event.code) && event.preventDefault(), first);
  addEventListener('blur', interrupt, { signal });
  document.addEventListener('visibilitychange', () => document.hidden && interrupt(), { signal });
  onGamepad(
    (button, isDown) =>
      isDown
        ? press(
            button,
            bindings.find(({ buttons }) => buttons.includes(button)),
            false,
          )
        : release(button),
    signal,
  );
}
