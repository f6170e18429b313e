// Reads Gauntlet Run off a terminal's screen, and plays it by key presses.
import { DUCK, JUMP, STAND } from '../../src/games/runner/rules/body.ts';
import {
  FEET_ROW,
  FIELD_COLUMNS,
  FIELD_ROWS,
  FLOOR_ROW,
  HEAD_ROW,
  RUNNER_LEFT,
  TICK_MS,
} from '../../src/games/runner/rules/field.ts';
import { PEBBLE_SPACING } from '../../src/games/runner/terminal/field-view.ts';
import { ticksByColumn } from './bot.js';
import { later, RESUME } from './game-clock.js';
import { KEYS, KITTY_KEYS } from './terminal.js';

export const START_LINE = 'Press Space or Up to start';

/** Where the field's first cell is on the screen. */
export function fieldCorner(window) {
  const row = (window.emulator.rows - FIELD_ROWS - 4) >> 1;
  return { column: window.line(row).indexOf('╭') + 1, row: row + 1 };
}

export function fieldLine(window, row) {
  const corner = fieldCorner(window);
  return window.line(corner.row + row).slice(corner.column, corner.column + FIELD_COLUMNS);
}

export function pose(window) {
  const runnerAt = (row) => fieldLine(window, row).slice(RUNNER_LEFT, RUNNER_LEFT + 2);
  if (runnerAt(FEET_ROW) === 'o=') return 'ducking';
  return runnerAt(HEAD_ROW) === 'o>' ? 'standing' : 'other';
}

export const isDucking = (window) => pose(window) === 'ducking';
export const isStanding = (window) => pose(window) === 'standing';
/** At any height, since a busy machine or a multiplexer can skip frames. */
export const isAloft = (window) =>
  Array.from({ length: HEAD_ROW }, (_, row) => fieldLine(window, row)[RUNNER_LEFT]).includes('o');

/** Returns a function that tells how many columns have gone by, from the pebbles under the floor. */
export function odometer(window) {
  let columns = 0;
  return () => {
    const pebble = fieldLine(window, FLOOR_ROW + 1).indexOf(':');
    if (pebble >= 0) columns += PEBBLE_SPACING - 1 - ((pebble + columns) % PEBBLE_SPACING);
    return columns;
  };
}

export async function startRun(window) {
  await window.until(START_LINE);
  await window.press(KEYS.space, ({ words }) => !words.includes(START_LINE));
}

/** Starts a run whose time then stands still until the test moves it. */
export async function startHeldRun(window) {
  await window.until(START_LINE);
  window.send(later(0));
  await startRun(window);
}

function keysFor(input, isKitty) {
  const keys = isKitty ? KITTY_KEYS : KEYS;
  const stand = input & STAND && isKitty ? keys.downRelease : '';
  return stand + (input & JUMP ? keys.space : '') + (input & DUCK ? keys.down : '');
}

/** From the start line, gives each input half a tick before the tick that is to take it. Time stays stopped. */
export async function typeInputs(window, inputs) {
  await window.until(START_LINE);
  const isKitty = window.keyboardFlags.length > 0;
  const presses = inputs.map(
    ([tick, input], index) =>
      later((tick - (inputs[index - 1]?.[0] ?? 1)) * TICK_MS) + keysFor(input, isKitty),
  );
  window.send(later(0) + KEYS.space + later(TICK_MS / 2) + presses.join(''));
}

/** Longer than any runner lasts unaided. */
const UNAIDED_MS = 20_000;

/** Plays `inputs` to the tick, and at once, then lets the run go on to its overlay. */
export async function playOut(window, inputs = []) {
  await typeInputs(window, inputs);
  await window.press(later(UNAIDED_MS) + RESUME, '[R] Retry');
}

/**
 * Plays `plan` in real time, from the start line until an overlay shows. The screen is its clock: each column
 * that scrolls by tells it the tick, so a game that falls behind does not throw it off.
 */
export async function playPlan(window, plan) {
  const ticks = ticksByColumn(plan);
  const inputs = [...plan.inputs];
  const columnsRun = odometer(window);
  let seen = 0;
  function steer() {
    const columns = columnsRun();
    if (columns === seen) return;
    seen = columns;
    while (inputs[0]?.[0] <= ticks[columns + 1]) {
      const [tick, input] = inputs.shift();
      const keys = keysFor(input, window.keyboardFlags.length > 0);
      setTimeout(() => window.send(keys), Math.max(0, (tick - ticks[columns] - 1) * TICK_MS));
    }
  }
  await window.until(START_LINE);
  window.on('screen', steer).send(KEYS.space);
  const statusRow = fieldCorner(window).row + FIELD_ROWS + 1;
  await window.until(() => window.line(statusRow).includes('Retry'), 20_000 + 2 * ticks.at(-1) * TICK_MS);
  window.off('screen', steer);
}

/** A long stall of the machine can cost the bot a run, so it retries as a player would. */
export async function winPlan(window, plan, play = playPlan) {
  for (let tries = 0; tries < 4; tries++) {
    if (tries > 0) window.send('r');
    const played = await play(window, plan);
    if (window.words.includes('Victory!')) return played;
  }
  throw new Error(`The bot could not win:\n${window.text}`);
}
