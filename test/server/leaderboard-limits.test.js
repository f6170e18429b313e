// What needs another time of day, or a full board: the judge and the real database, with no HTTP between.

import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { formatReplay } from '../../src/core/replay-file.ts';
import { RUNNER_JUDGE } from '../../src/games/runner/room/judge.ts';
import { openDatabase } from '../../src/platform/storage/database.ts';
import { MIGRATIONS } from '../../src/platform/storage/migrations.ts';
import { verify } from '../../src/shell/leaderboard/server/judge.ts';
import { enterScore, entriesOf, forgetOldDays } from '../../src/shell/leaderboard/server/scores.ts';
import { scratchFolder } from '../support/command.js';
import { placeFor } from '../support/databases.js';
import { dailyRun } from '../support/leaderboard.js';

const DAY = '2026-03-01';

test('a day opens at midnight, and closes an hour after a run begun before the next could have ended', () => {
  const run = dailyRun(400, DAY);
  const at = (nowMs, pace = 100) =>
    verify(RUNNER_JUDGE, { body: Buffer.from(formatReplay(run)), player: 'a', pace, nowMs }).day;
  expect(() => at(Date.parse(DAY) - 1)).toThrow(/still 2026-02-28/);
  expect(at(Date.parse(DAY))).toBe(DAY);
  const closing = Date.parse('2026-03-02T01:00Z') + run.ticks * 16;
  expect(at(closing)).toBe(DAY);
  expect(() => at(closing + 1)).toThrow(/has closed/);
  expect(at(closing + run.ticks * 16, 50)).toBe(DAY);
});

async function emptyDatabase() {
  const database = await openDatabase(await placeFor(scratchFolder()));
  onTestFinished(() => database.destroy());
  return database;
}

function scoreOf(score, { day = DAY, bytes = 1 } = {}) {
  const name = `Runner ${score}`;
  const figures = { game: 'runner', score, figures: '{}', ticks: 1, pace: 100 };
  return { ...figures, day, name, player: name, trail: name, posted_at: day, replay: Buffer.alloc(bytes) };
}

const scoresOn = async (database, day = DAY) =>
  (await entriesOf(database, { game: 'runner', day })).map(({ score }) => score);

test('a full day drops its last place for a better score, and refuses a worse one', async () => {
  const database = await emptyDatabase();
  const rows = Array.from({ length: 1000 }, (_, n) => ({
    ...scoreOf(n + 10),
    id: `${n}`,
    folded_name: `${n}`,
    replay_bytes: 1,
  }));
  await database.insertInto('scores').values(rows).execute();
  await expect(enterScore(database, scoreOf(5))).rejects.toThrow(/is full/);
  expect(await enterScore(database, scoreOf(5000))).toMatchObject({ players: 1000, entry: { rank: 1 } });
  expect((await scoresOn(database)).slice(998)).toEqual([12, 11]);
});

test('a tie goes to the faster game, then to the earlier post', async () => {
  const database = await emptyDatabase();
  const ranks = [];
  for (const [name, pace] of [
    ['a', 70],
    ['b', 100],
    ['c', 100],
    ['d', 50],
  ]) {
    const score = {
      ...scoreOf(7),
      name,
      player: name,
      trail: name,
      pace,
      posted_at: `${DAY}T0${ranks.length}`,
    };
    ranks.push((await enterScore(database, score)).entry.rank);
  }
  expect(ranks).toEqual([1, 1, 2, 4]);
  expect((await entriesOf(database, { game: 'runner', day: DAY })).map(({ name }) => name)).toEqual([
    'b',
    'c',
    'a',
    'd',
  ]);
});

test('whatever is posted, a placing agrees with the list, and a refusal changes nothing', async () => {
  const database = await emptyDatabase();
  const few = fc.constantFrom('a', 'b', 'c', 'd');
  const post = fc.record({
    player: few,
    name: few,
    trail: few,
    score: fc.nat(5),
    pace: fc.constantFrom(50, 100),
  });
  let games = 0;
  const agrees = async (posts) => {
    const day = { game: `game ${games++}`, day: DAY };
    const held = new Map();
    for (const sent of posts) {
      const before = await entriesOf(database, day);
      const placing = await enterScore(database, { ...scoreOf(0), ...day, ...sent }).catch((error) => error);
      const after = await entriesOf(database, day);
      const improved = sent.score > (held.get(sent.player)?.score ?? -1);
      const rivals = [...held.values()].filter(({ player }) => player !== sent.player);
      if (improved && rivals.some(({ name, trail }) => name === sent.name || trail === sent.trail)) {
        expect([placing.status, after]).toEqual([409, before]);
        continue;
      }
      if (improved) held.set(sent.player, sent);
      const { name, score } = held.get(sent.player);
      const entry = after.find((listed) => listed.name === name && listed.score === score);
      expect(placing).toEqual({ date: DAY, improved, entry, players: held.size });
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(post), agrees), { numRuns: 30 });
});

test("a day's replays are bounded in size, and days in number", async () => {
  const database = await emptyDatabase();
  for (const score of [1, 2, 3]) await enterScore(database, scoreOf(score, { bytes: 11_000_000 }));
  await enterScore(database, scoreOf(9, { day: '2026-02-28' }));
  await forgetOldDays(database, '2026-03-30');
  expect([await scoresOn(database), await scoresOn(database, '2026-02-28')]).toEqual([[3, 2], []]);
});

test('of scores that are posted at once under one name, one is taken and the rest are told why not', async () => {
  const database = await emptyDatabase();
  const posts = [1, 2, 3, 4].map((score) => enterScore(database, { ...scoreOf(score), name: 'Sam' }));
  const refusals = (await Promise.allSettled(posts)).flatMap(({ reason }) => reason?.message ?? []);
  expect(refusals).toEqual(Array(3).fill(expect.stringContaining('has the name Sam')));
});

test("the first release's table becomes the runner's scores", async () => {
  const database = await emptyDatabase();
  await database.schema.dropTable('scores').execute();
  await MIGRATIONS['002-runner-scores'].up(database);
  const { game, figures: _, ...score } = scoreOf(7);
  const row = { ...score, id: 'a', folded_name: 'a', distance: 5, coins: 2, replay_bytes: 1 };
  await database.insertInto('runner_scores').values(row).execute();
  await MIGRATIONS['007-scores'].up(database);
  expect(await entriesOf(database, { game, day: DAY })).toEqual([
    { rank: 1, id: 'a', name: 'Runner 7', score: 7, distance: 5, coins: 2, ticks: 1, pace: 100 },
  ]);
});
