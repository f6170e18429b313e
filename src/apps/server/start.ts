import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Router } from 'express';
import { Refusal } from '../../core/refusal.ts';
import { ALONE, type Peers } from '../../platform/cluster/peers.ts';
import { createSite, type SiteOptions } from '../../platform/http/site.ts';
import { LIMITS } from '../../platform/limits.ts';
import type { Clock } from '../../platform/rooms/clock.ts';
import type { RoomGame } from '../../platform/rooms/game.ts';
import { openRooms } from '../../platform/rooms/server.ts';

export interface ServerOptions extends SiteOptions {
  readonly port: number;
  readonly host: string;
  readonly games: readonly RoomGame[];
  readonly routes: readonly Router[];
  readonly clock: Clock;
  readonly peers?: Peers;
}

export interface RunningServer {
  readonly address: AddressInfo;
  /** Tells health checks that it is going, and resolves once no match is going on. */
  drain(): Promise<void>;
  stop(): Promise<void>;
}

/** Also the time that requests under way have to finish. */
const DRAIN_CHECK_MS = 500;

const CAUSES: Readonly<Record<string, string>> = {
  EADDRINUSE: 'the port is in use, so choose another with --port',
  EACCES: 'this user may not use that port',
  EADDRNOTAVAIL: 'this machine has no such address',
  ENOTFOUND: 'this machine has no such address',
  EAI_AGAIN: 'this machine has no such address',
};

/** It listens last, so that whatever it answers, `/healthz` included, it is ready for. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port, host, clock, onFault, peers = ALONE } = options;
  let isDraining = false;
  const http = createServer({ headersTimeout: LIMITS.arrivalMs, connectionsCheckingInterval: LIMITS.pingMs });
  http.requestTimeout = LIMITS.requestMs;
  http.maxConnections = LIMITS.connections;
  const rooms = await openRooms(http, options.games, { clock, onFault, peers });
  http.on(
    'request',
    createSite(options, [rooms.routes, ...options.routes], () => isDraining),
  );
  const closed = new Promise((resolve) => http.once('close', resolve));
  const stop = async () => {
    await rooms.close();
    http.close().closeAllConnections();
    await closed;
  };
  const drain = async () => {
    isDraining = true;
    do await sleep(DRAIN_CHECK_MS);
    while (rooms.isBusy());
  };
  await once(http.listen({ port, host, backlog: LIMITS.connections }), 'listening').catch(
    async ({ code = '' }: NodeJS.ErrnoException) => {
      await stop();
      throw new Refusal(`Cannot listen on ${host}, port ${port}: ${CAUSES[code] ?? code}.`);
    },
  );
  return { address: http.address() as AddressInfo, drain, stop };
}
