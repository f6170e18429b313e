import { join } from 'node:path';
import { mazeGame } from '../../games/maze/room/game.ts';
import { storeMatchTime } from '../../games/maze/room/match-times.ts';
import { secretSeed } from '../../games/maze/secret-seed.ts';
import { leaderboardRoutes } from '../../games/runner/room/routes.ts';
import { hostInvitation, summitRoutes } from '../../games/summit/room/routes.ts';
import { SYSTEM_CLOCK } from '../../platform/rooms/clock.ts';
import { hostGate, loadHostKey } from '../../platform/rooms/host-key.ts';
import { closeDatabase, openDatabase } from '../../platform/storage/database.ts';
import { printLines, warn } from '../../platform/terminal/output.ts';
import { type RunningServer, type ServerOptions, startServer } from './start.ts';
import { localUrl, outsideUrls, welcome } from './welcome.ts';

type ServeOptions = Omit<ServerOptions, 'games' | 'routes' | 'clock' | 'onFault'>;

function onFault(what: string, error: unknown): void {
  warn(`${what} failed, and the server goes on: ${error instanceof Error ? error.message : String(error)}`);
}

/** Serves until it is told to stop. */
export async function serve(options: ServeOptions): Promise<void> {
  const database = await openDatabase();
  try {
    const hostKey = loadHostKey();
    const summit = summitRoutes({
      database,
      clock: SYSTEM_CLOCK,
      gate: hostGate(hostKey, options.publicUrl?.protocol === 'https:'),
      reach: () => ({ urls: outsideUrls(server.address, options.publicUrl) }),
      onFault,
    });
    const server: RunningServer = await startServer({
      ...options,
      routes: [summit, await leaderboardRoutes(database, join(import.meta.dirname, 'judge-thread.js'))],
      games: [
        mazeGame({
          nextSeed: secretSeed,
          onRecord: (record) =>
            storeMatchTime(database, record).catch((error) => onFault('Storing a match time', error)),
        }),
      ],
      clock: SYSTEM_CLOCK,
      onFault,
    });
    const signalled = new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
    await printLines([
      ...welcome(server.address, options.publicUrl),
      hostInvitation(options.publicUrl ?? localUrl(server.address), hostKey),
    ]);
    await signalled;
    await server.stop();
  } finally {
    await closeDatabase(database);
  }
  // Rather than wait for the timers of seats that were never taken up.
  process.exit();
}
