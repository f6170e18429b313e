import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tallyOf } from '../report.ts';
import { secretSeed } from '../secret-seed.ts';
import { newBotTable, nextTime, play, runUntil, seatBot } from './bot-table.ts';
import { faultInRounds, newClient, receive, roundsOf } from './client.ts';
import { dealMaze, seedsAfter } from './deal.ts';
import { ABSENCE_MS, COUNTDOWN_MS, SPRINT } from './locked.ts';
import { move, newMatch } from './match.ts';
import { manhattan, mirrored, sidesAt } from './maze.ts';
import { DIRECTIONS, EAST, isOpen, neighbour, opposite, WEST } from './movement.ts';
import { packView } from './protocol.ts';
import { formatMatch, parseMatch } from './record-file.ts';
import { sightNow } from './sight.ts';
import { FLAME, signsFor, winsIn } from './sprint.ts';
import { newSteering } from './steering.ts';
import { botTable, simulate } from './survey.ts';
import { validate } from './validator.ts';
import { findFault } from './verify.ts';
import { needleAlong, viewOf } from './view.ts';

/** A player who stands still in seat 0, against the quickest bot. */
function idleSprint() {
  const game = newBotTable(seedsAfter('7', SPRINT), SPRINT);
  const [client, cues, sent] = [newClient(), [], []];
  let now = 0;
  function hear() {
    for (const message of game.inbox.splice(0)) {
      sent.push(message);
      cues.push(...receive(client, message, now));
    }
  }
  function act(intent) {
    play(game, 0, intent, now);
    hear();
  }
  function until(isDone) {
    while (!isDone()) {
      now = nextTime(game);
      runUntil(game, now);
      hear();
    }
    return now;
  }
  act(['sit', 'Ada']);
  seatBot(game, 1, 'master', 0);
  return { table: game.table, client, cues, sent, act, until };
}

test('any seed deals 400 mirrored cells, with the flame in the middle and each key across it', () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const { cells, artifacts, players } = dealMaze(seed, SPRINT);
      expect([cells.length, ...artifacts]).toEqual([400, [9, 9], [10, 10]]);
      expect(players[1].key).toEqual(mirrored(players[0].key, 20));
      expect(players[0].start[1] < 10).toBe(players[0].key[1] >= 10);
    }),
  );
});

test('a maze with its flame out of the middle is refused', () => {
  const maze = dealMaze('7', SPRINT);
  const moved = {
    ...maze,
    artifacts: maze.landmarks.slice(0, 2),
    landmarks: [...maze.artifacts, ...maze.landmarks.slice(2)],
  };
  expect(validate(moved).fault.code).toBe('maze.badHall');
});

test.each([
  [0, [FLAME.own, FLAME.own]],
  [1, [FLAME.own, FLAME.rival]],
])('of two who reach the flame %i ms apart, the first has it', (gap, flames) => {
  const match = newMatch(dealMaze('7', SPRINT), 0);
  [match.racers[0].at, match.racers[1].at] = [
    [10, 9],
    [9, 10],
  ];
  move(match, 0, WEST, 1, 0);
  move(match, 1, EAST, 1, gap);
  expect([0, 1].map((seat) => signsFor(match, seat).flame)).toEqual(flames);
});

test('two rounds win, each in a maze of its own that verifies, and the loser hears how the rival gets on', () => {
  const { client, cues, sent, until } = idleSprint();
  until(() => client.record);
  const rounds = roundsOf(client);
  expect([winsIn(rounds), new Set(rounds.map(({ hash }) => hash)).size]).toEqual([[0, 2], 2]);
  expect(faultInRounds(client)).toBeUndefined();
  expect(client.sprint.hashes).toEqual(rounds.map(({ hash }) => hash));
  for (const round of rounds) expect(findFault(parseMatch(formatMatch(round)).value)).toBeUndefined();
  expect([...new Set(cues.filter((cue) => /^rival.|round|end/.test(cue)))]).toEqual([
    'rivalFlame',
    'rivalKey',
    'rivalNear',
    'round',
    'end',
  ]);
  // A round's seed is told only once it is over.
  expect(JSON.stringify(sent.slice(0, -1))).not.toContain(client.record.maze.seed);
});

test('a move that was on its way as a round ended is not made in the next', () => {
  const { table, client, act, until } = idleSprint();
  until(() => table.rounds.length === 1);
  for (const direction of [0, 1, 2, 3]) act(['m', 90 + direction, direction]);
  until(() => client.record);
  expect(client.record.players[0].route).toBe('');
});

test('resigning in a break ends it all, and a rematch starts from nothing', () => {
  const { table, client, act, until } = idleSprint();
  until(() => table.rounds.length === 1);
  act(['resign']);
  expect(client.record.result).toMatchObject({ winner: 1, reason: 'resigned' });
  act(['rematch']);
  until(() => !client.record);
  expect(client.sprint.rounds).toEqual([]);
});

test('a player who comes back is told the rounds so far', () => {
  const { table, client, act, until } = idleSprint();
  act(['drop']);
  const now = until(() => table.rounds.length === 1);
  expect(table.match.racers[0].awaySince).toBe(now);
  expect(COUNTDOWN_MS + SPRINT.breakMs).toBeLessThan(ABSENCE_MS);
  act(['return']);
  expect([winsIn(roundsOf(client)), table.match.racers[0].awaySince]).toEqual([[0, 1], null]);
});

test('in the model, rivals meet in most rounds and neither seat is favoured', () => {
  const seeds = Array.from({ length: 120 }, (_, seed) => String(seed));
  const { met, rounds, roundWins } = simulate(['apprentice', 'apprentice'], seeds, SPRINT);
  expect(met).toBeGreaterThan(0.7);
  expect(Math.abs(roundWins[0] - roundWins[1])).toBeLessThan(2.5 * Math.sqrt(rounds));
});

test('the arrow leads to the middle, then to a key that has been seen, and out only with the key', () => {
  const maze = dealMaze('7', SPRINT);
  const { client, until } = idleSprint();
  until(() => client.signs?.flame === FLAME.rival);
  const [east, south] = client.sprint.middle;
  const arrowAt = (at, more) =>
    sightNow({ ...client, view: { ...client.view, at, ...more } }, newSteering(), 0).arrow;
  const beyond = (cells) => [east + 0.5, south + Math.sign(south) * (cells + 0.5)];
  expect(arrowAt([0, 0])).toEqual({ to: 'middle', way: needleAlong([east, south]) });
  expect(arrowAt(beyond(2))).toBeNull();
  expect(arrowAt(beyond(2), { needle: [16, 0] })).toBeNull();
  expect(Math.sign(arrowAt(beyond(8)).way[1])).toBe(-Math.sign(south));

  const things = [{ kind: 'key', at: beyond(4) }];
  receive(client, packView({ ...client.view, at: beyond(2), things }), 0);
  receive(client, packView({ ...client.view, things: [] }), 0);
  expect(arrowAt(beyond(2))).toEqual({ to: 'key', way: [0, 16 * Math.sign(south)] });
  expect(arrowAt(beyond(8))).toEqual({ to: 'key', way: [0, -16 * Math.sign(south)] });
  expect(arrowAt([0, 0]).to).toBe('middle');
  expect(arrowAt(beyond(4), { hasKey: true, needle: [16, 0] })).toEqual({ to: 'exit', way: [16, 0] });
  receive(client, ['start', 'the next round', 0], 0);
  expect(client.seenKey).toBeNull();

  const match = newMatch(maze, 0);
  const { key } = maze.players[0];
  const side = DIRECTIONS.find((each) => isOpen(sidesAt(maze, key), each));
  match.racers[0].at = neighbour(key, side);
  expect(viewOf(match, 0).needle).toBeNull();
  move(match, 0, opposite(side), 1, 0);
  expect(viewOf(match, 0)).toMatchObject({ hasKey: true, needle: expect.any(Array) });
});

test('no secret seed starts a round near the flame, as one chosen seed in a few does', () => {
  const awayFromFlame = ({ artifacts, players }) =>
    Math.min(...artifacts.flatMap((flame) => players.map(({ start }) => manhattan(flame, start))));
  const leastOver = (mazeOf) =>
    Math.min(...Array.from({ length: 100 }, (_, seed) => awayFromFlame(mazeOf(seed))));
  function atTable() {
    const game = newBotTable(secretSeed, SPRINT);
    for (const seat of [0, 1]) seatBot(game, seat, 'novice', 0);
    return game.table.match.maze;
  }
  expect(leastOver((seed) => dealMaze(`${seed}`, SPRINT))).toBeLessThan(4);
  expect(leastOver(atTable)).toBeGreaterThanOrEqual(7);
});

test('a loser who explored is paid for it, and one who stood still is not', () => {
  const { rounds, record } = botTable(['novice', 'master'], '7', SPRINT);
  const { figures, coins } = tallyOf([...rounds, record], 0);
  expect(figures).toEqual({ keys: 0, flames: 0, escapes: 0 });
  expect(coins).toBeGreaterThan(0);
  const { table, until } = idleSprint();
  until(() => table.record);
  expect(tallyOf([...table.rounds, table.record], 0).coins).toBe(0);
});
