import { expect, inject, onTestFinished, test } from 'vitest';
import { asHost, HOST_KEY, newGame, openBoard, openPhone } from '../support/classroom.js';
import { expectOneSentence, gauntlet } from '../support/command.js';
import { databaseOn } from '../support/databases.js';
import { startServer } from '../support/served.js';
import { query, startPooler } from '../support/services.js';

test.for(['session', 'transaction'])(
  'a lesson runs through PgBouncer in %s mode, and leaves no lock',
  async (mode) => {
    const database = await databaseOn(inject('postgres'), `pooled_by_${mode}`);
    const pooler = await startPooler(database, mode);
    onTestFinished(pooler.stop);
    const first = await startServer([], { DATABASE_URL: pooler.url, GAUNTLET_HOST_KEY: HOST_KEY });
    const game = await newGame(first.url);
    const [board, phone] = [
      await openBoard(first.url, game.code),
      await openPhone(first.url, game.code, { name: 'Ada' }),
    ];
    board.send({ type: 'start' });
    await phone.act(true);
    for (const link of [board, phone]) link.close();

    const server = await first.crashAndRestart();
    onTestFinished(server.stop);
    expect((await asHost(server.url, `games/${game.id}/report`)).pupils).toMatchObject([{ right: 1 }]);
    const locks = `select from pg_locks join pg_database on oid = database where locktype = 'advisory' and datname = current_database()`;
    expect(await query(database, locks)).toEqual([]);
  },
);

test('a second lone server on one folder is refused on PostgreSQL too', async () => {
  const server = await startServer();
  onTestFinished(server.stop);
  expectOneSentence(await gauntlet(server.home, 'serve', '--port', '0'), 2, server.url);
});
