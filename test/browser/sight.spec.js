import { BIOME_COLUMNS, BIOMES } from '../../src/games/runner/rules/endless/ramp.ts';
import { TICK_MS } from '../../src/games/runner/rules/field.ts';
import { SHAPES, TRAP_KINDS, widthOf } from '../../src/games/runner/rules/obstacles.ts';
import { CELL_WIDTH, fitView, rowY } from '../../src/games/runner/web/scene/surface.ts';
import { ticksByColumn } from '../support/bot.js';
import { autopilot, openRun, pass, pictureOf, planOf, SMALL_WINDOW } from '../support/browser-runner.js';
import { expect, test } from '../support/browser-test.js';
import { GRID, mostFlashesInASecond } from '../support/flashes.js';

const TINY_WINDOW = { width: 360, height: 204 };

test.use({ viewport: SMALL_WINDOW });

test.beforeEach(async ({ page, clock: _ }) => {
  await page.addInitScript(() => {
    const linear = Array.from({ length: 256 }, (_, byte) =>
      byte < 11 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
    );
    /** WCAG's relative luminance of each pixel in a box of the canvas. */
    window.luminances = (...box) => {
      const { data } = document
        .querySelector('canvas')
        .getContext('2d')
        .getImageData(...box);
      const values = new Float32Array(data.length / 4);
      for (let at = 0; at < data.length; at += 4)
        values[at / 4] =
          0.2126 * linear[data[at]] + 0.7152 * linear[data[at + 1]] + 0.0722 * linear[data[at + 2]];
      return values;
    };
  });
});

/** How many pixels of the screen's lowest quarter are not exactly the canvas's own. */
async function blurredPixels(page) {
  const screenshot = (await page.screenshot()).toString('base64');
  return page.locator('canvas').evaluate(async (canvas, png) => {
    const screen = await createImageBitmap(
      new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]),
    );
    const copy = new OffscreenCanvas(screen.width, screen.height).getContext('2d');
    copy.drawImage(screen, 0, 0);
    const [shown, drawn] = [copy, canvas.getContext('2d')].map(
      (context) =>
        new Int32Array(
          context.getImageData(0, screen.height * 0.75, screen.width, screen.height / 4).data.buffer,
        ),
    );
    return shown.filter((pixel, index) => pixel !== drawn[index]).length;
  }, screenshot);
}

for (const deviceScaleFactor of [1.25, 2, 3]) {
  test.describe(() => {
    test.use({ deviceScaleFactor });
    test(`at pixel ratio ${deviceScaleFactor} the screen shows the canvas pixel for pixel`, async ({
      page,
    }) => {
      await openRun(page, 'novice', '1');
      await page.keyboard.press('Space');
      await pass(page, 100);
      expect(await blurredPixels(page)).toBe(0);
    });
  });
}

test('zooming gives the canvas the pixels of the screen again', async ({ page, context }) => {
  await openRun(page, 'novice', '1');
  const session = await context.newCDPSession(page);
  await session.send('Emulation.setDeviceMetricsOverride', {
    width: 600,
    height: 300,
    deviceScaleFactor: 1.5,
    mobile: false,
  });
  await expect(page.locator('canvas')).toHaveJSProperty('width', 900);
  await expect(page.locator('canvas')).toHaveJSProperty('height', 450);
});

for (const [name, reducedMotion, setting, isStill] of [
  ['moves by default', 'no-preference', 'As this device', false],
  ['is still when the device asks for reduced motion', 'reduce', 'As this device', true],
  ['is still when the settings ask for it', 'no-preference', 'Reduced', true],
]) {
  test(`through a run and its crash, the backdrop ${name}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.goto('/#/settings');
    await page.getByRole('button', { name: setting }).click();
    const plan = planOf('master', '3', { inputCount: 0 });
    await openRun(page, 'master', '3');
    const flyTo = await autopilot(page, plan);
    const pictures = new Set();
    for (const ticks of [-100, -50, 1, 3, 6]) {
      await flyTo(plan.run.tick + ticks);
      pictures.add(await pictureOf(page, 0, 0.3));
    }
    expect(pictures.size).toBe(isStill ? 1 : 5);
  });
}

test('each kind of trap stands out by brightness alone', async ({ page }) => {
  await page.setViewportSize(TINY_WINDOW);
  const plan = planOf('master', '7');
  const ticks = ticksByColumn(plan);
  const view = fitView(TINY_WINDOW.width, TINY_WINDOW.height);
  const column = 20;
  await openRun(page, 'master', '7');
  const flyTo = await autopilot(page, plan);
  const unseen = new Set(TRAP_KINDS);
  for (const trap of plan.setup.obstacles.filter(({ kind }) => unseen.delete(kind))) {
    await flyTo(ticks[Math.round(trap.x) - column]);
    const { top, bottom } = SHAPES[trap.kind];
    const [y, height] = [rowY(top) - view.top, rowY(bottom + 1) - rowY(top)];
    const brightness = (share, x, width) =>
      page.evaluate(
        ([rank, ...box]) => {
          const values = window.luminances(...box).sort();
          return values[Math.floor(values.length * rank)] + 0.05;
        },
        [share, x, y, width, height],
      );
    const lit = await brightness(0.9, column * CELL_WIDTH - view.left, widthOf(trap) * CELL_WIDTH);
    expect(lit / (await brightness(0.5, 0, TINY_WINDOW.width)), trap.kind).toBeGreaterThan(3);
  }
  expect([...unseen]).toEqual([]);
});

test('a chosen setting is underlined as well as coloured', async ({ page }) => {
  await page.goto('/#/settings');
  const speeds = page
    .getByRole('region', { name: 'Gauntlet Run', exact: true })
    .getByRole('group', { name: 'Game speed' });
  await expect(speeds.getByRole('button', { name: '100%' })).toHaveCSS('text-decoration-line', 'underline');
  await expect(speeds.getByRole('button', { name: '85%' })).toHaveCSS('text-decoration-line', 'none');
});

/** Plays on for `frames` ticks, and gives the mean luminance of each cell of the grid in each. */
function film(page, frames) {
  return page.evaluate(
    async ([count, grid, tickMs]) => {
      const { width, height } = document.querySelector('canvas');
      const cells = Array.from({ length: grid * grid }, () => Array(count).fill(0));
      for (let frame = 0; frame < count; frame++) {
        await window.pilot.frame(tickMs);
        const values = window.luminances(0, 0, width, height);
        for (let at = 0; at < values.length; at++) {
          const cell =
            Math.floor((at * grid) / values.length) * grid + Math.floor(((at % width) * grid) / width);
          cells[cell][frame] += (values[at] * grid * grid) / values.length;
        }
      }
      return cells;
    },
    [frames, GRID, TICK_MS],
  );
}

test('nothing flashes more than three times a second: at top speed, in a crash or in a win', async ({
  page,
}) => {
  const strobe = Array.from({ length: 120 }, (_, frame) => (frame % 12 < 6 ? 0 : 0.2));
  expect(mostFlashesInASecond(strobe, TICK_MS)).toBeGreaterThan(3);
  await page.setViewportSize(TINY_WINDOW);
  const borders = BIOMES.map((_, index) => (6 + index) * BIOME_COLUMNS);
  const endless = planOf('endless', '1', { columns: borders.at(-1) + 150 });
  const ticks = ticksByColumn(endless);
  const win = planOf('novice', '1');
  for (const [plan, starts] of [
    [endless, [...borders.map((column) => ticks[column - 20]), endless.run.tick - 30]],
    [win, [win.run.tick]],
  ]) {
    await openRun(page, plan.setup.mode, plan.setup.seed);
    const flyTo = await autopilot(page, plan);
    for (const tick of starts) {
      await flyTo(tick);
      await expect(page.getByRole('dialog')).toHaveCount(Number(plan === win));
      expect(
        Math.max(...(await film(page, 150)).map((cell) => mostFlashesInASecond(cell, TICK_MS))),
      ).toBeLessThanOrEqual(3);
    }
    await expect(page.getByRole('dialog')).toBeVisible();
  }
});
