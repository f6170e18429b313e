import { once } from 'node:events';
import { closeSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { openTeachers } from '../../classroom/server/teachers.ts';
import { mazeGame } from '../../games/maze/room/game.ts';
import { storeMatchTime } from '../../games/maze/room/match-times.ts';
import { SPRINT } from '../../games/maze/rules/locked.ts';
import { secretSeed } from '../../games/maze/secret-seed.ts';
import { hostInvitation, hostPage, summitRoutes } from '../../games/summit/room/routes.ts';
import { openMembership } from '../../platform/cluster/membership.ts';
import type { Endpoint } from '../../platform/cluster/peers.ts';
import { localUrl, outsideUrls, welcome } from '../../platform/http/addresses.ts';
import { hostGate, loadHostKey } from '../../platform/http/host-key.ts';
import { type LogFormat, metricsRoutes, openWatch } from '../../platform/monitoring.ts';
import { openPage } from '../../platform/open-page.ts';
import { SYSTEM_CLOCK } from '../../platform/rooms/clock.ts';
import { serviceUrl } from '../../platform/service-url.ts';
import { closeDatabase, databasePlace } from '../../platform/storage/database.ts';
import { printLines } from '../../platform/terminal/output.ts';
import { leaderboardRoutes } from '../../shell/leaderboard/server/routes.ts';
import { JUDGES } from './judges.ts';
import { type RunningServer, type ServerOptions, startServer } from './start.ts';

export interface ServeOptions
  extends Omit<ServerOptions, 'games' | 'routes' | 'clock' | 'onFault' | 'peers'> {
  readonly desktop?: boolean;
  readonly log?: LogFormat;
  readonly advertise?: Partial<Endpoint>;
  readonly drainSeconds: number;
}

/** With Redis or the database away, a tidy stop would never end. */
const STOP_MS = 5000;

/**
 * Much outlives a collection while a crowd joins, so V8 would from then on put each message's buffers among the
 * long-lived objects, where they pile up.
 */
const keepMessagesYoung = () => setFlagsFromString('--no-allocation-site-pretenuring');

/** Each call resolves on the next request to stop. */
function watchSignals(): () => Promise<void> {
  let onSignal = () => {};
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => onSignal());
  process.once('SIGHUP', () => {
    // Its terminal has closed: the log cannot be written, and Node would abort in resetting it on the way out.
    process.stderr.on('error', () => {});
    process.on('exit', () => [0, 1, 2].map((stream) => closeSync(stream)));
  });
  return () => new Promise((resolve) => (onSignal = resolve));
}

/** Serves until it is told to stop. */
export async function serve(options: ServeOptions): Promise<void> {
  const desktop = options.desktop ? await import('./desktop.ts') : undefined;
  const state = await desktop?.prepareDesktop(options.port, options.host);
  if (state === 'running') return;
  let { port } = options;
  const place = databasePlace();
  const redis = serviceUrl('REDIS_URL', ['redis', 'rediss']);
  const watch = await openWatch(options.log ?? (redis ? 'json' : 'text'));
  const peers = await openMembership(place, redis, watch);
  const { database } = peers;
  try {
    const hostKey = await loadHostKey(place instanceof URL ? database : undefined);
    const isHttps = options.publicUrl?.protocol === 'https:';
    const gate = hostGate(hostKey, isHttps, openTeachers(database).withKey);
    const reach = () => ({
      urls: outsideUrls(server.address, options.publicUrl),
      ...(options.only && { joinPath: '' }),
      ...(desktop && { isDesktop: true }),
    });
    const maze = mazeGame({
      nextSeed: secretSeed,
      onRecord: (record) =>
        storeMatchTime(database, record).catch((error) => watch.fault('Storing a match time', error)),
    });
    const fromPage = new AbortController();
    const server: RunningServer = await startServer({
      ...options,
      routes: [
        ...(desktop ? [desktop.desktopRoutes(gate, () => fromPage.abort())] : []),
        summitRoutes({ database, clock: SYSTEM_CLOCK, gate, reach, watch, peers }),
        ...(options.only
          ? []
          : [await leaderboardRoutes(database, JUDGES, join(import.meta.dirname, 'judge-thread.js'))]),
        metricsRoutes(hostGate(hostKey, isHttps)),
      ],
      games: options.only ? [] : [maze, mazeGame({ nextSeed: secretSeed, variant: SPRINT, onRecord() {} })],
      clock: SYSTEM_CLOCK,
      onFault: watch.fault,
      peers,
    });
    await peers.join(server.address, options.advertise);
    keepMessagesYoung();
    const nextSignal = watchSignals();
    const signalled = Promise.race([nextSignal(), once(fromPage.signal, 'abort')]);
    ({ port } = server.address);
    watch.note('listening', { url: localUrl(server.address) });
    await printLines([
      ...welcome(server.address, options.publicUrl),
      hostInvitation(options.publicUrl ?? localUrl(server.address), hostKey),
      ...(desktop ? ['Leave this window open. Stop Gauntlet from its page, or by closing this window.'] : []),
    ]);
    if (state === 'ready') openPage(hostPage(localUrl(server.address), hostKey));
    await signalled;
    if (peers.drain) {
      watch.note('draining');
      peers.drain();
      await Promise.race([server.drain(), sleep(options.drainSeconds * 1000), nextSignal()]);
    }
    await Promise.race([Promise.all([peers.leave?.(), server.stop()]), sleep(STOP_MS)]);
    watch.note('stopped');
  } catch (error) {
    peers.disconnect?.();
    throw error;
  } finally {
    await Promise.race([closeDatabase(database), sleep(STOP_MS, undefined, { ref: false })]);
  }
  desktop?.startAgainToRestore(port);
  // Rather than wait for the timers of seats that were never taken up.
  process.exit();
}
