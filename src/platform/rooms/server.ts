import type { Server as HttpServer, IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { matchMaker, Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { Router } from 'express';
import * as say from '../../messages/compiled/codes/rooms.ts';
import { ownId, type Peers } from '../cluster/peers.ts';
import { RELAYED, relay } from '../cluster/relay.ts';
import { HttpRefusal, jsonBody, limitByAddress } from '../http/middleware.ts';
import { LIMITS } from '../limits.ts';
import { gauge } from '../monitoring.ts';
import type { RoomGame } from './game.ts';
import { allowHalls } from './hall.ts';
import { Lobby } from './lobby.ts';
import { screenedSocket } from './screened-socket.ts';
import { type RoomSetup, SeatedRoom } from './seated-room.ts';
import { SEAT_REQUEST, seatPath } from './wire.ts';

export interface Rooms {
  readonly routes: Router;
  /** Whether a match is going on that stopping would void. */
  isBusy(): boolean;
  /** Tells every player that the server has stopped. */
  close(): Promise<void>;
}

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

const isForAnother = (request: IncomingMessage) =>
  seatNamedBy(request).process !== ownId() && !request.headers[RELAYED];

/** Returns the sockets that are being passed on. */
function relayForPeers(http: HttpServer, peers: Peers): Set<Socket> {
  const relayed = new Set<Socket>();
  http.on('upgrade', async (request: IncomingMessage, client: Socket) => {
    if (!isForAnother(request)) return;
    relayed.add(client.on('error', () => {}).on('close', () => relayed.delete(client)));
    const owner = await peers.endpointOf(seatNamedBy(request).process).catch(() => undefined);
    if (owner) relay(request, client, owner);
    else client.end('HTTP/1.1 401 Unauthorized\r\nConnection: close\r\n\r\n', () => client.destroy());
  });
  return relayed;
}

/** Colyseus keeps its rooms in module state, so a process can do this once at a time. */
export async function openRooms(
  http: HttpServer,
  games: readonly RoomGame[],
  { clock, onFault, peers }: Omit<RoomSetup, 'game'> & { readonly peers: Peers },
): Promise<Rooms> {
  const transport = new WebSocketTransport({
    noServer: true,
    WebSocket: screenedSocket(clock),
    verifyClient: hasSeat,
    // An option of ws that its types lack.
    ...{ closeTimeout: LIMITS.pingMs },
    maxPayload: LIMITS.messageBytes,
    pingInterval: 0,
  }).attachToServer(http, { filter: (request) => !isForAnother(request) });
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
  const relayed = relayForPeers(http, peers);
  const lobby = new Lobby(clock, peers);
  const routes = Router();
  const checks = [limitByAddress(LIMITS.seatRequestsByAddress), jsonBody(LIMITS.seatRequestBytes)];
  for (const game of games) {
    matchMaker
      .defineRoomType(game.name, SeatedRoom, { setup: { game, clock, onFault } })
      .on('dispose', (room) => lobby.forget(room.roomId));
    routes.post(`/${seatPath(game.name)}`, ...checks, async (request, response) => {
      const asked = SEAT_REQUEST.safeParse(request.body);
      if (!asked.success) throw new HttpRefusal(400, say.badRequest);
      response.json(await lobby.seat(game.name, asked.data, request.ip ?? ''));
    });
  }
  gauge('rooms', 'Duel rooms open on this process.', () => lobby.rooms.length);
  gauge('players', 'Sockets seated on this process.', () => matchMaker.stats.local.ccu);
  gauge('relayed_sockets', 'Sockets passed on to another process.', () => relayed.size);
  allowHalls();
  await matchMaker.accept();
  return {
    routes,
    isBusy: () => lobby.rooms.some((room) => room.isBusy),
    async close() {
      for (const client of relayed) client.destroy();
      // Not the server's own, which would hang up on Redis while commands are still under way.
      await matchMaker.gracefullyShutdown();
      transport.shutdown();
    },
  };
}
