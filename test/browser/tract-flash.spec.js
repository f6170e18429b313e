import { LEVELS } from '../../src/games/tract/levels/registry.ts';
import { fly } from '../../src/games/tract/rules/autopilot/fly.ts';
import { makePilot } from '../../src/games/tract/rules/autopilot/pilot.ts';
import { BIOME_IDS } from '../../src/games/tract/rules/biomes.ts';
import { packControls } from '../../src/games/tract/rules/controls.ts';
import { FLIGHT } from '../../src/games/tract/rules/flight-tuning.ts';
import { setupFor } from '../../src/games/tract/rules/setup.ts';
import { TICK } from '../../src/games/tract/rules/time.ts';
import { makeWorld } from '../../src/games/tract/rules/world.ts';
import { expect, test } from '../support/browser-test.js';
import { GRID, mostFlashesInASecond } from '../support/flashes.js';
import { openStagePage } from '../support/tract-stage.js';

const RUN_UP_TICKS = 40;
/** Long enough for a whole second to start anywhere in a rib. */
const PASS_TICKS = 84;
/** WCAG's least change of red. It counts only for a saturated red, but here it counts for any. */
const RED_CHANGE = 20 / 320;

/** The wall's pattern fills most of the view when the ship skims it. Lanes are shares of the safe radius. */
const PASSES = [
  { radius: 12, x: 0, y: 0 },
  { radius: 12, x: 1, y: 0 },
  { radius: 7, x: 0, y: 1 },
  { radius: 7, x: -0.7, y: -0.7 },
];

/**
 * Runs in the page. Plays `inputs`, one to a tick, and films from the tick `from`. Gives each cell's mean linear
 * colour in each frame.
 */
function film({ segments, events, s, lane, inputs, from, ticksPerFrame, frameMs, hasStrobe, grid }) {
  const { canvas, comfort, open, seen, start, step } = window.tract;
  window.stage ??= open();
  const linear = Array.from({ length: 256 }, (_, byte) =>
    byte < 11 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  const state = start(segments, s, events);
  const advance = (ticks) =>
    Array.from({ length: ticks }).flatMap(() => {
      step(state, inputs[state.tick]);
      return state.cues;
    });
  Object.assign(state.ship, lane);
  advance(from);
  const speed = state.ship.vs;
  const frames = Math.floor((inputs.length - from) / ticksPerFrame);
  const cued = new Set();
  const cells = Array.from({ length: grid * grid }, () => Array.from({ length: frames }, () => [0, 0, 0]));
  const gl = canvas.getContext('webgl2');
  // Frames are read back together at the end, so that none waits for the one before.
  const shots = Array.from({ length: frames }, (_, frame) => {
    const cues = advance(ticksPerFrame);
    for (const { kind } of cues) cued.add(kind);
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
  return { speed, cued: [...cued], json: JSON.stringify(cells) };
}

async function flashesIn(page, flight) {
  const frameMs = flight.ticksPerFrame * TICK * 1000;
  const { json, ...facts } = await page.evaluate(film, { ...flight, frameMs, grid: GRID });
  const cells = JSON.parse(json);
  const worst = (measure, least) =>
    Math.max(...cells.map((cell) => mostFlashesInASecond(cell.map(measure), frameMs, least)));
  return {
    ...facts,
    general: worst(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue),
    red: worst(([red, green, blue]) => Math.max(0, red - green - blue), RED_CHANGE),
  };
}

const boosting = (ticks) => Array(RUN_UP_TICKS + ticks).fill(packControls({ x: 0, y: 0, boost: true }));

/** One pass down a straight tube at top speed. */
async function flashesOf(page, { biome, radius, x, y, ...rest }) {
  const segments = [{ name: biome, biome, length: 300, radius }];
  const world = makeWorld(segments);
  const room = world.freeRadius(world.section(0));
  const pass = { segments, s: 20, lane: { x: x * room, y: y * room }, inputs: boosting(PASS_TICKS) };
  const { speed, ...flashes } = await flashesIn(page, {
    ...pass,
    from: RUN_UP_TICKS,
    ticksPerFrame: 2,
    ...rest,
  });
  expect(speed).toBe(FLIGHT.boostSpeed);
  return flashes;
}

/** The autopilot's fight, to be filmed from the first warning of its last phase to its end. */
function lastPhaseOf(level, boss) {
  const setup = setupFor(level, 'novice', boss.s);
  const lastPhase = setup.tuning.bosses[boss.id].phases.length - 1;
  const pilot = makePilot();
  const inputs = [];
  let from;
  fly(setup, (state) => {
    if (state.boss?.phase === lastPhase && state.boss.stance === 'warning') from ??= state.tick;
    inputs.push(pilot(state));
    return inputs.at(-1);
  });
  return { segments: level.segments, events: level.events, s: boss.s, inputs, from, ticksPerFrame: 3 };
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

test('nor do teeth, a crash or the last phase of any boss', async ({ page }) => {
  test.slow();
  await openStagePage(page, { width: 192, height: 108 });
  const expectCalm = ({ general, red }, name) => {
    expect.soft(general, name).toBeLessThanOrEqual(3);
    expect.soft(red, `red, ${name}`).toBeLessThanOrEqual(3);
  };
  for (const [id, biome] of Object.entries({ teeth: 'oral', valve: 'esophagus', surge: 'esophagus' })) {
    const events = [{ s: 50, type: 'hazard', id }];
    const crash = await flashesOf(page, { biome, radius: 12, x: 0.7, y: -0.7, events });
    expect.soft(crash.cued, id).toContain('hurt');
    expectCalm(crash, id);
  }
  // In this bend, one cell holds both rows of the wall's teeth.
  const { segments, events } = LEVELS[0];
  const molars = { segments, events, s: 1320, lane: { x: 3, y: 1 }, inputs: boosting(PASS_TICKS) };
  expectCalm(await flashesIn(page, { ...molars, from: RUN_UP_TICKS, ticksPerFrame: 2 }), 'molars');
  for (const level of LEVELS)
    for (const boss of level.events.filter(({ type }) => type === 'boss')) {
      const fight = await flashesIn(page, lastPhaseOf(level, boss));
      expect
        .soft(fight.cued, boss.id)
        .toEqual(expect.arrayContaining(['bossStrikes', 'bossHit', 'bossDies']));
      expectCalm(fight, boss.id);
    }
});
