// Plays Gauntlet Rush on its real page, under the page's clock.
import { TICK_MS } from '../../src/games/lanes/rules/tuning.ts';
import { expect } from './browser-test.js';

const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', jump: 'ArrowUp', slide: 'ArrowDown' };
const SWIPES = { left: [-40, 3], right: [40, -3], jump: [3, -40], slide: [-3, 40] };
/** Few frames, since each is drawn in software. */
const FRAME_MS = 6 * TICK_MS;

export const byKeys = (page) => (move) => page.keyboard.press(KEYS[move]);

/** `beforeLift` runs while the finger is still down. */
export async function bySwipes(page) {
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
  const { width, height } = page.viewportSize();
  const [x, y] = [width / 2, height * 0.7];
  return async (move, beforeLift) => {
    await touch('touchStart', { x, y });
    await touch('touchMove', { x: x + SWIPES[move][0], y: y + SWIPES[move][1] });
    await beforeLift?.();
    await touch('touchEnd');
  };
}

export async function openRush(page, clock, link) {
  await page.goto(`#/rush/${link}`);
  await expect(page.locator('.notice.start')).toBeVisible();
  await clock.run(2 * TICK_MS);
}

/** From the start line, makes `moves` on their ticks, and runs on to tick `until`. */
export async function runMoves(clock, make, moves, until) {
  await make('jump');
  let now = 0;
  for (const [tick, move] of [...Object.entries(moves).filter(([tick]) => tick < until), [until]]) {
    await clock.run((tick - now) * TICK_MS, FRAME_MS);
    now = Number(tick);
    if (move) await make(move);
  }
}
