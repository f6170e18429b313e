import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Router } from 'express';
import { Refusal } from '../../core/refusal.ts';
import type { Clock } from '../../platform/rooms/clock.ts';
import type { RoomGame } from '../../platform/rooms/game.ts';
import { LIMITS } from '../../platform/rooms/limits.ts';
import { openRooms } from '../../platform/rooms/server.ts';
import { createSite, type SiteOptions } from './site.ts';

export interface ServerOptions extends SiteOptions {
  readonly port: number;
  readonly host: string;
  readonly games: readonly RoomGame[];
  readonly routes: readonly Router[];
  readonly clock: Clock;
}

export interface RunningServer {
  readonly address: AddressInfo;
  stop(): Promise<void>;
}

const CAUSES: Readonly<Record<string, string>> = {
  EADDRINUSE: 'the port is in use, so choose another with --port',
  EACCES: 'this user may not use that port',
  EADDRNOTAVAIL: 'this machine has no such address',
  ENOTFOUND: 'this machine has no such address',
  EAI_AGAIN: 'this machine has no such address',
};

/** It listens last, so that whatever it answers, `/healthz` included, it is ready for. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port, host } = options;
  const http = createServer({ headersTimeout: LIMITS.arrivalMs, connectionsCheckingInterval: LIMITS.pingMs });
  http.requestTimeout = LIMITS.requestMs;
  http.maxConnections = LIMITS.connections;
  const rooms = await openRooms(http, options.games, options.clock, options.onFault);
  http.on('request', createSite(options, [rooms.routes, ...options.routes]));
  const closed = new Promise((resolve) => http.once('close', resolve));
  const stop = async () => {
    await rooms.close();
    http.closeAllConnections();
    await closed;
  };
  await once(http.listen({ port, host, backlog: LIMITS.connections }), 'listening').catch(
    async ({ code = '' }: NodeJS.ErrnoException) => {
      await stop();
      throw new Refusal(`Cannot listen on ${host}, port ${port}: ${CAUSES[code] ?? code}.`);
    },
  );
  return { address: http.address() as AddressInfo, stop };
}
