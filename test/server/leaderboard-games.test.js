import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { RUNNER_JUDGE } from '../../src/games/runner/room/judge.ts';
import { openDatabase } from '../../src/platform/storage/database.ts';
import { today } from '../../src/platform/world.ts';
import { newProfile } from '../../src/progress/profile.ts';
import { fetchBoard, fetchRun, ownEntry, postRun } from '../../src/shell/leaderboard/client.ts';
import { leaderboardRoutes } from '../../src/shell/leaderboard/server/routes.ts';
import { tableRow } from '../../src/shell/leaderboard/terminal/table.ts';
import { scratchFolder } from '../support/command.js';
import { placeFor } from '../support/databases.js';
import { dailyRun } from '../support/leaderboard.js';
import { serveGames } from '../support/rooms.js';
import { climb, STAIRS } from '../support/stairs.js';

const THREAD = `
  import { RUNNER_JUDGE } from './src/games/runner/room/judge.ts';
  import { answerPosts } from './src/shell/leaderboard/server/judge.ts';
  import { STAIRS } from './test/support/stairs.js';
  answerPosts([RUNNER_JUDGE, STAIRS]);`;

function newPlayer() {
  const host = { profile: newProfile('test'), change: (change) => (host.profile = change(host.profile)) };
  return host;
}

test('a second game gets a verified leaderboard of its own, beside the runner’s', async () => {
  const home = scratchFolder();
  const outfile = join(home, 'thread.cjs');
  await build({ stdin: { contents: THREAD, resolveDir: '.' }, outfile, bundle: true, platform: 'node' });
  const database = await openDatabase(await placeFor(home));
  onTestFinished(() => database.destroy());
  const routes = [await leaderboardRoutes(database, [RUNNER_JUDGE, STAIRS], outfile)];
  const { url } = await serveGames([], { routes });
  const [runner, stairs] = [RUNNER_JUDGE, STAIRS].map((game) => ({ game, url }));
  const [sam, bo, day] = [newPlayer(), newPlayer(), today()];
  const [run, leap] = [dailyRun(100, day), climb(day, [[1, 3]])];

  await postRun(runner, sam, 'Sam', run);
  expect(await postRun(stairs, sam, 'Sam', leap)).toMatchObject({
    players: 1,
    entry: { score: 3, leaps: 1 },
  });
  await expect(postRun(stairs, bo, 'Bo', leap)).rejects.toThrow(/already on the board, posted by Sam/);
  const forged = { ...leap, outcome: { score: 9, leaps: 1 } };
  await expect(postRun(stairs, bo, 'Bo', forged)).rejects.toMatchObject({
    coded: { code: 'leaderboard.altered' },
  });
  await expect(postRun(stairs, bo, 'Bo', run)).rejects.toThrow(/is a replay of "runner"/);
  await expect(postRun(stairs, bo, 'Bo', climb('2001-01-01', []))).rejects.toThrow(/has closed/);
  await postRun(stairs, bo, 'Bo', climb(day, [[2, 1]]));

  const [runs, climbs] = [await fetchBoard(runner, day), await fetchBoard(stairs, day)];
  expect(runs.entries).toMatchObject([{ name: 'Sam', distance: run.outcome.distance }]);
  expect(
    [undefined, ...climbs.entries].map((entry) => tableRow(STAIRS, entry, 80).trim().split(/ +/)),
  ).toEqual([
    ['#', 'Name', 'Score', 'Leaps', 'Time', 'Slowed'],
    ['1', 'Sam', '3', '1', '0:03'],
    ['2', 'Bo', '1', '0', '0:03'],
  ]);
  expect(ownEntry(RUNNER_JUDGE, sam.profile, runs)).toBe(runs.entries[0]);
  expect(ownEntry(STAIRS, sam.profile, climbs)).toBe(climbs.entries[0]);
  expect(await fetchRun(stairs, day, climbs.entries[0])).toEqual(leap);
  await expect(fetchRun(stairs, day, runs.entries[0])).rejects.toThrow(/no longer on the leaderboard/);
});

test('an entry that the first release posted is still the player’s own', () => {
  const entries = [{ id: 'a' }, { id: 'b' }];
  expect(ownEntry(RUNNER_JUDGE, { settings: { 'leaderboard.entry': 'b' } }, { entries })).toBe(entries[1]);
});
