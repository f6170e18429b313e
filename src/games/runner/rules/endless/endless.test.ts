import { describe, expect, test } from 'vitest';
import { planFor, playGame } from '../../../../../test/support/runs.js';
import { DUCK, isDucking, JUMP, STAND } from '../body.ts';
import { columnOf } from '../field.ts';
import { newGame, press, tick } from '../game.ts';
import { timetableOf } from '../hazards.ts';
import { TRAP_KINDS } from '../obstacles.ts';
import { planInputs } from '../plan.ts';
import { newPlayback } from '../playback.ts';
import { itemOf } from '../ring.ts';
import { outcome, start, step } from '../run.ts';
import { speedAt } from '../tuning.ts';
import { biomeAt, ENDLESS_TUNING } from './ramp.ts';
import { endlessSetup } from './state.ts';

/** The endless rules on a track laid by hand, at a fixed speed. */
function laid(track, speed = 0.25) {
  const tuning = { ...ENDLESS_TUNING, baseSpeed: speed, maxSpeed: speed };
  return {
    ...endlessSetup('test'),
    tuning,
    track: { obstacles: [], coins: [], pickups: [], segments: [], ...track },
  };
}

function runFor(setup, ticks, inputs = []) {
  const playback = newPlayback(setup, inputs);
  playback.playTo(ticks);
  return playback.run;
}

const hazardsOf = ({ track, tuning }) => timetableOf(track.obstacles, tuning).hazards;

test('speed ramps with distance and is capped', () => {
  const speeds = [0, 1000, 2000, 1e6].map((distance) => speedAt(ENDLESS_TUNING, 99, distance));
  expect(speeds).toEqual([0.12, 0.22, 0.32, 0.32]);
  expect(ENDLESS_TUNING).toMatchObject({ gravity: 0.01, jumpImpulse: -0.24 });
});

test('there are at least three biomes', () => {
  expect(new Set([0, 500, 900, 1300].map(biomeAt)).size).toBe(4);
});

describe('a pit', () => {
  const setup = laid({ obstacles: [{ x: 50, kind: 'pit', width: 6 }] });
  const [{ contact, takeOffs }] = hazardsOf(setup);

  test('allows 5 ticks of coyote time past its edge, and no more', () => {
    expect(runFor(setup, 400, [[contact.first + 5, JUMP]]).result).toBeNull();
    expect(runFor(setup, 400, [[contact.first + 6, JUMP]])).toMatchObject({
      result: 'loss',
      tick: contact.first + 5,
    });
  });

  test('gives none to a runner who lands in it', () => {
    expect(runFor(setup, 400, [[takeOffs.first, JUMP]]).result).toBeNull();
    expect(runFor(setup, 400, [[takeOffs.first - 1, JUMP]]).result).toBe('loss');
  });
});

test('nothing tunnels through anything at top speed, even with 100 ms frames', () => {
  for (const kind of [...TRAP_KINDS, 'pit']) {
    for (let offset = 0; offset < 1; offset += 1 / 16) {
      const game = newGame(laid({ obstacles: [{ x: 20 + offset, kind, width: 4 }] }, 0.32));
      press(game, 'jump');
      for (let frame = 0; frame < 20; frame++) tick(game, 100);
      expect(game.run.result, kind).toBe('loss');
    }
  }
});

describe('coins and near misses', () => {
  const obstacles = [50, 80].map((x) => ({ x, kind: 'groundSmall' }));
  const setup = laid({
    obstacles,
    coins: [
      [20, 15],
      [25, 9],
      [100, 15],
      [250, 15],
    ],
  });
  const jumps = (spare) => hazardsOf(setup).map(({ takeOffs }) => [takeOffs.last - spare, JUMP]);

  test('the score is distance plus coins', () => {
    const { run } = playGame(setup, []);
    expect(outcome(run)).toEqual({ result: 'loss', distance: 43, coins: 1, score: 44 });
  });

  test('late jumps build a combo that multiplies coins, and lapses', () => {
    expect(runFor(setup, 420, jumps(10)).endless).toMatchObject({ coins: 2, combo: 0, nearMisses: 0 });
    expect(runFor(setup, 420, jumps(3)).endless).toMatchObject({ coins: 4, combo: 2, nearMisses: 2 });
    expect(runFor(setup, 1100, jumps(3)).endless).toMatchObject({ coins: 5, combo: 0 });
  });
});

describe('power-ups', () => {
  const pickup = (power) => ({ x: 10, y: 15, power, until: 400 });
  const obstacles = [
    { x: 30, kind: 'tallLarge' },
    { x: 50, kind: 'pit', width: 6 },
    { x: 70, kind: 'flyingBat' },
    { x: 140, kind: 'groundSmall' },
  ];

  test('a magnet draws in coins that are out of reach, until its time is up', () => {
    const coins = [
      [40, 11],
      [60, 12],
      [160, 11],
    ];
    expect(runFor(laid({ coins }), 800).endless.coins).toBe(0);
    expect(runFor(laid({ coins, pickups: [pickup('magnet')] }), 800).endless).toMatchObject({
      coins: 2,
      power: null,
    });
  });

  test.each(['shield', 'jetpack'])(
    'a %s carries the runner past everything, until its time is up',
    (power) => {
      const run = runFor(laid({ obstacles, pickups: [pickup(power)] }), 800);
      expect([run.passed, run.result, run.body.onGround]).toEqual([3, 'loss', true]);
    },
  );

  test('a jetpack hovers over the traps, climbs on jump, and gathers its own coins', () => {
    const setup = laid({ pickups: [pickup('jetpack')] });
    const hovering = runFor(setup, 300);
    expect(Math.round(hovering.body.y)).toBe(10);
    expect(hovering.endless.coins).toBeGreaterThan(3);
    const bursts = Array.from({ length: 40 }, (_, index) => [100 + index * 5, JUMP]);
    expect(Math.round(runFor(setup, 300, bursts).body.y)).toBe(6);
  });
});

test('a jump always lands and a duck always ends, whatever was pressed before', () => {
  const run = start(laid({}));
  for (let input = 0; input < 64; input++) {
    step(run, input & 7);
    step(run, input >> 3);
    step(run, STAND);
    for (let waited = 0; waited < 110; waited++) step(run, 0);
    expect([run.body.onGround, isDucking(run.body)]).toEqual([true, false]);
  }
});

test('a restart resets everything, even after a death in mid-duck with a long run behind it', () => {
  const setup = endlessSetup('again');
  const fresh = structuredClone(newGame(setup));
  const inputs = planInputs(planFor(setup, 900));
  expect(playGame(setup, [...inputs, [inputs.at(-1)[0] + 1, DUCK]]).run.distance).toBeGreaterThan(880);
  expect(newGame(setup)).toEqual(fresh);
});

test('the state is plain data: a copy through JSON runs on the same', () => {
  const setup = endlessSetup('copy');
  const inputs = new Map(planInputs(planFor(setup, 900)));
  const run = runFor(setup, 1000, [...inputs]);
  const copy = JSON.parse(JSON.stringify(run));
  for (const each of [run, copy]) while (!each.result) step(each, inputs.get(each.tick + 1) ?? 0);
  expect(outcome(copy)).toEqual(outcome(run));
  expect(run.distance).toBeGreaterThan(880);
});

test('every obstacle is in view for at least 1.5 s', () => {
  const setup = endlessSetup('view');
  const playback = newPlayback(setup, planInputs(planFor(setup, 5000)));
  const { run } = playback;
  const seenAt = [];
  while (run.distance < 4900) {
    playback.playTo(run.tick + 1);
    const entering = itemOf(run.obstacles, seenAt.length);
    if (entering && columnOf(entering.x, run.distance) < 50) seenAt.push(run.tick);
    const next = itemOf(run.obstacles, run.passed);
    if (columnOf(next.x, run.distance) === 6)
      expect((run.tick - seenAt[run.passed]) * 16).toBeGreaterThan(1500);
  }
  expect(run.passed).toBeGreaterThan(250);
});
