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
  const { canvas, comfort, courseOf, open, packControls, seen, start, step } = window.tract;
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
  const gl = canvas.getContext('webgl2');
  // Frames are read back together at the end, so that none waits for the one before.
  const shots = Array.from({ length: frames }, (_, frame) => {
    const cues = fly(ticksPerFrame);
    isHurt ||= cues.some(({ kind }) => kind === 'hurt');
    if (hasStrobe && frame > 0) seen.scene.getObjectByName('wall').visible = state.ship.s % 5 < 2.5;
    window.stage.draw(state, 0, cues, frameMs / 1000, comfort);
    const { width, height } = canvas;
    const buffer = gl.createBuffer();
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
    gl.bufferData(gl.PIXEL_PACK_BUFFER, 4 * width * height, gl.STATIC_COPY);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, 0);
    return { buffer, width, height };
  });
  for (const [frame, { buffer, width, height }] of shots.entries()) {
    const bytes = new Uint8Array(4 * width * height);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
    gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, bytes);
    gl.deleteBuffer(buffer);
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

/** Runs in the page. The stage then lights the wall as on a graphics card, but spared the slow smoothing. */
function claimGraphicsCard() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, antialias: false, failIfMajorPerformanceCaveat: false });
  };
  const gl = WebGL2RenderingContext.prototype;
  const { getExtension } = gl;
  gl.getExtension = function (name) {
    return /renderer_info|anisotropic/.test(name) ? null : getExtension.call(this, name);
  };
}

for (const hasCard of [true, false])
  test(`${hasCard ? 'with' : 'without'} a graphics card no biome flashes more than three times a second at top speed, though a strobing wall would`, async ({
    page,
  }) => {
    test.slow();
    // Without a card the stage draws at half size.
    await openStagePage(page, hasCard ? { width: 96, height: 54 } : { width: 192, height: 108 });
    if (hasCard) await page.evaluate(claimGraphicsCard);
    for (const biome of BIOME_IDS)
      for (const pass of PASSES) {
        const { general, red } = await flashesOf(page, { biome, ...pass });
        expect.soft(general, `${biome} ${JSON.stringify(pass)}`).toBeLessThanOrEqual(3);
        expect.soft(red, `red, ${biome} ${JSON.stringify(pass)}`).toBeLessThanOrEqual(3);
      }
    const hasRelief = () =>
      window.tract.seen.scene.getObjectByName('wall').children[0].material.defines.RELIEF;
    expect(await page.evaluate(hasRelief)).toBe(hasCard);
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
