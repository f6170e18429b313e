import fc from 'fast-check';
import { expect, test } from 'vitest';
import { courseOf, planFor } from '../../../../test/support/runs.js';
import { TIERS } from '../../../core/tiers.ts';
import { DUCK, JUMP } from './body.ts';
import { timetableOf } from './hazards.ts';
import { TRAP_KINDS } from './obstacles.ts';
import { widestWindow } from './prover.ts';
import { start, step } from './run.ts';
import { wins } from './sweep.ts';

const windowOf = (setup) => widestWindow(timetableOf(setup.obstacles, setup.tuning));

/** Searches every plan with the real `step` alone, sharing nothing with the prover. */
function bruteForce(setup, window) {
  const stepped = (run, input) => {
    const next = { ...run, body: { ...run.body } };
    step(next, input | DUCK);
    return next;
  };
  const known = new Map();

  /** `runs` are all the runs that the earlier windows allow, at one tick. */
  function canWin(runs) {
    if (runs.some((run) => run.result === 'loss')) return false;
    if (runs[0].result === 'win') return true;
    if (runs.some((run) => !run.body.onGround)) return canWin(runs.map((run) => stepped(run, 0)));
    const [run] = runs;
    if (!known.has(run.tick)) known.set(run.tick, canWin([stepped(run, 0)]) || canWin(jumpedAnywhere(run)));
    return known.get(run.tick);
  }

  function jumpedAnywhere(run) {
    let jumped = [];
    let waiting = run;
    for (let offset = 0; offset < window; offset++) {
      jumped = [...jumped.map((other) => stepped(other, 0)), stepped(waiting, JUMP)];
      waiting = stepped(waiting, 0);
    }
    return jumped;
  }

  return canWin([start(setup)]);
}

const shortCourses = fc
  .tuple(
    fc.constantFrom(...TIERS),
    fc.integer({ min: 0, max: 120 }),
    fc.array(fc.tuple(fc.integer({ min: 60, max: 170 }), fc.constantFrom(...TRAP_KINDS)), {
      minLength: 1,
      maxLength: 5,
    }),
  )
  .map(([tier, faster, gaps]) => {
    let x = 6;
    const setup = courseOf(
      tier,
      ...gaps.map(([tenths, kind]) => {
        x += tenths / 10;
        return [x, kind];
      }),
    );
    return {
      ...setup,
      tuning: { ...setup.tuning, baseSpeed: setup.tuning.baseSpeed + faster / 1000, maxSpeed: 0.4 },
    };
  });

test('the window is the one that brute force finds, on winnable and unwinnable courses', () => {
  const found = [];
  fc.assert(
    fc.property(shortCourses, (setup) => {
      const window = windowOf(setup);
      found.push(window);
      if (window > 0) expect(bruteForce(setup, window)).toBe(true);
      if (setup.obstacles.some(({ kind }) => !kind.startsWith('flying'))) {
        expect(bruteForce(setup, window + 1)).toBe(false);
      }
    }),
    { numRuns: 200 },
  );
  expect(found.filter((window) => window === 0).length).toBeGreaterThan(5);
  expect(found.filter((window) => window > 0).length).toBeGreaterThan(60);
});

test('a plan wins wherever each jump falls in its window', () => {
  fc.assert(
    fc.property(shortCourses, fc.infiniteStream(fc.boolean()), (setup, lates) => {
      const plan = planFor(setup);
      fc.pre(plan !== undefined);
      expect(wins(setup, plan, (window) => (lates.next().value ? window.last : window.first))).toBe(true);
    }),
    { numRuns: 500 },
  );
});

test('three spikes at the start leave 10 ticks on Novice and 15 on Apprentice', () => {
  expect(windowOf(courseOf('novice', [50, 'groundLarge']))).toBe(10);
  expect(windowOf(courseOf('apprentice', [50, 'groundLarge']))).toBe(15);
});

test('a pillar just behind a pillar cannot be won, and has no plan', () => {
  const setup = courseOf('master', [50, 'tallLarge'], [55, 'tallLarge']);
  expect([windowOf(setup), planFor(setup)]).toEqual([0, undefined]);
});
