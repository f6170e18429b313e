// Finds, opens and refuses one process's seated rooms. It stands in for Colyseus's routes, which have no limits.

import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type IRoomCache, matchMaker } from '@colyseus/core';
import pLimit from 'p-limit';
import * as say from '../../messages/compiled/codes/rooms.ts';
import type { Peers } from '../cluster/peers.ts';
import { HttpRefusal, limitGuesses } from '../http/middleware.ts';
import { LIMITS } from '../limits.ts';
import { nameOrRefuse } from '../names/names.ts';
import type { Clock } from './clock.ts';
import { codeOrRefuse, makeCode } from './codes.ts';
import type { RoomGame } from './game.ts';
import { openHall } from './hall.ts';
import { SeatedRoom, type Ticket } from './seated-room.ts';
import type { SeatGrant, SeatRequest } from './wire.ts';

export interface RoomServices {
  readonly clock: Clock;
  readonly peers: Peers;
  onFault(what: string, error: unknown): void;
}

interface Applicant {
  readonly game: string;
  readonly name: string;
  readonly address: string;
}

/** What is asked of the process that holds a room, or is to. */
type Call =
  | (Applicant & { readonly do: 'open'; readonly isQuick: boolean })
  | (Applicant & { readonly do: 'claim'; readonly code: string })
  | { readonly do: 'reclaim'; game: string; code: string; token: string; visit: number | null };

type Outcome = SeatGrant | 'full' | 'gone' | 'void';

/** Long enough for a new room to be listed, or for two players to be paired. */
const LOCK_SECONDS = 5;
const PAIRING = 'gauntlet:pairing';
const PAIRING_TRIES = 100;
const PAIRING_WAIT_MS = 20;

const tryLock = async (key: string) =>
  (await matchMaker.presence.hincrbyex(key, 'holders', 1, LOCK_SECONDS)) === 1;

/** A process may die while it has the lock, so none waits for ever. */
async function lockPairing(): Promise<void> {
  for (let tries = 1; tries < PAIRING_TRIES && !(await tryLock(PAIRING)); tries++)
    await sleep(PAIRING_WAIT_MS);
}

/** Colyseus would seat the maker of a room with a taken code in the room that has it. */
async function reserveCode(): Promise<string> {
  const code = makeCode(randomInt);
  return (await tryLock(`gauntlet:code:${code}`)) && !(await matchMaker.driver.has(code))
    ? code
    : reserveCode();
}

function seatOrRefuse(outcome: Outcome, code = ''): SeatGrant {
  if (outcome === 'full') throw new HttpRefusal(409, say.full({ code }));
  if (typeof outcome === 'string') throw new HttpRefusal(404, outcome === 'void' ? say.voided : say.closed);
  return outcome;
}

export function openLobby(games: readonly RoomGame[], { clock, peers, onFault }: RoomServices) {
  /** By code, with who opened each. A room counts towards the limits while it is still being made. */
  const opened = new Map<string, Applicant & { room?: SeatedRoom }>();
  const rooms = () => [...opened.values()].flatMap(({ room }) => room ?? []);
  /** The rooms that this process had when the others last took it for dead. */
  let voided = new Set<string>();
  const wrongCodes = limitGuesses('codes', LIMITS.wrongCodesByAddress, clock.now);
  const pairing = pLimit(1);

  peers.onRelease((why) => {
    if (why !== 'expelled') return;
    voided = new Set(opened.keys());
    for (const room of rooms()) room.stop();
  });

  const ask = peers.service('seats', async (call: Call): Promise<Outcome> => {
    const code = call.do === 'open' ? await create(call, call.isQuick) : call.code;
    if (call.do === 'reclaim' && voided.has(code)) return 'void';
    const { room, game } = opened.get(code) ?? {};
    if (!room || game !== call.game) return 'gone';
    return call.do === 'reclaim' ? room.reclaim(call.token, call.visit) : room.claim(call.name);
  });

  async function create(opener: Applicant, isQuick: boolean): Promise<string> {
    const code = await reserveCode();
    const sameAddress = [...opened.values()].filter(({ address }) => address === opener.address);
    if (opened.size >= LIMITS.rooms) throw new HttpRefusal(503, say.tooManyRooms);
    if (sameAddress.length >= LIMITS.roomsByAddress) throw new HttpRefusal(429, say.tooManyFromAddress);
    const onClosed = () => opened.delete(code);
    opened.set(code, opener);
    try {
      const hall = await openHall<Ticket>(undefined, opener.game, { code, isOffered: isQuick });
      const game = games.find(({ name }) => name === opener.game) as RoomGame;
      opened.set(code, {
        ...opener,
        room: new SeatedRoom(hall, { game, isQuick, clock, onFault, onClosed }),
      });
      return code;
    } catch (error) {
      onClosed();
      throw error;
    }
  }

  const open = async (applicant: Applicant, isQuick: boolean) =>
    seatOrRefuse(await ask(peers.opener(), { do: 'open', ...applicant, isQuick }));

  /** The token's own seat, if it still has one and the order is not for another room. */
  async function reclaim(game: string, { token = '', order }: SeatRequest): Promise<Outcome> {
    const [code = '', process] = token.split('.', 2);
    if (!process || (order.kind === 'join' && codeOrRefuse(order.code) !== code)) return 'gone';
    if (!(await peers.isAlive(process))) return 'void';
    return ask(process, {
      do: 'reclaim',
      game,
      code,
      token,
      visit: order.kind === 'resume' ? order.visit : null,
    });
  }

  /** A listing can outlive its room, as when Redis comes back from a snapshot. It is then removed. */
  async function claim({ processId, roomId: code }: IRoomCache, applicant: Applicant): Promise<Outcome> {
    const outcome = (await peers.isAlive(processId))
      ? await ask(processId, { do: 'claim', ...applicant, code })
      : 'gone';
    if (outcome === 'gone') await peers.promptly(async () => matchMaker.driver.remove(code));
    return outcome;
  }

  async function join(applicant: Applicant, code: string): Promise<SeatGrant> {
    const room = await wrongCodes(applicant.address, async () => {
      // Given a room's id, the Redis driver ignores every other condition.
      const listed = await peers.promptly(async () => matchMaker.driver.findOne({ roomId: code }));
      return listed?.name === applicant.game ? listed : undefined;
    });
    const outcome = room ? await claim(room, applicant) : 'gone';
    if (outcome !== 'gone') return seatOrRefuse(outcome, code);
    throw new HttpRefusal(404, say.noSuchRoom({ code }));
  }

  async function joinOrOpen(applicant: Applicant): Promise<SeatGrant> {
    const room = await peers.promptly(() => matchMaker.findOneRoomAvailable(applicant.game, {}));
    const outcome = room && (await claim(room, applicant));
    if (outcome === 'gone') return joinOrOpen(applicant);
    return typeof outcome === 'object' ? outcome : open(applicant, true);
  }

  async function seat(game: string, request: SeatRequest, address: string): Promise<SeatGrant> {
    const { order } = request;
    const held = await reclaim(game, request);
    if (typeof held === 'object' || order.kind === 'resume') return seatOrRefuse(held);
    const applicant = { game, address, name: nameOrRefuse(request.name) };
    if (order.kind === 'join') return join(applicant, codeOrRefuse(order.code));
    if (order.kind === 'create') return open(applicant, false);
    // One at a time, here and among the processes, so that two who come together meet.
    return pairing(async () => {
      await peers.promptly(lockPairing);
      return joinOrOpen(applicant).finally(() => void matchMaker.presence.del(PAIRING));
    });
  }

  return { seat, rooms };
}
