import { expect, test } from 'vitest';
import { storeMatchTime } from '../../src/games/maze/room/match-times.ts';
import { closeDatabase, openDatabase } from '../../src/platform/storage/database.ts';
import { gauntlet, scratchFolder } from '../support/command.js';
import { placeFor } from '../support/databases.js';

test('the summary counts every ending, and times only the matches raced to an exit', async () => {
  const home = scratchFolder();
  const database = await openDatabase(await placeFor(home));
  const store = (reason, atMs) =>
    storeMatchTime(database, { result: { reason, atMs }, players: [{ times: [] }, { times: [] }] });
  for (const minutes of [9, 8, 7, 6, 5, 4, 3, 2, 1]) await store('exit', minutes * 60_000);
  await store('draw', 600_000);
  await store('resigned', 1000);
  await closeDatabase(database);
  expect((await gauntlet(home, 'serve', 'times')).stdout).toBe(
    '11 maze duels, by ending: exit 9, draw 1, resigned 1, absent 0, abandoned 0.\n' +
      'Raced to an exit: median 300 s, and 80% between 60 s and 540 s.\n',
  );
});
