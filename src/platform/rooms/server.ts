import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { matchMaker, Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { Router } from 'express';
import * as say from '../../messages/compiled/codes/rooms.ts';
import { ownId } from '../cluster/peers.ts';
import { HttpRefusal, jsonBody, limitByAddress } from '../http/middleware.ts';
import { LIMITS } from '../limits.ts';
import { gauge } from '../monitoring.ts';
import type { RoomGame } from './game.ts';
import { Hall, UNLISTED } from './hall.ts';
import { openLobby, type RoomServices } from './lobby.ts';
import { screenedSocket } from './screened-socket.ts';
import { SEAT_REQUEST, seatPath } from './wire.ts';

/** Colyseus logs every client's mistake. Our own faults go to `onFault`. */
const SILENCE = { debug() {}, error() {}, info() {}, trace() {}, warn() {} };

/** Whatever sub-path comes before it. */
const SOCKET_PATH = /^[\w/.~%-]*\/([\w-]+)\/([\w-]+)\?sessionId=([\w-]+)$/;

function seatNamedBy({ url }: IncomingMessage) {
  const [, process = ownId(), code = '', sessionId = ''] = url?.match(SOCKET_PATH) ?? [];
  return { process, code, sessionId };
}

/** A socket with no seat waiting for it is refused before it opens. */
function hasSeat({ req }: { req: IncomingMessage }): boolean {
  const { code, sessionId } = seatNamedBy(req);
  const room = matchMaker.getLocalRoomById(code);
  return room instanceof Room && room.hasReservedSeat(sessionId);
}

/** Colyseus keeps its rooms in module state, so a process can do this once at a time. */
export async function openRooms(http: HttpServer, games: readonly RoomGame[], services: RoomServices) {
  const { clock, peers } = services;
  const transport = new WebSocketTransport({
    noServer: true,
    WebSocket: screenedSocket(clock),
    verifyClient: hasSeat,
    // An option of ws that its types lack.
    ...{ closeTimeout: LIMITS.pingMs },
    maxPayload: LIMITS.messageBytes,
    pingInterval: 0,
  }).attachToServer(http, { filter: (request) => !peers.relay(request, seatNamedBy(request).process) });
  new Server({
    transport,
    ...peers.backing,
    selectProcessIdToCreateRoom: async () => ownId(),
    logger: SILENCE,
    greet: false,
    gracefullyShutdown: false,
  });
  // The roster says who is alive.
  matchMaker.setHealthChecksEnabled(false);
  const lobby = openLobby(games, services);
  const routes = Router();
  const checks = [limitByAddress(LIMITS.seatRequestsByAddress), jsonBody(LIMITS.seatRequestBytes)];
  matchMaker.defineRoomType(UNLISTED, Hall);
  for (const game of games) {
    matchMaker.defineRoomType(game.name, Hall);
    routes.post(`/${seatPath(game.name)}`, ...checks, async (request, response) => {
      const asked = SEAT_REQUEST.safeParse(request.body);
      if (!asked.success) throw new HttpRefusal(400, say.badRequest);
      response.json(await lobby.seat(game.name, asked.data, request.ip ?? ''));
    });
  }
  gauge('rooms', 'Duel rooms open on this process.', () => lobby.rooms().length);
  gauge('players', 'Sockets seated on this process.', () => matchMaker.stats.local.ccu);
  gauge('relayed_sockets', 'Sockets passed on to another process.', () => peers.relayed.size);
  await matchMaker.accept();
  return {
    routes,
    /** Whether a match is going on that stopping would void. */
    isBusy: () => lobby.rooms().some((room) => room.isBusy),
    async close() {
      // Not the server's own, which would hang up on Redis while commands are still under way.
      await matchMaker.gracefullyShutdown();
      transport.shutdown();
    },
  };
}
