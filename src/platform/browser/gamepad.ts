// Buttons of the standard mapping. The left stick reads as the d-pad.
export const PAD = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  leftTrigger: 6,
  rightTrigger: 7,
  select: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
} as const;

/** Returns true to keep the change from the listeners that were added before it. */
type PadListener = (button: number, isDown: boolean) => boolean;

const STICK_THRESHOLD = 0.55;
const STICK: Readonly<Record<number, readonly [axis: number, sign: number]>> = {
  [PAD.up]: [1, -1],
  [PAD.down]: [1, 1],
  [PAD.left]: [0, -1],
  [PAD.right]: [0, 1],
};

const listeners: PadListener[] = [];
const held = new Set<number>();
let isPolling = false;

function isPressed(pad: Gamepad, button: number): boolean {
  const [axis = -1, sign = 0] = STICK[button] ?? [];
  return pad.buttons[button]?.pressed === true || (pad.axes[axis] ?? 0) * sign > STICK_THRESHOLD;
}

/** A game calls this at the start of its frame, so that a press shows in that same frame. */
export function pollGamepads(): void {
  if (!isPolling) return;
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  isPolling = pads.length > 0;
  for (const button of Object.values(PAD)) {
    const isDown = pads.some((pad) => isPressed(pad, button));
    if (isDown === held.has(button)) continue;
    if (isDown) held.add(button);
    else held.delete(button);
    listeners.findLast((listener) => listener(button, isDown));
  }
}

/** Polls only while a pad is connected. */
export function watchGamepads(): void {
  const poll = () => {
    pollGamepads();
    if (isPolling) requestAnimationFrame(poll);
  };
  addEventListener('gamepadconnected', () => {
    if (!isPolling) requestAnimationFrame(poll);
    isPolling = true;
  });
}

export function onGamepad(listener: PadListener, signal?: AbortSignal): void {
  listeners.push(listener);
  signal?.addEventListener('abort', () => listeners.splice(listeners.indexOf(listener), 1));
}
