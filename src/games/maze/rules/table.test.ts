import fc from 'fast-check';
import { pack } from 'msgpackr';
import { expect, test } from 'vitest';
import { winningRoute } from '../../../../test/support/maze-routes.js';
import { newClient, receive } from './client.ts';
import { dealMaze, hashOfSeed } from './deal.ts';
import { newMatch } from './match.ts';
import { packView, parseClientMessage, unpackView } from './protocol.ts';
import { act, isClosed, newTable, tableWakeTime, wake } from './table.ts';
import { findFault } from './verify.ts';
import { viewOf } from './view.ts';

const START = 3000;
const route = winningRoute(dealMaze('7'));
const types = (messages) => messages.map(([type]) => type);

function seated(seed = 7) {
  let next = seed;
  const table = newTable('CODE', () => String(next++));
  const lobby = act(table, 0, ['sit', 'One'], 0);
  return { table, lobby, opening: act(table, 1, ['sit', 'Two'], 0) };
}

test('the lobby waits for a second player, then commits to the seed and counts down', () => {
  const { lobby, opening } = seated();
  expect(lobby).toEqual([[['lobby', 'CODE', 0, 'One', null]], []]);
  expect(opening[1]).toEqual([
    ['lobby', 'CODE', 1, 'Two', 'One'],
    ['start', hashOfSeed('7'), START],
    opening[0][2],
  ]);
});

function withMakerAway() {
  const table = newTable('CODE', () => '7');
  act(table, 0, ['sit', 'One'], 0);
  act(table, 0, ['drop'], 0);
  return { table, greeting: act(table, 1, ['sit', 'Two'], 0)[1] };
}

test("a match waits for the room's maker, and starts when they come back", () => {
  const { table, greeting } = withMakerAway();
  expect(greeting).toEqual([['lobby', 'CODE', 1, 'Two', 'One'], ['wait']]);
  expect([wake(table, 120_000), table.match]).toEqual([[[], []], null]);
  const [makers, guests] = act(table, 0, ['return'], 120_000);
  expect(types(makers)).toEqual(['lobby', 'start', 'v']);
  expect(guests).toEqual([['start', hashOfSeed('7'), START], makers[2]]);
  expect(tableWakeTime(table)).toBeUndefined();
});

test('it waits for a guest who drops meanwhile, and never starts with one who has left', () => {
  const [dropped, left] = [withMakerAway().table, withMakerAway().table];
  act(dropped, 1, ['drop'], 1);
  expect(types(act(dropped, 0, ['return'], 2)[0])).toEqual(['lobby', 'wait']);
  expect(types(act(dropped, 1, ['return'], 3)[0])).toEqual(['start', 'v']);
  act(left, 1, ['leave'], 1);
  expect([types(act(left, 0, ['return'], 2)[0]), left.match]).toEqual([['lobby', 'left'], null]);
});

test('both players see the very same puzzle, and their draw verifies', () => {
  const { table } = seated();
  const views = [[], []];
  route.forEach((direction, step) => {
    const now = START + step * 150;
    for (const seat of [0, 1]) act(table, seat, ['m', step + 1, direction], now);
    for (const seat of [0, 1]) views[seat].push(packView(viewOf(table.match, seat)));
  });
  expect(views[1]).toEqual(views[0]);
  expect(table.record.result.reason).toBe('draw');
  expect(findFault(table.record)).toBeUndefined();
});

const cell = fc.tuple(fc.nat(31), fc.nat(31));

test("nothing that is unseen changes a player's messages by a byte, or their times", () => {
  const directions = fc.array(fc.nat(3), { minLength: 20, maxLength: 60 });
  const otherWorld = fc.record({ salt: fc.nat(14), spots: fc.array(cell, { minLength: 30, maxLength: 30 }) });

  /** Returns what `seat` was sent, and everywhere that it stood. */
  function playOut(table, seat, own, rivals) {
    const sent = [act(table, seat, ['return'], 0)[seat]];
    const stands = [table.match.racers[seat].at];
    own.forEach((direction, step) => {
      const now = START + step * 150;
      sent.push(act(table, seat, ['m', step + 1, direction], now)[seat]);
      if (step < rivals.length) sent.push(act(table, 1 - seat, ['m', step + 1, rivals[step]], now + 9)[seat]);
      else sent.push([]);
      stands.push(table.match.racers[seat].at);
    });
    return { sent: JSON.stringify(sent), stands };
  }

  fc.assert(
    fc.property(
      fc.nat(999),
      fc.nat(1),
      fc.boolean(),
      directions,
      directions,
      otherWorld,
      (seed, seat, isWide, own, rivals, world) => {
        const [real, changed] = [seated(seed).table, seated(seed).table];
        for (const { match } of [real, changed]) match.racers[seat].wideMoves = isWide ? 99 : 0;
        const { sent, stands } = playOut(real, seat, own, []);
        const { match } = changed;
        const { maze } = match;
        fc.pre(!real.match.racers[seat].hasCompass && real.match.artifacts.length === 2);
        const reach = isWide ? 5.5 : 3.5;
        const isSeen = ([x, y], extra = 0) =>
          stands.some((at) => Math.hypot(at[0] - x, at[1] - y) <= reach + extra);
        const hidden = world.spots.filter((spot) => !isSeen(spot));
        const moved = (at) => (isSeen(at) ? at : (hidden.pop() ?? at));

        maze.cells.forEach((sides, index) => {
          if (!isSeen([index % 32, index >> 5]))
            maze.cells[index] = sides ^ (1 + ((index + world.salt) % 15));
        });
        for (const places of maze.players)
          for (const name of ['key', 'exit', 'compass']) places[name] = moved(places[name]);
        maze.landmarks = maze.landmarks.map(moved);
        match.artifacts = match.artifacts.map(moved);
        // The rival wanders only as far as cannot bring them into sight, or out of the maze.
        const rival = match.racers[1 - seat];
        const isFar = !isSeen(rival.at, 3) && rival.at.every((part) => part > 2 && part < 29);
        expect(playOut(changed, seat, own, isFar ? rivals.slice(0, 3) : []).sent).toBe(sent);
      },
    ),
    { numRuns: 150 },
  );
});

test("whatever both do, each player's messages add up to their whole view", () => {
  const turn = fc.tuple(fc.nat(1), fc.nat(3), fc.nat(200));
  fc.assert(
    fc.property(fc.nat(99), fc.array(turn, { minLength: 80, maxLength: 80 }), (seed, turns) => {
      const { table } = seated(seed);
      const { racers, maze } = table.match;
      // Together, and beside something that either can take.
      for (const racer of racers) racer.at = maze.artifacts[0];
      const clients = [newClient(), newClient()];
      const hear = (mail) => {
        for (const seat of [0, 1]) for (const message of mail[seat]) receive(clients[seat], message, 0);
      };
      for (const seat of [0, 1]) hear(act(table, seat, ['return'], 0));
      let now = START;
      turns.forEach(([seat, direction, waitMs], step) => {
        now += waitMs;
        hear(act(table, seat, ['m', step + 1, direction], now));
        expect(clients.map(({ view }) => view)).toEqual([0, 1].map((each) => viewOf(table.match, each)));
      });
    }),
    { numRuns: 20 },
  );
});

test('a view gives no true position, and the rival only within 3.5 cells', () => {
  const match = newMatch(dealMaze('7'), 0);
  const [x, y] = match.racers[1].at;
  const rivalSeenAt = (dx, dy) => {
    match.racers[0].at = [x + dx, y + dy];
    return viewOf(match, 1).things.find(({ kind }) => kind === 'rival')?.at;
  };
  expect(viewOf(match, 1).at).toEqual([0, 0]);
  expect([rivalSeenAt(3, 1), rivalSeenAt(2, 2), rivalSeenAt(3, 2), rivalSeenAt(4, 0)]).toEqual([
    [-3, -1],
    [-2, -2],
    undefined,
    undefined,
  ]);
});

test('a move at wide sight, with the rival moving in view, costs a player at most 150 bytes', () => {
  const FRAMING_BYTES = 8;
  const { table } = seated();
  const { racers } = table.match;
  racers[1].at = racers[0].at;
  racers[0].hasCompass = true;
  const costs = route.slice(0, -1).map((direction, step) => {
    racers[0].wideMoves = 10;
    const now = START + step * 150;
    const sent = [
      ...act(table, 0, ['m', 60_000 + step, direction], now)[0],
      ...act(table, 1, ['m', step, direction ^ 2], now + 1)[0],
    ];
    expect(types(sent)).toEqual(['v', 't']);
    return sent.reduce((bytes, message) => bytes + pack(message).length + FRAMING_BYTES, 0);
  });
  expect(Math.max(...costs)).toBeLessThanOrEqual(150);
});

test('every view survives packing', () => {
  const match = newMatch(dealMaze('7'), 0);
  fc.assert(
    fc.property(cell, cell, fc.nat(1), fc.nat(1), fc.boolean(), (at, rivalAt, seat, wideMoves, has) => {
      Object.assign(match.racers[seat], { at, wideMoves, hasKey: has, hasCompass: has });
      match.racers[1 - seat].at = rivalAt;
      const view = viewOf(match, seat);
      expect(unpackView(packView(view))).toEqual(view);
    }),
  );
});

test('a player who comes back is told everything again, and the rival is told of both', () => {
  const { table } = seated();
  act(table, 0, ['m', 41, route[0]], START);
  expect(act(table, 0, ['drop'], 5000)).toEqual([[], [['away', 60_000]]]);
  const [own, rivals] = act(table, 0, ['return'], 9000);
  expect([types(own), own[1][2], own[2][1], rivals]).toEqual([
    ['lobby', 'start', 'v'],
    -6000,
    41,
    [['back']],
  ]);
  expect(tableWakeTime(table)).toBeUndefined();
});

test('a match that both have left is closed', () => {
  const { table } = seated();
  act(table, 0, ['drop'], 5000);
  act(table, 1, ['drop'], 6000);
  expect(isClosed(table)).toBe(false);
  expect(wake(table, tableWakeTime(table))).toEqual([[], []]);
  expect([isClosed(table), table.record.result.winner, findFault(table.record)]).toEqual([
    true,
    null,
    undefined,
  ]);
});

test('leaving resigns, and rules out a rematch', () => {
  const { table } = seated();
  expect(types(act(table, 1, ['leave'], 5000)[0]).sort()).toEqual(['end', 'left']);
  expect(table.record.result).toEqual({ winner: 0, reason: 'resigned', atMs: 2000 });
  act(table, 1, ['rematch'], 5000);
  expect(act(table, 0, ['rematch'], 5000)[0]).toEqual([['rematch', true, false]]);
});

test('a rematch needs a result and both players, and has a fresh seed', () => {
  const { table } = seated();
  expect(act(table, 0, ['rematch'], 4000)).toEqual([[], []]);
  act(table, 0, ['resign'], 5000);
  expect(act(table, 1, ['rematch'], 6000)).toEqual([[['rematch', false, true]], [['rematch', true, false]]]);
  expect(act(table, 0, ['rematch'], 7000)[1]).toEqual([
    ['start', hashOfSeed('8'), START],
    expect.arrayContaining(['v']),
  ]);
});

test.each([
  [null],
  ['m'],
  [['m', 1]],
  [['m', 1, 4]],
  [['m', -1, 0]],
  [['m', 0.5, 0]],
  [['resign', 1]],
  [['sit', 'x']],
  [['leave']],
])('%j is not a message that a client may send', (data) => expect(parseClientMessage(data)).toBeUndefined());
