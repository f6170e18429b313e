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

export function listenToControls<Action extends string>(
  bindings: readonly Binding<Action>[],
  listener: ControlListener<Action>,
  signal: AbortSignal,
): void {
  const held = new Map<string | number, Action>();

  function press(source: string | number, isRepeat = false): boolean {
    const isKey = typeof source === 'string';
    const binding = bindings.find(({ keys, buttons }) =>
      isKey ? keys.includes(source) : buttons.includes(source),
    );
    if (!binding || !listener.press(binding.action, isRepeat, isKey)) return false;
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

  function keyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLInputElement) return;
    if (press(event.code, event.repeat)) event.preventDefault();
  }

  const first = { signal, capture: true };
  addEventListener('keydown', keyDown, first);
  // A button that has the focus would otherwise be clicked when Space comes up.
  addEventListener('keyup', (event) => release(event.code) && event.preventDefault(), first);
  addEventListener('blur', interrupt, { signal });
  document.addEventListener('visibilitychange', () => document.hidden && interrupt(), { signal });
  onGamepad((button, isDown) => (isDown ? press(button) : release(button)), signal);
}
