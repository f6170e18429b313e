import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { matchMaker, Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { Router } from 'express';
import type { Clock } from './clock.ts';
import type { RoomGame } from './game.ts';
import { allowHalls } from './hall.ts';
import { HttpRefusal, jsonBody, limitByAddress } from './http.ts';
import { LIMITS } from './limits.ts';
import { Lobby } from './lobby.ts';
import { screenedSocket } from './screened-socket.ts';
import { type RoomSetup, SeatedRoom } from './seated-room.ts';
import { SEAT_REQUEST, seatPath } from './wire.ts';

export interface Rooms {
  readonly routes: Router;
  /** Tells every player that the server has stopped, and stops listening. */
  close(): Promise<void>;
}

/** Colyseus logs every client's mistake. Our own faults go to `onFault`. */
const SILENCE = { debug() {}, error() {}, info() {}, trace() {}, warn() {} };

/** Whatever sub-path comes before it. */
const SOCKET_PATH = /^[\w/.~%-]*\/[\w-]+\/([\w-]+)\?sessionId=([\w-]+)$/;

/** A socket with no seat waiting for it is refused before it opens. */
function hasSeat({ req }: { req: IncomingMessage }): boolean {
  const [, code = '', sessionId = ''] = req.url?.match(SOCKET_PATH) ?? [];
  const room = matchMaker.getLocalRoomById(code);
  return room instanceof Room && room.hasReservedSeat(sessionId);
}

/** Colyseus keeps its rooms in module state, so a process can do this once at a time. */
export async function openRooms(
  http: HttpServer,
  games: readonly RoomGame[],
  clock: Clock,
  onFault: RoomSetup['onFault'],
): Promise<Rooms> {
  const transport = new WebSocketTransport({
    server: http,
    WebSocket: screenedSocket(clock),
    verifyClient: hasSeat,
    // An option of ws that its types lack.
    ...{ closeTimeout: LIMITS.pingMs },
    maxPayload: LIMITS.messageBytes,
    pingInterval: LIMITS.pingMs,
    pingMaxRetries: LIMITS.missedPings,
  });
  const colyseus = new Server({ transport, logger: SILENCE, greet: false, gracefullyShutdown: false });
  const lobby = new Lobby(clock);
  const routes = Router();
  const checks = [limitByAddress(LIMITS.seatRequestsByAddress), jsonBody(LIMITS.seatRequestBytes)];
  for (const game of games) {
    matchMaker
      .defineRoomType(game.name, SeatedRoom, { setup: { game, clock, onFault } })
      .on('dispose', (room) => void lobby.forget(room.roomId));
    routes.post(`/${seatPath(game.name)}`, ...checks, async (request, response) => {
      const asked = SEAT_REQUEST.safeParse(request.body);
      if (!asked.success) throw new HttpRefusal(400, 'That is not a request for a seat.');
      response.json(await lobby.seat(game.name, asked.data, request.ip ?? ''));
    });
  }
  allowHalls();
  await matchMaker.accept();
  return { routes, close: () => colyseus.gracefullyShutdown(false) };
}
