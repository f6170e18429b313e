// The game as text, for the terminal and for hosts that embed it.
import type { TrapKind } from './obstacles.ts';
import type { Pose } from './pose.ts';

/** Rows from the top. */
export const RUNNER_GLYPHS: Readonly<Record<Pose, readonly string[]>> = {
  runA: ['o>', '/>'],
  runB: ['o>', '\\>'],
  rising: ['o^', '/>'],
  falling: ['o>', '/>'],
  ducking: ['o='],
  flying: ['o>', '=>'],
  dead: ['oX', '/>'],
};

/** Repeated on each row that the trap fills. Pillars must never look like the floor. */
export const TRAP_GLYPHS: Readonly<Record<TrapKind, string>> = {
  groundSmall: '^',
  groundMedium: '^^',
  groundLarge: '^^^',
  flyingBat: '~v~',
  flyingBlade: '\\|/',
  tallSmall: 'H',
  tallLarge: 'HH',
};

export const CEILING_GLYPH = '~';
export const FLOOR_GLYPH = '#';
export const EARTH_GLYPH = '.';
