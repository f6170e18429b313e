import fc from 'fast-check';
import { expect, test } from 'vitest';
import { forkOf, obstacle, row, setupWith } from '../../../../test/support/lanes.js';
import { nextInt, seededRandom } from '../../../core/random.ts';
import { segmentsTo } from './builder.ts';
import { distancesFrom, graphOf, nodeAt } from './graph.ts';
import { flawIn, isSafe, prove } from './prover.ts';
import { start, step } from './run.ts';
import { CLEAR_SIGHT } from './sight.ts';
import { builderOf, dealSetup } from './track.ts';

const [WAIT, ...MOVES] = [0, 1, 2, 3, 4];

/** Searches every plan with the real `step` alone, sharing nothing with the prover. */
function bruteForce(window, goal) {
  const stepped = (run, input) => {
    const next = forkOf(run);
    step(next, input);
    next.isHurt = run.isHurt || next.cues.some((cue) => cue.obstacle);
    return next;
  };
  const isStill = ({ body }) => body.isGrounded && body.shiftTicks === 0 && body.slideTicks === 0;
  const known = new Map();

  function movedAnywhere(run, input) {
    let [moved, waiting] = [[], run];
    for (let offset = 0; offset < window; offset++) {
      if (waiting.isHurt || !isStill(waiting)) return [{ isHurt: true }];
      moved = [...moved.map((other) => stepped(other, WAIT)), stepped(waiting, input)];
      waiting = stepped(waiting, WAIT);
    }
    return moved;
  }

  /** `runs` are all the runs that the earlier windows allow, at one tick. */
  function canWin(runs) {
    if (runs.some((run) => run.isHurt)) return false;
    const [run] = runs;
    if (run.distance >= goal) return runs.every(isStill);
    if (!runs.every(isStill)) return canWin(runs.map((other) => stepped(other, WAIT)));
    const key = `${run.tick} ${run.body.x} ${run.body.y}`;
    if (!known.has(key)) {
      known.set(
        key,
        canWin([stepped(run, WAIT)]) || MOVES.some((input) => canWin(movedAnywhere(run, input))),
      );
    }
    return known.get(key);
  }
  return canWin;
}

function runIn(lane, setup, distance = 0) {
  const run = start({ ...setup, length: undefined });
  Object.assign(run.body, { lane, x: 2 * lane });
  return Object.assign(run, { distance, around: { ...run.around, obstacles: setup.track.obstacles } });
}

function proofOf({ tuning, track }, window, ticks = 400) {
  const distances = distancesFrom(tuning, 0, ticks);
  return prove(graphOf({ tuning, firstTick: 0, distances, obstacles: track.obstacles }), window);
}

test('on small tracks of any kind, the prover and a search of the real rules agree', () => {
  const cell = fc.constantFrom(null, 'hurdle', 'beam', 'wall', 'wall', 'pit', 'cart', 'ramp', 'rolling');
  const rows = fc.array(fc.tuple(fc.integer({ min: 9, max: 18 }), fc.tuple(cell, cell, cell)), {
    minLength: 2,
    maxLength: 3,
  });
  const extras = {
    cart: { length: 8 },
    ramp: { kind: 'cart', ramp: true, length: 8 },
    rolling: { runway: 4 },
  };
  const verdicts = [];
  fc.assert(
    fc.property(
      rows,
      fc.integer({ min: 2, max: 14 }),
      fc.integer({ min: -1, max: 1 }),
      (laid, window, lane) => {
        let z = 0;
        const obstacles = laid.flatMap(([gap, cells]) => {
          z += gap;
          return cells.flatMap((kind, index) => (kind ? [obstacle(kind, index - 1, z, extras[kind])] : []));
        });
        const setup = setupWith(obstacles);
        const proved = isSafe(proofOf(setup, window, 320), nodeAt(0, lane));
        verdicts.push(proved);
        expect(proved).toBe(bruteForce(window, 80)([runIn(lane, setup)]));
      },
    ),
    { numRuns: 40 },
  );
  expect(
    Math.min(...[true, false].map((one) => verdicts.filter((other) => other === one).length)),
  ).toBeGreaterThan(5);
});

test('the search wins dealt segments from all three lanes, with the window that they claim', () => {
  const setup = dealSetup('master', 'searched');
  for (const { obstacles, proof } of segmentsTo(builderOf(setup), 1000)) {
    const { distances } = proof.graph;
    const alone = { ...setup, track: { obstacles, coins: [], pickups: [] } };
    const canWin = bruteForce(proof.window, distances.at(-1));
    expect(proof.window).toBeGreaterThanOrEqual(10);
    for (const lane of [-1, 0, 1]) expect(canWin([runIn(lane, alone, distances[0])])).toBe(true);
  }
});

test('a player who sees only so far, and takes any way that looks open, never meets a dead end', () => {
  const setup = dealSetup('master', 'wandering');
  const random = seededRandom('wander', '1');
  const run = start(setup);
  let changes = 0;
  for (const { proof } of segmentsTo(builderOf(setup), 900)) {
    const end = proof.graph.distances.at(-1);
    const looksOpen = (input) => {
      const next = forkOf(run);
      const seen = next.around.obstacles.filter(({ z }) => z < Math.min(end, run.distance + CLEAR_SIGHT));
      Object.assign(next.around, { obstacles: seen, pickups: [] });
      step(next, input);
      return !next.cues.some((cue) => cue.obstacle) && bruteForce(1, end)([next]);
    };
    while (run.distance < end) {
      const { isGrounded, shiftTicks, slideTicks } = run.body;
      const isFree = isGrounded && shiftTicks + slideTicks === 0;
      const whim = run.tick % 24 === 0 ? [1 + nextInt(random, 2)] : [];
      const input = isFree ? [...whim, WAIT, ...MOVES].find(looksOpen) : WAIT;
      changes += Number(whim.includes(input));
      run.around.pickups = [];
      step(run, input ?? WAIT);
      expect(run.cues.filter((cue) => cue.obstacle)).toEqual([]);
    }
  }
  expect(changes).toBeGreaterThan(30);
});

test.each([
  ['a row of walls', row('wall', 40), 'noWindow'],
  ['a far lane with no time to leave it', [obstacle('wall', -1, 6), obstacle('wall', 0, 6)], 'noWindow'],
  [
    'a lane beside a long cart, shut beyond sight',
    [obstacle('cart', 0, 20, { length: 90 }), obstacle('wall', 1, 105)],
    'hiddenTrap',
  ],
  ['a pit close behind a wall', [obstacle('wall', 0, 60), obstacle('pit', 0, 67)], 'noTimeToReact'],
  ['a pit well behind a wall', [obstacle('wall', 0, 60), obstacle('pit', 0, 75)], undefined],
  ['a lane shut in plain sight', [obstacle('cart', 0, 40), obstacle('wall', 1, 55)], undefined],
])('the flaw is found, or none, in %s', (_, obstacles, flaw) => {
  expect(flawIn(proofOf(setupWith(obstacles), 10, 520))).toBe(flaw);
});
