// Whether a screen fits small windows, in a wide font.
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { findMisfits } from './fit-in-page.js';

export const SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1024, height: 768 },
];

/** As long as a name may be, in wide letters, with nowhere to break. */
export const LONG_NAME = 'WolfgangMaximilianMowbry';

/** Verdana on Windows and macOS, DejaVu Sans on Linux. Any monospace is about as wide. */
const WIDE_FONT = 'Verdana, "DejaVu Sans", monospace';

const setFont = (page, family) =>
  page.evaluate((name) => document.documentElement.style.setProperty('font-family', name), family);

/** Waits for a frame by an observer, since a test's clock may hold `requestAnimationFrame` back. */
const nextLayout = (page) =>
  page.evaluate(() => new Promise((done) => new ResizeObserver(() => done()).observe(document.body)));

/**
 * What does not fit on the page as it stands, at each size. The page is left at the size it had.
 * With FIT_SHOTS set to a folder, a picture of each size is saved there.
 *
 * - `inView`: a selector for what must be seen whole without scrolling. A dialog's actions always must.
 * - `apart`: a selector for things of which no two may overlap, such as the parts of a HUD.
 * - `mayClip`: a selector for text that is meant to drop out of sight when there is no room.
 * - `settle`: called after each resize, for a page that needs a frame or a tap to catch up.
 */
export async function misfits(page, screen, { sizes = SIZES, inView, apart, mayClip, settle } = {}) {
  const before = page.viewportSize();
  const found = [];
  await setFont(page, WIDE_FONT);
  for (const size of sizes) {
    const at = `${size.width}x${size.height}`;
    await page.setViewportSize(size);
    await nextLayout(page);
    await settle?.(size);
    const faults = await page.evaluate(findMisfits, { ...size, inView, apart, mayClip });
    found.push(...faults.map((fault) => `${screen} at ${at}: ${fault}`));
    const { FIT_SHOTS } = process.env;
    if (FIT_SHOTS) await page.screenshot({ path: join(FIT_SHOTS, `${screen}-${at}.png`), scale: 'css' });
  }
  await setFont(page, '');
  await page.setViewportSize(before);
  await nextLayout(page);
  return found;
}

/** Fails the test on any misfit, but lets it walk on, so that one run reports every screen. */
export async function expectFits(page, screen, options) {
  expect.soft(await misfits(page, screen, options)).toEqual([]);
}
