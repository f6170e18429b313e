import { chmodSync, mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../test/support/command.js';
import { courseOf, plannedGame, playGame } from '../../test/support/runs.js';
import { REPLAY_FILE } from '../core/replay-file.ts';
import { RUNNER_CHALLENGE } from '../games/runner/cabinet.ts';
import { LATE_RULES } from '../games/runner/late-rules.ts';
import { replayOf } from '../games/runner/rules/recording.ts';
import { dealSetup } from '../games/runner/rules/run.ts';
import { fileShelf } from '../platform/storage/file-shelf.ts';
import { fileStore } from '../platform/storage/file-store.ts';
import { bookingOf } from './booking.ts';
import { Host } from './host.ts';
import { profileCodec } from './profile-codec.ts';
import { bestRuns } from './runs/best-runs.ts';

const WIN = { gameType: 'dino_run', mode: 'novice', result: 'win', score: 15, playedMs: 0 };

const open = (home, booking = () => bookingOf([RUNNER_CHALLENGE])) =>
  Host.open(
    fileStore(join(home, 'profile'), profileCodec([RUNNER_CHALLENGE])),
    fileShelf(join(home, 'replays'), REPLAY_FILE),
    booking,
  );

const runsOn = (shelf) => bestRuns({ ...LATE_RULES, shelfPrefix: '' }, shelf);

test('games at once lose no result, and one challenge pays once', async () => {
  const home = scratchFolder();
  const hosts = await Promise.all(Array.from({ length: 6 }, () => open(home)));
  const news = await Promise.all(hosts.flatMap((host) => [host.report(WIN), host.report(WIN)]));
  const { profile } = await open(home);
  expect([profile.records['dino_run/novice'].wins, profile.xp]).toEqual([12, 50]);
  expect(news.flat().filter(({ text }) => text === '+50% level XP')).toHaveLength(1);
  expect(readdirSync(home).sort()).toEqual(['profile.backup.json', 'profile.json']);
});

test('a result that could not be saved is kept, told, and saved with the next', async () => {
  const home = scratchFolder();
  const host = await open(home);
  chmodSync(home, 0o555);
  await host.report(WIN);
  chmodSync(home, 0o755);
  expect([host.isSaved, host.profile.xp, host.notice]).toEqual([
    false,
    50,
    expect.stringContaining('read-only'),
  ]);
  await host.report(WIN);
  expect([host.isSaved, (await open(home)).profile.records['dino_run/novice'].wins]).toEqual([true, 2]);
});

test('a result whose booking cannot be fetched is told, and booked with the next', async () => {
  const home = scratchFolder();
  const fetches = [() => Promise.reject(new Error('offline')), async () => bookingOf([RUNNER_CHALLENGE])];
  const host = await open(home, () => fetches.shift()());
  expect([await host.report(WIN), host.isSaved]).toEqual([
    [{ tone: 'note', text: 'This result is not saved.' }],
    false,
  ]);
  await host.report(WIN);
  expect([host.isSaved, (await open(home)).profile.records['dino_run/novice'].wins]).toEqual([true, 2]);
});

test('a result is booked once when only the backup cannot be written', async () => {
  const home = scratchFolder();
  const host = await open(home);
  await host.report(WIN);
  rmSync(join(home, 'profile.backup.json'));
  mkdirSync(join(home, 'profile.backup.json'));
  await host.report(WIN);
  await host.report(WIN);
  expect([host.notice, (await open(home)).profile.records['dino_run/novice'].wins]).toEqual([
    expect.stringContaining('is saved, but its backup is not'),
    3,
  ]);
});

test("an import that cannot be saved shows none of the stored profile's runs, and is saved later", async () => {
  const home = scratchFolder();
  const host = await open(home);
  await host.report(WIN);
  await host.replays.update('best-novice', () => 'mine');
  chmodSync(home, 0o555);
  await host.replace({ profile: { ...host.profile, level: 7 }, bestRuns: { 'best-master': 'theirs' } });
  await host.refresh();
  chmodSync(home, 0o755);
  expect([host.isSaved, host.profile.level, host.replays.names()]).toEqual([false, 7, ['best-master']]);
  await host.report(WIN);
  const { profile, replays } = await open(home);
  expect([host.isSaved, profile.level, replays.names()]).toEqual([true, 7, ['best-master']]);
  expect(readdirSync(home).filter((name) => name.includes('before-import'))).toHaveLength(1);
});

test('the lock of a game that was killed does not block the next', async () => {
  const home = scratchFolder();
  const lock = join(home, 'profile.json.lock');
  mkdirSync(lock);
  utimesSync(lock, new Date(Date.now() - 4500), new Date(Date.now() - 4500));
  await (await open(home)).report(WIN);
  expect((await open(home)).profile.xp).toBe(50);
});

test('the best run of a tier is kept, and one from a newer release is left alone', async () => {
  const home = scratchFolder();
  const { replays } = await open(home);
  const won = replayOf(plannedGame('novice', '1'));
  const lost = replayOf(playGame(courseOf('novice', [50, 'groundSmall']), []));
  const { keep, best } = runsOn(replays);
  for (const replay of [lost, won, lost]) await keep(replay, false);
  expect(best('novice')).toEqual(won);
  const newer = '{"format":"gauntlet-replay","version":2}';
  writeFileSync(join(home, 'replays/best-novice.json'), newer);
  await keep(won, false);
  expect(replays.read('best-novice')).toBe(newer);
});

test("a ghost is the best run on the same track, even when another track's is better", async () => {
  const { replays } = await open(scratchFolder());
  const [far, near, nearer] = [
    ['a', 600],
    ['b', 300],
    ['b', 100],
  ].map((order) => replayOf(plannedGame('daily', ...order)));
  for (const replay of [far, near, nearer]) await runsOn(replays).keep(replay, true);
  expect(['a', 'b', 'c'].map((seed) => runsOn(replays).ghostFor(dealSetup('daily', seed)))).toEqual([
    far,
    near,
    undefined,
  ]);
});
