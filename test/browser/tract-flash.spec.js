import { BIOME_IDS } from '../../src/games/tract/rules/biomes.ts';
import { FLIGHT } from '../../src/games/tract/rules/flight-tuning.ts';
import { TICK } from '../../src/games/tract/rules/time.ts';
import { expect, test } from '../support/browser-test.js';
import { GRID, mostFlashesInASecond } from '../support/flashes.js';
import { openStagePage } from '../support/tract-stage.js';

const TICKS_PER_FRAME = 2;
const FRAME_MS = TICKS_PER_FRAME * TICK * 1000;
/** Long enough for a whole second to start anywhere in a rib. */
const FRAMES = 42;
/** WCAG's least change of red. It counts only for a saturated red, but here it counts for any. */
const RED_CHANGE = 20 / 320;

/** The wall's pattern fills most of the view when the ship skims it. Lanes are shares of the safe radius. */
const PASSES = [
  { radius: 12, x: 0, y: 0 },
  { radius: 12, x: 1, y: 0 },
  { radius: 7, x: 0, y: 1 },
  { radius: 7, x: -0.7, y: -0.7 },
];

/** Runs in the page. Flies one pass at top speed, and gives each cell's mean linear colour in each frame. */
function film({ biome, radius, x, y, events, hasStrobe, grid, frames, ticksPerFrame, frameMs }) {
  const { canvas, comfort, courseOf, open, packControls, pixels, seen, start, step } = window.tract;
  window.stage ??= open();
  const linear = Array.from({ length: 256 }, (_, byte) =>
    byte < 11 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  const state = start([{ name: biome, biome, length: 300, radius }], 20, events);
  const { world } = courseOf(state.setup);
  const room = world.freeRadius(world.section(0));
  const fly = (ticks) =>
    Array.from({ length: ticks }).flatMap(() => {
      step(state, packControls({ x: 0, y: 0, boost: true }));
      return state.cues;
    });
  Object.assign(state.ship, { x: x * room, y: y * room });
  fly(40);
  const speed = state.ship.vs;
  let isHurt = false;
  const cells = Array.from({ length: grid * grid }, () => Array.from({ length: frames }, () => [0, 0, 0]));
  for (let frame = 0; frame < frames; frame++) {
    const cues = fly(ticksPerFrame);
    isHurt ||= cues.some(({ kind }) => kind === 'hurt');
    if (hasStrobe && frame > 0) seen.scene.getObjectByName('wall').visible = state.ship.s % 5 < 2.5;
    window.stage.draw(state, 0, cues, frameMs / 1000, comfort);
    const { width, height } = canvas;
    const bytes = pixels();
    const weight = (grid * grid) / width / height;
    for (let at = 0; at < width * height; at++) {
      const cell =
        Math.floor((at * grid) / width / height) * grid + Math.floor(((at % width) * grid) / width);
      const sums = cells[cell][frame];
      for (let channel = 0; channel < 3; channel++) sums[channel] += linear[bytes[at * 4 + channel]] * weight;
    }
  }
  return { speed, isHurt, json: JSON.stringify(cells) };
}

async function flashesOf(page, pass) {
  const timing = { grid: GRID, frames: FRAMES, ticksPerFrame: TICKS_PER_FRAME, frameMs: FRAME_MS };
  const { speed, isHurt, json } = await page.evaluate(film, { ...pass, ...timing });
  expect(speed).toBe(FLIGHT.boostSpeed);
  const worst = (measure, least) =>
    Math.max(...JSON.parse(json).map((cell) => mostFlashesInASecond(cell.map(measure), FRAME_MS, least)));
  return {
    isHurt,
    general: worst(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue),
    red: worst(([red, green, blue]) => Math.max(0, red - green - blue), RED_CHANGE),
  };
}

test('at top speed no biome flashes more than three times a second, though a strobing wall would', async ({
  page,
}) => {
  test.slow();
  await openStagePage(page, { width: 192, height: 108 });
  for (const biome of BIOME_IDS)
    for (const pass of PASSES) {
      const { general, red } = await flashesOf(page, { biome, ...pass });
      expect.soft(general, `${biome} ${JSON.stringify(pass)}`).toBeLessThanOrEqual(3);
      expect.soft(red, `red, ${biome} ${JSON.stringify(pass)}`).toBeLessThanOrEqual(3);
    }
  const strobe = await flashesOf(page, { biome: 'oral', ...PASSES[0], hasStrobe: true });
  expect(strobe.general).toBeGreaterThan(3);
  expect(strobe.red).toBeGreaterThan(3);
});

test('nor does the light flash more often in a crash through teeth, a valve or a surge', async ({ page }) => {
  await openStagePage(page, { width: 192, height: 108 });
  for (const [id, biome] of Object.entries({ teeth: 'oral', valve: 'esophagus', surge: 'esophagus' })) {
    const events = [{ s: 50, type: 'hazard', id }];
    const { general, isHurt } = await flashesOf(page, { biome, radius: 12, x: 0.7, y: -0.7, events });
    expect.soft(isHurt, `hurt by ${id}`).toBe(true);
    expect.soft(general, id).toBeLessThanOrEqual(3);
  }
});
