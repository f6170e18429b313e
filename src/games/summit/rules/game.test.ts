import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lesson, overSeeds, questionsOf } from '../../../../test/support/summit-rules.js';
import { playOn } from '../../../classroom/rules/apply.ts';
import { newLesson } from '../../../classroom/rules/lesson.ts';
import { placedPupils, teamStandings } from '../../../classroom/rules/standings.ts';
import { boardView, pupilView } from '../../../classroom/rules/views.ts';
import { DANGER_CENTRES, WEATHERS } from './mountain.ts';
import { DEFAULT_OPTIONS } from './options.ts';
import { movableTiles } from './puzzle.ts';
import { forecast, USUAL_CLASS } from './simulation.ts';
import { SUMMIT } from './summit.ts';
import { summitReport } from './views.ts';

const viewOf = (room, pupil = room.pupil) => pupilView(room.game, pupil, room.now);

/** The numbers of the questions that a pupil at the summit is asked, answering as `isRight` says. */
function asked(room, pupil, count, isRight = () => true) {
  room.place(pupil, 100);
  return Array.from({ length: count }, (_, index) => {
    const { question } = pupil.steps[0];
    room.play(pupil, isRight(index));
    return question;
  });
}

describe('questions', () => {
  test("come in each pupil's own order, and cycle, also for practice at the summit", () => {
    const room = lesson({ pupils: 2, questions: questionsOf(10) });
    const [first, second] = room.game.pupils.map((pupil) => asked(room, pupil, 20));
    for (const cycle of [first.slice(0, 10), first.slice(10)]) expect(new Set(cycle).size).toBe(10);
    expect(first).not.toEqual(second);
    expect(room.pupil.player.tile).toBe(100);
  });

  test('that were missed come back sooner, and never crowd out the rest', () => {
    const room = lesson({ pupils: 2, questions: questionsOf(30) });
    const once = asked(room, room.pupil, 6, (index) => index > 0);
    expect(once[4]).toBe(once[0]);
    expect(new Set(asked(room, room.game.pupils[1], 64, () => false)).size).toBe(30);
  });

  test('show no key until the answer is in, and then the key and its explanation', () => {
    const room = lesson();
    expect(JSON.stringify(viewOf(room))).not.toMatch(/correct|Because|seed|random/);
    const places = overSeeds(30, {}, (other) => viewOf(other).prompt.asked.options.indexOf('right'));
    expect(new Set(places)).toEqual(new Set([0, 1, 2]));
    room.answer(room.pupil, false);
    expect(viewOf(room).prompt).toMatchObject({
      correct: ['right'],
      response: ['wrong'],
      explanation: expect.stringMatching(/^Because/),
    });
  });

  test.each([[[]], [[0, 1]], [[3]], [[0.5]], [[0, 0]]])(
    'refuse the picks %j, and change nothing',
    (picks) => {
      const room = lesson();
      const before = structuredClone({ ...room.game, game: null });
      expect(room.act(room.pupil, { do: 'answer', picks })).toMatch(/option/);
      expect({ ...room.game, game: null }).toEqual(before);
    },
  );

  test('answered twice move once', () => {
    const room = lesson();
    room.answer(room.place(room.pupil, 0), true);
    const [, again] = room.log.at(-1);
    room.goOn(room.pupil);
    const { tile } = room.pupil.player;
    expect([room.send(again), room.pupil.player.tile]).toEqual([
      expect.stringContaining('out of turn'),
      tile,
    ]);
  });
});

describe("a question's clock", () => {
  const timeUp = (room) => room.send({ type: 'timeUp', pupil: 0 });

  test.each([
    [
      'disconnected',
      { type: 'connection', pupil: 0, isConnected: false },
      { type: 'connection', pupil: 0, isConnected: true },
    ],
    ['paused', { type: 'pause' }, { type: 'resume' }],
    ['restarting', { type: 'restart' }, { type: 'connection', pupil: 0, isConnected: true }],
    [
      'switched off',
      { type: 'options', options: { timeLimits: false } },
      { type: 'options', options: { timeLimits: true } },
    ],
  ])('stands still while %s', (_, stop, start) => {
    const room = lesson();
    room.now = 10_000;
    room.send(stop);
    room.now += 300_000;
    expect(timeUp(room)).toBe('There is still time.');
    room.send(start);
    expect(viewOf(room).prompt.time).toEqual({ leftMs: 20_000, wholeMs: 30_000 });
  });

  test('running out is a miss, after which the next question waits for a tap', () => {
    const room = lesson();
    room.place(room.pupil, 27);
    room.now = 30_000;
    timeUp(room);
    room.now += 900_000;
    expect([timeUp(room), room.pupil.player.tile, viewOf(room).prompt.response]).toEqual([
      'There is still time.',
      25,
      null,
    ]);
  });

  test('a right answer after the end counts as time running out', () => {
    const room = lesson();
    room.now = 30_001;
    room.answer(room.pupil, true);
    expect(viewOf(room).prompt).toMatchObject({ wasRight: false, response: null });
  });
});

describe('the class', () => {
  test.each([
    ['first', 1],
    ['firstThree', 3],
    ['everyone', 5],
    ['host', 6],
  ])('with the ending "%s" stops after %i at the top', (ending, count) => {
    const room = lesson({ pupils: 5, ending });
    const phases = room.game.pupils.map((pupil) => {
      room.answer(room.place(pupil, 99), true);
      return room.game.phase;
    });
    expect([...phases, 'ended'].indexOf('ended') + 1).toBe(count);
  });

  test.each([[[]], [['pause', 'resume']]])(
    'goes on when its last climber is removed, between %j',
    ([before, after]) => {
      const room = lesson({ pupils: 2, ending: 'everyone' });
      room.answer(room.place(room.pupil, 99), true);
      if (before) room.send({ type: before });
      room.send({ type: 'remove', pupil: 1 });
      if (after) room.send({ type: after });
      room.send({ type: 'options', options: { weather: 'snow', ending: 'everyone' } });
      room.goOn(room.pupil);
      const back = room.join('Removed by mistake');
      expect(room.game.phase).toBe('climbing');
      room.answer(room.place(back, 99), true);
      expect(room.game.phase).toBe('ended');
    },
  );

  test.each([
    [{ ending: 'time', minutes: 1 }, 'ended'],
    [{ ending: 'first' }, 'ended'],
    [{ ending: 'time', minutes: 2 }, 'paused'],
  ])('in a pause, the new ending %j leaves the game %s', (options, phase) => {
    const room = lesson({ pupils: 2 });
    room.answer(room.place(room.pupil, 99), true);
    room.now = 90_000;
    room.send({ type: 'pause' });
    room.send({ type: 'options', options });
    expect(room.game.phase).toBe(phase);
  });

  test('a time limit counts climbing time only', () => {
    const room = lesson({ ending: 'time', minutes: 1 });
    room.now = 50_000;
    room.send({ type: 'pause' });
    room.now += 100_000;
    room.send({ type: 'resume' });
    room.now += 9999;
    expect(room.send({ type: 'timeUp' })).toBe('There is still time.');
    room.now++;
    room.send({ type: 'timeUp' });
    expect(room.game.phase).toBe('ended');
  });

  test('takes latecomers unless it is locked, and tells like names apart', () => {
    const room = lesson({ pupils: 0 });
    expect(['Sam', 'sam ', 'S A M', 'Li'].map((name) => room.join(name).name)).toEqual([
      'Sam',
      'sam 2',
      'S A M 3',
      'Li',
    ]);
    expect(viewOf(room, room.game.pupils[3]).prompt.kind).toBe('question');
    room.send({ type: 'lock', isLocked: true });
    expect(room.send({ type: 'join', name: 'Late', seat: '' })).toContain('locked');
  });

  test('a name is free again once its pupil is renamed or removed', () => {
    const room = lesson({ pupils: 2 });
    room.send({ type: 'rename', pupil: 0, name: 'PUPIL 0' });
    expect(room.pupil.name).toBe('PUPIL 0');
    room.send({ type: 'rename', pupil: 0, name: 'Sam' });
    room.send({ type: 'remove', pupil: 1 });
    const names = ['Pupil 0', 'Pupil 1', 'Sam'].map((name) => room.join(name).name);
    expect(names).toEqual(['Pupil 0', 'Pupil 1', 'Sam 2']);
  });

  test('generated names are all different', () => {
    const { game } = lesson({ pupils: 450, generatedNames: true });
    expect(new Set(game.pupils.map(({ name }) => name)).size).toBe(450);
    expect(game.pupils[0].name).toMatch(/^[A-Z][a-z]+ [A-Z][a-z]+$/);
  });

  test('teams are even, and rank by mean height', () => {
    const room = lesson({ pupils: 5, teams: 2 });
    [30, 40, 30, 30, 30].forEach((tile, id) => void room.place(room.game.pupils[id], tile));
    expect(teamStandings(placedPupils(room.game), 2)).toMatchObject([
      { team: 1, members: 2, meanPoints: 35 },
      { team: 0, members: 3, meanPoints: 30 },
    ]);
    room.send({ type: 'end' });
    expect(room.game.pupils.map((pupil) => viewOf(room, pupil).teamPlace)).toEqual([2, 1, 2, 1, 2]);
  });

  test.each([
    [{ checkpoints: [1, 2, 3, 4, 5, 6, 7, 8, 9] }, 'There can be at most 8 checkpoints, not 9.'],
    [{ checkpoints: [100] }, 'A checkpoint must be a whole number from 1 to 99, not 100.'],
    [{ tunnelWindow: { from: 70, to: 51 } }, 'The tunnel window ends at 51, before it starts at 70.'],
    [{ shieldWindow: { from: 9, to: 3 } }, 'The shield window ends at 3, before it starts at 9.'],
    [{ stride: { from: 0, to: 2 } }, 'The start of the stride must be a whole number from 1 to 20, not 0.'],
    [{ dangerCentres: [11] }, 'Tile 11 is not a danger centre'],
    [{ teams: 1 }, 'The number of teams must be a whole number from 2 to 8, not 1.'],
  ])('the options %j are refused whole', (options, cause) => {
    const room = lesson();
    expect(room.send({ type: 'options', options: { weather: 'snow', ...options } })).toContain(cause);
    expect(room.game.options).toEqual(room.setup.options);
  });

  test('the report puts the most missed question first', () => {
    const room = lesson({ pupils: 2, questions: questionsOf(3), stride: { from: 1, to: 1 } });
    for (const pupil of room.game.pupils) {
      room.place(pupil, 0);
      for (let count = 0; count < 3; count++) room.play(pupil, pupil.steps[0].question > pupil.id);
    }
    const { pupils, questions } = summitReport(room.game);
    expect(questions.map(({ number, missedBy }) => [number, missedBy])).toEqual([
      [1, 2],
      [2, 1],
      [3, 0],
    ]);
    expect(pupils).toMatchObject([
      { place: 1, right: 2, missed: [1] },
      { place: 2, right: 1, missed: [1, 2] },
    ]);
  });

  test('ranks the teams that have members, and level ones share a place', () => {
    const room = lesson({ pupils: 3, teams: 4 });
    const [first, second, third] = room.game.pupils;
    room.play(second, true);
    room.place(first, 5);
    room.place(second, 9);
    room.place(third, 5);
    expect(summitReport(room.game).teams).toMatchObject([
      { place: 1, members: 1, meanTile: 9, asked: 1, right: 1 },
      { place: 2, meanTile: 5, asked: 0 },
      { place: 2, meanTile: 5, asked: 0 },
    ]);
  });
});

/** Something that the pupil's own screen offers. */
function offered({ prompt, hasCompass }, roll) {
  const any = (...choices) => choices[roll % choices.length];
  return {
    question: () => ({
      do: 'answer',
      picks: [prompt.asked.options.indexOf(any('right', 'right', 'right', 'wrong'))],
    }),
    feedback: () => ({ do: 'continue' }),
    story: () => ({ do: 'continue' }),
    shield: () => ({ do: 'shield', use: any(true, false) }),
    fork: () => ({ do: 'fork', choice: any('left', 'right', hasCompass ? 'compass' : 'left') }),
    quest: () => ({ do: 'quest', quest: any('hermit', 'forge', hasCompass ? 'puzzle' : 'forge') }),
    puzzle: () => any({ do: 'giveUp' }, ...movableTiles(prompt.tiles).map((tile) => ({ do: 'slide', tile }))),
    tunnel: () => ({ do: 'tunnel', enter: any(true, false) }),
  }[prompt.kind]();
}

test('in any game, tiles stay within 0 to 100, nobody is left with nothing to do, and the log replays to the same board', () => {
  const tile = fc.integer({ min: 1, max: 99 });
  const window = fc.record({ from: tile, to: tile });
  const pupil = fc.nat(3);
  const options = fc.record(
    {
      weather: fc.constantFrom(...WEATHERS),
      checkpoints: fc.array(tile, { maxLength: 9 }),
      tunnelWindow: window,
      shieldWindow: window,
      teams: fc.nat(3),
      timeLimits: fc.boolean(),
    },
    { requiredKeys: [] },
  );
  const interference = fc.oneof(
    fc.record({ type: fc.constant('options'), options }),
    fc.record({ type: fc.constant('avalanche'), centre: fc.constantFrom(...DANGER_CENTRES) }),
    fc.record({ type: fc.constant('connection'), pupil, isConnected: fc.boolean() }),
    fc.record({ type: fc.constantFrom('timeUp', 'rename'), pupil }),
    fc.record({ type: fc.constantFrom('pause', 'resume', 'resume', 'resume', 'restart') }),
    fc.constantFrom({ type: 'join', name: 'Late', seat: '' }, { type: 'remove', pupil: 3 }),
  );
  const moves = fc.array(fc.oneof({ weight: 8, arbitrary: fc.tuple(fc.nat(2), fc.nat()) }, interference), {
    minLength: 500,
    maxLength: 500,
  });
  const met = new Set();
  fc.assert(
    fc.property(fc.string(), fc.integer({ min: 1, max: 12 }), moves, (seed, count, steps) => {
      const room = lesson({ seed, pupils: 3, questions: questionsOf(count) });
      for (const move of steps) {
        room.now += 5000;
        const mover = room.game.pupils[move[0]];
        if (!mover) room.send(move);
        else if (room.game.phase === 'climbing') {
          met.add(mover.steps[0].kind);
          expect(room.act(mover, offered(viewOf(room, mover), move[1]))).toBeUndefined();
        }
        expect(
          room.game.pupils.every(({ player: { tile: at } }) => Number.isInteger(at) && at >= 0 && at <= 100),
        ).toBe(true);
      }
      const feed = [];
      const replayed = playOn(newLesson(SUMMIT, room.setup), JSON.parse(JSON.stringify(room.log)), (events) =>
        feed.push(...events),
      );
      expect([replayed, feed, boardView(replayed, room.now)]).toEqual([
        room.game,
        room.events,
        boardView(room.game, room.now),
      ]);
    }),
    { numRuns: 40 },
  );
  expect(met.size).toBe(8);
});

test('the model class takes longer in a blizzard, and far longer at one tile an answer', () => {
  const questionsWith = (options) =>
    forecast(
      {
        ...USUAL_CLASS,
        accuracy: [0.73, 0.73],
        options: { ...DEFAULT_OPTIONS, ending: 'everyone', ...options },
      },
      ['1', '2', '3'],
    ).questionsForFinishers;
  const [sun, blizzard, slow] = [{}, { weather: 'blizzard' }, { stride: { from: 1, to: 1 } }].map(
    questionsWith,
  );
  expect(sun).toSatisfy((count) => count > 34 && count < 46);
  expect([blizzard > sun * 1.1, slow > sun * 3]).toEqual([true, true]);
});
