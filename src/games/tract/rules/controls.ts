import { clamp } from '../../../core/numbers.ts';

const BUTTONS = ['fire', 'boost', 'brake', 'roll', 'autoFire', 'quit'] as const;

/**
 * The stick, from -1 to 1 with `y` up, and the buttons that are down. `autoFire` taps the trigger whenever
 * something is in the sights, and `quit` abandons the flight.
 */
export type Controls = { readonly x: number; readonly y: number } & {
  readonly [Button in (typeof BUTTONS)[number]]?: boolean;
};

const STICK_STEPS = 7;
const AXIS_BITS = 4;
const AXIS_MASK = (1 << AXIS_BITS) - 1;

const packAxis = (tilt: number) => Math.round(clamp(tilt, -1, 1) * STICK_STEPS) + STICK_STEPS + 1;
const unpackAxis = (bits: number) => clamp(((bits & AXIS_MASK) - STICK_STEPS - 1) / STICK_STEPS, -1, 1);

/** Never returns 0, which as an input means "no change", so that a replay holds only the changes. */
export function packControls(controls: Controls): number {
  const buttons = BUTTONS.reduce((bits, button, index) => (controls[button] ? bits | (1 << index) : bits), 0);
  return packAxis(controls.x) | (packAxis(controls.y) << AXIS_BITS) | (buttons << (2 * AXIS_BITS));
}

export function unpackControls(input: number): Required<Controls> {
  const isDown = (button: (typeof BUTTONS)[number]) =>
    (input & (1 << (2 * AXIS_BITS + BUTTONS.indexOf(button)))) !== 0;
  return {
    x: unpackAxis(input),
    y: unpackAxis(input >> AXIS_BITS),
    fire: isDown('fire'),
    boost: isDown('boost'),
    brake: isDown('brake'),
    roll: isDown('roll'),
    autoFire: isDown('autoFire'),
    quit: isDown('quit'),
  };
}

export const HANDS_OFF = packControls({ x: 0, y: 0 });
export const QUIT = packControls({ x: 0, y: 0, quit: true });
