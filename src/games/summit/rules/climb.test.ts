import { describe, expect, test } from 'vitest';
import { lesson, overSeeds, questionsOf } from '../../../../test/support/summit-rules.js';
import { dangerAt } from './mountain.ts';
import { DEFAULT_OPTIONS } from './options.ts';
import { movableTiles, SOLVED, slide } from './puzzle.ts';

const distinct = (values) => [...new Set(values)].sort((a, b) => a - b);
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const share = (flags) => flags.filter(Boolean).length / flags.length;
const CENTRES = [10, 19, 24, 27, 32, 39, 44, 52, 58, 65, 68, 72, 84, 87, 93];
const ONE = { stride: { from: 1, to: 1 } };

test('a right answer climbs 2 to 4, or by the stride option, and stops at the summit', () => {
  const climbed = (options, from) =>
    overSeeds(60, options, (room) => room.play(room.place(room.pupil, from), true).player.tile);
  expect([distinct(climbed({}, 0)), distinct(climbed(ONE, 0)), distinct(climbed({}, 99))]).toEqual([
    [2, 3, 4],
    [1],
    [100],
  ]);
});

describe('avalanches', () => {
  test.each([
    ['sunny', [0]],
    ['snow', [-1, 0]],
    ['blizzard', [-1, 0, 1]],
  ])('the danger tiles in %s', (weather, offsets) => {
    const tiles = range(0, 100).filter((tile) => dangerAt({ ...DEFAULT_OPTIONS, weather }, tile));
    expect(tiles).toEqual(CENTRES.flatMap((centre) => offsets.map((offset) => centre + offset)));
  });

  test.each([
    [10, {}, 0],
    [27, {}, 25],
    [93, {}, 75],
    [93, { checkpoints: [90, 5] }, 90],
    [93, { checkpoints: [] }, 0],
    [25, { weather: 'blizzard' }, 25],
    [93, { dangerCentres: [10] }, 93],
  ])('a miss on tile %i with %j ends on %i', (tile, options, to) => {
    const room = lesson(options);
    expect(room.play(room.place(room.pupil, tile), false).player.tile).toBe(to);
  });

  test('a miss elsewhere costs a pause, which cannot be skipped', () => {
    const room = lesson();
    room.answer(room.place(room.pupil, 11), false);
    room.now = 4999;
    expect(room.act(room.pupil, { do: 'continue' })).toBe('Catch your breath first.');
    room.now = 5000;
    expect([room.act(room.pupil, { do: 'continue' }), room.pupil.player.tile]).toEqual([undefined, 11]);
  });

  test("the host's strikes everyone on the zone, mid-question, and shields apply", () => {
    const room = lesson({ pupils: 4, weather: 'snow' });
    const pupils = [43, 44, 44, 45].map((tile, id) =>
      room.place(room.game.pupils[id], tile, { shield: id === 2 ? 'held' : 'none' }),
    );
    const [asked] = pupils[2].steps;
    room.send({ type: 'avalanche', centre: 44 });
    room.send({ type: 'avalanche', centre: 44 });
    expect(pupils.map(({ player }) => player.tile)).toEqual([25, 25, 44, 45]);
    room.now += 60_000;
    room.act(pupils[2], { do: 'shield', use: true });
    room.goOn(pupils[2]);
    expect([pupils[2].player.tile, pupils[2].steps, asked.leftMs]).toEqual([44, [asked], 30_000]);
  });
});

describe('the shield', () => {
  const [R, W] = [true, false];
  test.each([
    [{}, [R, R, R], 'held'],
    [{}, [R, R, W, R, R], 'none'],
    [{}, [...Array(7).fill(W), R, R, R], 'held'],
    [{}, [...Array(8).fill(W), R, R, R], 'none'],
    [{ questions: questionsOf(4) }, [W, W, W, R, R, R], 'held'],
    [{ questions: questionsOf(4) }, [W, W, W, W, R, R, R], 'none'],
    [{ shieldWindow: { from: 3, to: 9 } }, [R, R, R, R], 'none'],
    [{ shieldWindow: { from: 3, to: 9 } }, [R, R, R, R, R], 'held'],
  ])('takes three in a row within its window (case %#)', (options, answers, shield) => {
    const room = lesson({ ...options, ...ONE });
    expect(room.play(room.place(room.pupil, 0), ...answers).player.shield).toBe(shield);
  });

  test.each([
    [true, 65, 'used'],
    [false, 50, 'held'],
  ])('holds an avalanche pending until its holder has chosen (use: %s)', (use, tile, shield) => {
    const room = lesson();
    const pupil = room.play(room.place(room.pupil, 65, { shield: 'held' }), false);
    expect([pupil.player.tile, pupil.steps[0].kind]).toEqual([65, 'shield']);
    room.act(pupil, { do: 'shield', use });
    expect(pupil.player).toMatchObject({ tile, shield });
  });
});

describe('the Map & Compass', () => {
  const meeting = (fields) => {
    const room = lesson({ stride: { from: 4, to: 4 }, checkpoints: [] });
    room.play(room.place(room.pupil, 8, { compassTile: 10, ...fields }), true);
    return room;
  };

  test('lies on tiles 1 to 15, clear of checkpoints and of danger in any weather, even after a change', () => {
    const tiles = overSeeds(200, { checkpoints: [3] }, (room) => {
      room.send({ type: 'options', options: { checkpoints: [3, 14] } });
      return room.pupil.player.compassTile;
    });
    expect(distinct(tiles)).toEqual([1, 2, 4, 5, 6, 7, 8, 12, 13, 15]);
  });

  test.each([
    [true, 'held'],
    [false, 'missed'],
  ])(
    'stops a climb, and its question (right: %s) starts no avalanche and touches no streak',
    (isRight, compass) => {
      const room = meeting({ compass: 'ahead' });
      expect([room.pupil.player.tile, room.pupil.steps[0].purpose]).toEqual([10, 'compass']);
      expect(room.play(room.pupil, isRight).player).toMatchObject({
        tile: 10,
        compass,
        streak: 1,
        climbQuestions: 1,
      });
    },
  );

  test('met again, gives its holder 1, and one who missed it nothing', () => {
    expect(meeting({ compass: 'held' }).pupil.player).toMatchObject({ tile: 11, compass: 'held' });
    expect(meeting({ compass: 'missed' }).pupil.player.tile).toBe(12);
  });
});

describe('the fork', () => {
  function choose(room, choice, compass = 'missed') {
    room.play(room.place(room.pupil, 31, { forkTile: 32, compass }), true);
    expect([room.pupil.player.tile, room.pupil.steps[0].kind]).toEqual([32, 'fork']);
    return room.act(room.pupil, { do: 'fork', choice }) ?? room.goOn(room.pupil) ?? room;
  }
  const lost = (compass) =>
    overSeeds(20, {}, (room) => choose(room, 'left', compass)).find((room) => room.pupil.player.tile === 32);

  test('lies on tiles 31 to 50', () => {
    expect(distinct(overSeeds(300, {}, (room) => room.pupil.player.forkTile))).toEqual(range(31, 50));
  });

  test('is safe half the time, for 4 to 8 tiles, and comes once', () => {
    const pupils = overSeeds(600, {}, (room) => choose(room, 'right').pupil.player);
    expect(distinct(pupils.map(({ tile }) => tile - 32))).toEqual([0, ...range(4, 8)]);
    expect(share(pupils.map(({ tile }) => tile > 32))).toBeCloseTo(0.5, 1);
    expect(pupils.every(({ forkTile }) => forkTile === null)).toBe(true);
  });

  test('is always safe with the Map & Compass, which it uses up', () => {
    const pupils = overSeeds(60, {}, (room) => choose(room, 'compass', 'held').pupil.player);
    expect([distinct(pupils.map(({ tile }) => tile - 32)), pupils[0].compass]).toEqual([range(4, 8), 'used']);
    expect(choose(lesson(), 'compass')).toBe('That needs the Map & Compass.');
  });

  test.each([
    ['hermit', [true, true], 32],
    ['hermit', [false], 27],
    ['hermit', [true, false], 27],
    ['forge', [true, true, true], 42],
    ['forge', [true, true, false], 17],
  ])('%s, answered %j, ends on %i whatever the checkpoints', (quest, answers, tile) => {
    const room = lost();
    room.act(room.pupil, { do: 'quest', quest });
    expect(room.play(room.pupil, ...answers)).toMatchObject({
      player: { tile, streak: 1 },
      steps: [{ purpose: 'climb' }],
    });
  });

  test('a setback stops at 0', () => {
    const room = lost();
    room.act(room.place(room.pupil, 6), { do: 'quest', quest: 'forge' });
    expect(room.play(room.pupil, false).player.tile).toBe(0);
  });

  test('the puzzle needs the Map & Compass, is within 12 moves, is checked move by move, and pays 10', () => {
    const without = lost();
    expect(without.act(without.pupil, { do: 'quest', quest: 'puzzle' })).toBe(
      'That needs the Map & Compass.',
    );
    const room = lost('held');
    room.act(room.pupil, { do: 'quest', quest: 'puzzle' });
    const { tiles } = room.pupil.steps[0];
    const stuck = range(1, 8).find((tile) => !movableTiles(tiles).includes(tile));
    expect(room.act(room.pupil, { do: 'slide', tile: stuck })).toBe('Only a tile next to the gap can slide.');
    const ways = new Map([[tiles.join(), []]]);
    for (const [board, moves] of ways) {
      if (ways.has(SOLVED.join())) break;
      const places = board.split(',').map(Number);
      for (const tile of movableTiles(places))
        if (!ways.has(slide(places, tile).join())) ways.set(slide(places, tile).join(), [...moves, tile]);
    }
    const solution = ways.get(SOLVED.join());
    expect(solution.length).toSatisfy((moves) => moves > 0 && moves <= 12);
    for (const tile of solution) room.act(room.pupil, { do: 'slide', tile });
    expect(room.pupil.player.tile).toBe(42);
  });

  test('the puzzle may be given up at no cost', () => {
    const room = lost('held');
    room.act(room.pupil, { do: 'quest', quest: 'puzzle' });
    room.act(room.pupil, { do: 'giveUp' });
    room.goOn(room.pupil);
    expect(room.pupil).toMatchObject({ player: { tile: 32 }, steps: [{ purpose: 'climb' }] });
  });
});

describe('tunnels', () => {
  const offers = (tile, leader, options = {}, count = 1500) =>
    overSeeds(count, { pupils: 2, ...ONE, ...options }, (room) => {
      room.place(room.game.pupils[1], leader);
      room.play(room.place(room.pupil, tile - 1), true);
      return room.pupil.steps[0].kind === 'tunnel' && room;
    });

  test.each([
    [0, 0.1, 8],
    [15, 0.3, 14],
    [30, 0.5, 20],
    [45, 0.5, 24],
  ])('%i behind the leader, come with chance %d and leap %i', (behind, chance, jump) => {
    const rooms = offers(52, 52 + behind);
    expect(Math.abs(share(rooms) - chance)).toBeLessThan(0.03);
    const room = rooms.find(Boolean);
    room.act(room.pupil, { do: 'tunnel', enter: true });
    expect(room.play(room.pupil, true).player.tile).toBe(52 + jump);
  });

  test('open from tile 51 to 70 unless the window is moved, and stop at the summit', () => {
    expect([50, 51, 70, 71].map((tile) => offers(tile, 100, {}, 30).some(Boolean))).toEqual([
      false,
      true,
      true,
      false,
    ]);
    expect(
      offers(95, 100, { tunnelWindow: { from: 90, to: 99 } }, 60).find(Boolean).pupil.player.tunnelJump,
    ).toBe(5);
  });

  test('cost nothing when declined or missed, even on a danger tile, and come at most three times', () => {
    const room = offers(52, 100, {}, 30).find(Boolean);
    room.act(room.pupil, { do: 'tunnel', enter: true });
    expect(room.play(room.pupil, false).player).toMatchObject({ tile: 52, streak: 1 });
    for (let round = 0; round < 60; round++) {
      room.play(room.place(room.pupil, 52), true);
      if (room.pupil.steps[0].kind === 'tunnel') room.act(room.pupil, { do: 'tunnel', enter: false });
    }
    expect(room.events.filter(({ type }) => type === 'tunnelOffered')).toHaveLength(3);
  });
});
