import { BIOME_IDS } from '../../src/games/tract/rules/biomes.ts';
import { expect, test } from '../support/browser-test.js';
import { openStagePage } from '../support/tract-stage.js';

const WIDE = { width: 192, height: 108 };
const tubeOf = (biome, radius = 9) => [{ name: biome, biome, length: 400, radius }];

test('a lost context is reported, and the same picture comes back with it', async ({ page }) => {
  await openStagePage(page, WIDE);
  const picture = () =>
    page.evaluate((segments) => {
      const { comfort, open, pixels, start } = window.tract;
      window.stage ??= open();
      window.stage.draw(start(segments, 50), 0, [], 0, comfort);
      return pixels().join();
    }, tubeOf('colon'));
  const isLost = () => page.evaluate(() => window.stage.isLost());
  const before = await picture();
  await page.evaluate(() => window.tract.seen.renderer.forceContextLoss());
  await expect.poll(isLost).toBe(true);
  expect((await picture()) === before).toBe(false);
  await page.evaluate(() => window.tract.seen.renderer.forceContextRestore());
  await expect.poll(isLost).toBe(false);
  expect((await picture()) === before).toBe(true);
});

test('without WebGL the stage refuses in plain words', async ({ page }) => {
  await openStagePage(page, WIDE);
  const opening = page.evaluate(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
    window.tract.open();
  });
  await expect(opening).rejects.toThrow('Tract needs WebGL 2');
});

test('restarts and changes of level leave nothing behind on the graphics card', async ({ page }) => {
  await openStagePage(page, WIDE);
  const [early, late] = await page.evaluate(
    (tubes) => {
      const { comfort, open, seen, start } = window.tract;
      const stage = open();
      return [tubes.length, 50].map((flights) => {
        for (let flight = 0; flight < flights; flight++)
          stage.draw(start(tubes[flight % tubes.length], 0), 0, [], 0, comfort);
        const { memory, programs } = seen.renderer.info;
        return { ...memory, programs: programs.length };
      });
    },
    BIOME_IDS.slice(0, 2).map((biome) => tubeOf(biome)),
  );
  expect(early.textures).toBeGreaterThan(0);
  expect(late).toEqual(early);
});

test('shake, tilt and the zoom of a boost each obey their setting', async ({ page }) => {
  await openStagePage(page, WIDE);
  const effectsUnder = (settings) =>
    page.evaluate(
      ([segments, changes]) => {
        const { comfort, open, seen, start } = window.tract;
        window.stage ??= open();
        const viewOf = (speeds, cues = []) => {
          const state = start(segments, 50);
          Object.assign(state.ship, speeds);
          window.stage.draw(state, 0, cues, 0.01, { ...comfort, ...changes });
          return [seen.camera.fov, ...seen.camera.quaternion].join();
        };
        const views = {
          shake: viewOf({}, [{ kind: 'hurt', s: 50, x: 0, y: 0, score: 0 }]),
          tilt: viewOf({ vx: 10 }),
          zoom: viewOf({ vs: 21.6 }),
        };
        return Object.keys(views).filter((effect) => views[effect] !== viewOf({}));
      },
      [tubeOf('oral'), settings],
    );
  expect(await effectsUnder({})).toEqual(['shake', 'tilt', 'zoom']);
  expect(await effectsUnder({ shake: false })).toEqual(['tilt', 'zoom']);
  expect(await effectsUnder({ tilt: false })).toEqual(['shake', 'zoom']);
  expect(await effectsUnder({ isStill: true })).toEqual([]);
});

for (const size of [WIDE, { width: 98, height: 211 }])
  test(`at ${size.width}×${size.height} a pointer reaches all of the wall, and the ship stays in view there`, async ({
    page,
  }) => {
    await openStagePage(page, size);
    const views = await page.evaluate(
      (tubes) => {
        const { comfort, courseOf, open, start } = window.tract;
        const stage = open();
        const edges = [
          [0, 0.5],
          [1, 0.5],
          [0.5, 0],
          [0.5, 1],
        ];
        return tubes.flatMap((segments) =>
          edges.map((edge) => {
            const { world } = courseOf(start(segments, 50).setup);
            stage.draw(start(segments, 50), 0, [], 0, comfort);
            const { x, y } = stage.laneUnder(...edge);
            const share = 1 + world.clearance(50, x, y, 0) / Math.hypot(x, y);
            const state = start(segments, 50);
            Object.assign(state.ship, { x: x * share, y: y * share });
            stage.draw(state, 0, [], 0, comfort);
            const ship = stage.onScreen(50, x * share, y * share);
            const farWall = stage.onScreen(50 + 2.5 * segments[0].radius, -x * share, -y * share);
            return { share, shown: [ship, farWall], behind: stage.onScreen(20, 0, 0) };
          }),
        );
      },
      [6.8, 24].map((radius) => tubeOf('stomach', radius)),
    );
    for (const { share, shown, behind } of views) {
      expect(share).toBeLessThan(1);
      expect(behind).toBeUndefined();
      for (const place of shown.flatMap(Object.values)) expect(Math.abs(place - 0.5)).toBeLessThan(0.48);
    }
  });

test('the ship hides little of what it aims at, even at the ceiling, and is solid elsewhere', async ({
  page,
}) => {
  await openStagePage(page, { width: 384, height: 216 });
  const [middle, ...higher] = await page.evaluate((segments) => {
    const { canvas, comfort, courseOf, open, pixels, seen, start } = window.tract;
    const stage = open();
    return [0, 0.8, 1].map((height) => {
      const state = start(segments, 50);
      const y = height * courseOf(state.setup).world.clearance(50, 0, 0, 0);
      state.ship.y = y;
      stage.draw(state, 0, [], 0, comfort);
      const whole = new Uint32Array(pixels().buffer);
      seen.scene.getObjectByName('ship').visible = false;
      seen.renderer.render(seen.scene, seen.camera);
      const without = new Uint32Array(pixels().buffer);
      // The share of the ship's pixels in a square of 16 about each point.
      const [own, aim] = [50, 70].map((s) => {
        const { across, down } = stage.onScreen(s, 0, y);
        const [column, row] = [across * canvas.width - 2, (1 - down) * canvas.height - 2].map(Math.round);
        const square = Array.from(
          { length: 16 },
          (_, at) => (row + (at >> 2)) * canvas.width + column + (at % 4),
        );
        return square.filter((at) => whole[at] !== without[at]).length / square.length;
      });
      return { own, aim };
    });
  }, tubeOf('oral'));
  expect(middle.own).toBeGreaterThan(0.8);
  for (const { aim } of higher) expect(aim).toBeLessThan(0.4);
});
