// Tract in a page whose time is held by `installClock`.
import { expect } from '@playwright/test';
import { makeReplay } from '../../src/core/replay.ts';
import { fly } from '../../src/games/tract/rules/autopilot/fly.ts';
import { makePilot } from '../../src/games/tract/rules/autopilot/pilot.ts';
import { packControls, unpackControls } from '../../src/games/tract/rules/controls.ts';
import { TRACT_RULES } from '../../src/games/tract/rules/run.ts';
import { TICK } from '../../src/games/tract/rules/time.ts';
import { pass } from './browser-runner.js';

const TICK_MS = 1000 * TICK;

/** Every pixel is drawn in software. */
export const TINY_WINDOW = { width: 480, height: 320 };

export const button = (page, name) => page.getByRole('dialog').getByRole('button', { name, exact: true });

/** From the start card into the air, with a key. */
export async function launch(page) {
  await expect(button(page, 'Launch')).toBeFocused();
  await page.keyboard.press('Enter');
  await pass(page, 0);
}

/** The replay of an autopilot that has only keys, so that a test can press the same ones. */
export function flownByKeys(setup) {
  const pilot = makePilot();
  const keyed = (tilt) => (Math.abs(tilt) > 0.4 ? Math.sign(tilt) : 0);
  let last = packControls({ x: 0, y: 0 });
  const { inputs, outcome } = fly(setup, (state) => {
    const wanted = pilot(state);
    if (wanted === 0) return 0;
    const controls = unpackControls(wanted);
    const input = packControls({ ...controls, x: keyed(controls.x), y: keyed(controls.y) });
    const isNew = input !== last;
    last = input;
    return isNew ? input : 0;
  });
  return makeReplay(TRACT_RULES, setup, inputs, outcome.ticks);
}

function keysFor(input) {
  const { x, y, fire, roll, boost, brake } = unpackControls(input);
  const steering = { ArrowLeft: x < 0, ArrowRight: x > 0, ArrowUp: y > 0, ArrowDown: y < 0 };
  const keys = { ...steering, Space: fire, KeyX: roll, KeyC: boost, KeyZ: brake };
  return Object.keys(keys).filter((code) => keys[code]);
}

/** Runs in the page. Any key moves the flight on, so a repeat of one that does nothing spares the frames. */
async function pressInTime({ changes, tickMs, frameMs }) {
  const send = (type, code, repeat) =>
    document.body.dispatchEvent(new KeyboardEvent(type, { code, repeat, bubbles: true, cancelable: true }));
  const began = performance.now();
  let held = [];
  let nextFrameMs = frameMs;
  for (const [tick, keys] of changes) {
    const dueMs = (tick - 0.5) * tickMs;
    for (let nowMs = performance.now() - began; nowMs < dueMs - 0.001; nowMs = performance.now() - began) {
      const step = Math.min(dueMs, nextFrameMs, nowMs + 90) - nowMs;
      window.clock.skip(step);
      if (nowMs + step < nextFrameMs - 0.001) send('keydown', 'KeyP', true);
      else {
        nextFrameMs += frameMs;
        await window.clock.frame(0);
      }
    }
    for (const code of held.filter((key) => !keys.includes(key))) send('keyup', code);
    for (const code of keys.filter((key) => !held.includes(key))) send('keydown', code);
    held = keys;
  }
}

/** Presses a replay's keys, from the launch to the result card, with a frame every `frameMs`. */
export async function flyByKeys(page, { inputs, ticks }, frameMs) {
  const changes = [...inputs.map(([tick, input]) => [tick, keysFor(input)]), [ticks + 1, []]];
  await page.evaluate(pressInTime, { changes, tickMs: TICK_MS, frameMs });
  await pass(page, 1000, 1000);
}

/** What `&dbg=1` shows of the ship's place. */
export async function placeOf(page) {
  const text = await page.locator('.tract-figures').textContent();
  const [s, x, y] = text.match(/-?[\d.]+/g).map(Number);
  return { s, x, y };
}
