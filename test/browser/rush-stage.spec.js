// The picture against the rules.
import { expect, test } from '../support/browser-test.js';
import { GRID, mostFlashesInASecond } from '../support/flashes.js';
import { openRushStage } from '../support/lanes-stage.js';

const SIZES = [
  { width: 195, height: 422 },
  { width: 320, height: 180 },
];

/** Runs in the page: the box on the screen in which two pictures differ. */
function installProbes() {
  const { canvas, draw, seen, Vector3 } = window.rush;
  const gl = canvas.getContext('webgl2');
  window.pixelsOf = (run, more) => {
    draw(run, { seconds: 0, isCalm: true, cues: [], ...more });
    const pixels = new Uint8Array(4 * canvas.width * canvas.height);
    gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return pixels;
  };
  window.changesBetween = (one, other) => {
    const changed = [];
    for (let at = 0; at < one.length; at += 4)
      if ([0, 1, 2].some((part) => Math.abs(one[at + part] - other[at + part]) > 24))
        changed.push([(at / 4) % canvas.width, Math.floor(at / 4 / canvas.width)]);
    return changed;
  };
  window.onScreen = (x, y, ahead) => {
    const point = new Vector3(x, y, -ahead).project(seen.camera);
    return [((point.x + 1) / 2) * canvas.width, ((point.y + 1) / 2) * canvas.height];
  };
}

test('each obstacle is drawn where it collides, and leaves clear the way past it', async ({ page }) => {
  await openRushStage(page, { width: 640, height: 480 });
  await page.evaluate(installProbes);
  const found = await page.evaluate(() => {
    const { start, setupWith, obstacle, SHAPES, LANE_WIDTH } = window.rush;
    const AHEAD = 7;
    const bare = pixelsOf(start(setupWith([])));
    return Object.entries(SHAPES).flatMap(([kind, { bottom, top }]) => {
      if (kind === 'pit' || kind === 'rolling') return [];
      const changed = changesBetween(
        bare,
        pixelsOf(start(setupWith([obstacle(kind, 1, AHEAD, { length: 1 })]))),
      );
      const isDrawn = (x, y) => {
        const [across, up] = onScreen(x, y, AHEAD);
        return changed.some(([left, low]) => Math.hypot(left - across, low - up) < 2);
      };
      const solid = [bottom + 0.15, Math.min(top, bottom + 1) - 0.15].some((y) => isDrawn(LANE_WIDTH, y));
      const clear = kind === 'beam' ? bottom - 0.35 : top + 0.7;
      return [
        {
          kind,
          solid,
          blocksClearWay: isDrawn(LANE_WIDTH, clear),
          spills: isDrawn(LANE_WIDTH / 8, bottom + 0.5),
        },
      ];
    });
  });
  expect(found).toEqual(
    ['hurdle', 'beam', 'wall', 'cart'].map((kind) => ({
      kind,
      solid: true,
      blocksClearWay: false,
      spills: false,
    })),
  );
});

test('a move shows in the next frame, before the tick that takes it', async ({ page }) => {
  await openRushStage(page, SIZES[0]);
  await page.evaluate(installProbes);
  const changes = await page.evaluate(() => {
    const run = window.rush.start(window.rush.setupWith([]));
    window.rush.step(run, 0);
    const [still, blend] = [pixelsOf(run, { blend: 0.5 }), 0.5];
    return [undefined, 'left', 'right', 'jump', 'slide'].map(
      (pressed) => changesBetween(still, pixelsOf(run, { blend, pressed })).length > 20,
    );
  });
  expect(changes).toEqual([false, true, true, true, true]);
});

for (const size of SIZES) {
  test(`at ${size.width}×${size.height}, whatever the proof takes to be in sight is on the screen`, async ({
    page,
  }) => {
    await openRushStage(page, { width: 2 * size.width, height: 2 * size.height });
    await page.evaluate(installProbes);
    const unseen = await page.evaluate(() => {
      const { start, setupWith, obstacle, SHAPES } = window.rush;
      // 1.2 s at top speed, and a window besides.
      const AHEAD = 30;
      const runIn = (lane, obstacles) => {
        const run = start(setupWith(obstacles));
        Object.assign(run.body, { lane, x: lane * window.rush.LANE_WIDTH });
        return run;
      };
      return [-1, 0, 1].flatMap((from) => {
        const bare = pixelsOf(runIn(from, []));
        return Object.keys(SHAPES).flatMap((kind) =>
          [from, from === 1 ? -1 : 1].flatMap((lane) => {
            const { length } = changesBetween(bare, pixelsOf(runIn(from, [obstacle(kind, lane, AHEAD)])));
            return length < 30 ? `${kind} in lane ${lane}, from lane ${from}: ${length} pixels` : [];
          }),
        );
      });
    });
    expect(unseen).toEqual([]);
  });
}

test('nothing flashes more than three times a second at top speed, and nothing is made for a spawn or left by a restart', async ({
  page,
}) => {
  await openRushStage(page, { width: 96, height: 96 });
  await page.evaluate(installProbes);
  const { cells, made } = await page.evaluate((grid) => {
    const { start, step, dealSetup, plannedMoves, INPUTS, seen, canvas } = window.rush;
    const setup = dealSetup('master', '3');
    const [moves, cells, made] = [
      plannedMoves(setup),
      Array.from({ length: grid * grid }, () => []),
      new Set(),
    ];
    const linear = (value) => ((value / 255 + 0.055) / 1.055) ** 2.4;
    for (const run = start(setup); !run.result; ) {
      const cues = [0, 1].flatMap(() => {
        step(run, INPUTS[moves[run.tick] ?? 'none']);
        return [...run.cues];
      });
      // A few seconds of each biome, and the way into it.
      if (run.distance % 480 < 60 || run.distance % 480 > 160) continue;
      const pixels = pixelsOf(run, { cues, seconds: 0.032, isCalm: false });
      const sums = cells.map(() => 0);
      for (let at = 0; at < pixels.length; at += 4) {
        const [x, y] = [(at / 4) % canvas.width, Math.floor(at / 4 / canvas.width)];
        sums[Math.floor((y * grid) / canvas.height) * grid + Math.floor((x * grid) / canvas.width)] +=
          0.2126 * linear(pixels[at]) + 0.7152 * linear(pixels[at + 1]) + 0.0722 * linear(pixels[at + 2]);
      }
      for (const [cell, sum] of sums.entries()) cells[cell].push((sum * 4 * grid * grid) / pixels.length);
      made.add(seen.scene.children[0].children.length);
    }
    pixelsOf(start(setup));
    made.add(seen.scene.children[0].children.length);
    return { cells, made: made.size };
  }, GRID);
  expect(Math.max(...cells.map((values) => mostFlashesInASecond(values, 32)))).toBeLessThanOrEqual(3);
  expect(made).toBe(1);
});
