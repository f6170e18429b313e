// Gauntlet Run in a page whose time is held by `installClock`.
import { expect } from '@playwright/test';
import { DUCK, JUMP, STAND } from '../../src/games/runner/rules/body.ts';
import { TICK_MS } from '../../src/games/runner/rules/field.ts';
import { FREEZE_TICKS } from '../../src/games/runner/rules/game.ts';
import { newPlayback } from '../../src/games/runner/rules/playback.ts';
import { botPlan } from './bot.js';

/** The fewest frames that lose no game time. */
const SPARSE_FRAME_MS = 6 * TICK_MS;

export const SMALL_WINDOW = { width: 720, height: 400 };

/** Lets time pass, and ends on a frame. */
export const pass = (page, ms, frameMs = SPARSE_FRAME_MS) =>
  page.evaluate((times) => window.clock.run(...times).then(() => window.clock.frame(0)), [ms, frameMs]);

export async function atStartLine(page) {
  await expect(page.getByText('Jump to start')).toBeAttached();
  await pass(page, 0);
}

export async function openRun(page, mode, seed, base = '/') {
  await page.goto(`${base}#/run/${mode}${seed ? `?seed=${seed}` : ''}`);
  await atStartLine(page);
}

/** The bot's plan, cut short after `inputCount` inputs, and the run that it gives in Node. */
export function planOf(mode, seed, { inputCount, columns } = {}) {
  const { setup, inputs: all } = botPlan(mode, seed, columns);
  const inputs = all.slice(0, inputCount);
  const { run, playTo } = newPlayback(setup, inputs);
  playTo(Number.POSITIVE_INFINITY);
  return { setup, inputs, run };
}

const keysOf = ({ keyboard }, jump = 'Space', duck = 'ArrowDown') => ({
  jump: () => keyboard.press(jump),
  duck: () => keyboard.down(duck),
  stand: () => keyboard.up(duck),
});

const movesOf = (input) =>
  Object.entries({ stand: STAND, jump: JUMP, duck: DUCK }).flatMap(([move, bit]) =>
    input & bit ? move : [],
  );

/** Plays a plan from the start line to its result card, with real input through `hands`. */
export async function play(page, { inputs, run }, { hands = keysOf(page), frameMs = SPARSE_FRAME_MS } = {}) {
  await hands.jump();
  let played = 0;
  for (const [tick, input] of inputs.filter(([tick]) => tick <= run.tick)) {
    await page.evaluate((times) => window.clock.run(...times), [(tick - 1 - played) * TICK_MS, frameMs]);
    played = tick - 1;
    for (const move of movesOf(input)) await hands[move]();
  }
  await pass(page, (run.tick - played + FREEZE_TICKS) * TICK_MS, frameMs);
  await settled(page);
}

/** Waits until the result card takes input. */
async function settled(page) {
  await pass(page, 1000);
  await expect(page.getByRole('button', { name: 'Retry' })).toBeVisible();
}

/** Lets a run that has started meet a trap. */
export async function crash(page) {
  await page.evaluate(async (frameMs) => {
    for (let frame = 0; frame < 1000 && !document.querySelector('[role=dialog]'); frame++)
      await window.clock.frame(frameMs);
  }, SPARSE_FRAME_MS);
  await settled(page);
}

/** Chooses a way to give up on the pause card, and again when it asks. */
export async function confirmed(page, name) {
  for (const card of ['Paused', name]) {
    await page.getByRole('dialog', { name: card }).getByRole('button', { name }).click();
    await page.evaluate(() => window.clock.skip(1000));
  }
}

export async function stored(page, name) {
  const read = () => page.evaluate((key) => localStorage.getItem(key), `gauntlet.${name}`);
  await expect.poll(read).not.toBeNull();
  return JSON.parse(await read());
}

export const bestReplay = (page, mode) => stored(page, `replays.best-${mode}`);

/** Runs in the page. It sends its own key events, which is far quicker than real ones over a long run. */
function startPilot({ moves, tickMs }) {
  const key = (type, code) =>
    document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true, cancelable: true }));
  const hands = {
    jump: () => [key('keydown', 'Space'), key('keyup', 'Space')],
    duck: () => key('keydown', 'ArrowDown'),
    stand: () => key('keyup', 'ArrowDown'),
  };
  const began = performance.now();
  const played = () => performance.now() - began;
  let next = 0;
  hands.jump();
  window.pilot = {
    /** One frame, `ms` after the last, with the presses that fall between them. */
    frame(ms) {
      const end = played() + ms;
      for (; moves[next] && (moves[next][0] - 1) * tickMs <= end; next++) {
        window.clock.skip((moves[next][0] - 1) * tickMs - played());
        hands[moves[next][1]]();
      }
      return window.clock.frame(end - played());
    },
    async flyTo(tick, frameMs) {
      while (played() < tick * tickMs) await this.frame(Math.min(frameMs, tick * tickMs - played()));
    },
  };
}

/** Starts the run under an autopilot. Returns the function that plays it on to a tick. */
export async function autopilot(page, { inputs }) {
  const moves = inputs.flatMap(([tick, input]) => movesOf(input).map((move) => [tick, move]));
  await page.evaluate(startPilot, { moves, tickMs: TICK_MS });
  return (tick, frameMs = SPARSE_FRAME_MS) =>
    page.evaluate((goal) => window.pilot.flyTo(...goal), [tick, frameMs]);
}

/** A digest of the canvas between two shares of its height. */
export function pictureOf(page, from = 0, to = 1) {
  return page.locator('canvas').evaluate(
    (canvas, [top, bottom]) => {
      const { width, height } = canvas;
      const { data } = canvas.getContext('2d').getImageData(0, top * height, width, (bottom - top) * height);
      return new Int32Array(data.buffer).reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0, 0);
    },
    [from, to],
  );
}
