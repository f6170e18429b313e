// Finds, opens and refuses rooms. It stands in for Colyseus's own routes, which have no limits.

import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type IRoomCache, matchMaker } from '@colyseus/core';
import pLimit from 'p-limit';
import { ownId, type Peers, type Service } from '../cluster/peers.ts';
import { HttpRefusal, limitGuesses } from '../http/middleware.ts';
import type { Allowance } from '../http/rate-limit.ts';
import { LIMITS } from '../limits.ts';
import { nameOrRefuse } from '../names/names.ts';
import type { Clock } from './clock.ts';
import { codeOrRefuse, makeCode } from './codes.ts';
import { type Pass, placeOfToken, SeatedRoom } from './seated-room.ts';
import { REPLACED, ROOM_GONE, ROOM_VOID, type SeatGrant, type SeatRequest } from './wire.ts';

interface Applicant {
  readonly game: string;
  readonly name: string;
  readonly address: string;
}

/** What is asked of the process that holds a room, or is to. */
type Errand =
  | (Applicant & { readonly do: 'open'; readonly isQuick: boolean })
  | (Applicant & { readonly do: 'claim'; readonly code: string })
  | { readonly do: 'reclaim'; game: string; code: string; token: string; visit: number | null };

type Outcome = SeatGrant | 'full' | 'gone' | 'void';

/** Long enough for a new room to be listed, or for two players to be paired. */
const HOLD_SECONDS = 5;
const PAIRING = 'gauntlet:pairing';
const PAIRING_TRIES = 100;
const PAIRING_WAIT_MS = 20;

const isFirstToHold = async (key: string) =>
  (await matchMaker.presence.hincrbyex(key, 'holders', 1, HOLD_SECONDS)) === 1;

/** A process may die while it has the turn, so none waits for ever. */
async function awaitTurnToPair(): Promise<void> {
  for (let tries = 1; tries < PAIRING_TRIES && !(await isFirstToHold(PAIRING)); tries++)
    await sleep(PAIRING_WAIT_MS);
}

/** Colyseus would seat the maker of a room with a taken code in the room that has it. */
async function reserveCode(): Promise<string> {
  const code = makeCode(randomInt);
  const isFree = (await isFirstToHold(`gauntlet:code:${code}`)) && !(await matchMaker.driver.has(code));
  return isFree ? code : reserveCode();
}

async function grant(room: SeatedRoom, pass: Pass): Promise<SeatGrant> {
  const listing = { roomId: room.roomId, processId: ownId(), name: room.roomName, clients: 0, maxClients: 0 };
  const { processId, roomId, sessionId } = await matchMaker.reserveSeatFor(listing, pass);
  return { ...pass, code: roomId, socket: `${processId}/${roomId}?sessionId=${sessionId}` };
}

function seatedOrRefuse(outcome: Outcome, code = ''): SeatGrant {
  if (outcome === 'full') throw new HttpRefusal(409, `Room ${code} is full.`);
  if (typeof outcome === 'string') throw new HttpRefusal(404, ROOM_GONE);
  return outcome;
}

export class Lobby {
  /** The address that opened each of this process's rooms. */
  readonly #founders = new Map<string, string>();
  readonly #wrongCodes: (address: string) => Allowance;
  readonly #peers: Peers;
  readonly #ask: Service<Errand, Outcome>;
  /** The rooms that it had when it was last given up for dead. */
  #voided = new Set<string>();
  readonly #quickQueue = pLimit(1);

  constructor(clock: Clock, peers: Peers) {
    this.#wrongCodes = limitGuesses('codes', LIMITS.wrongCodesByAddress, clock.now);
    this.#peers = peers;
    this.#ask = peers.service('seats', (errand) => this.#serve(errand));
    peers.onRelease((why) => {
      if (why !== 'expelled') return;
      this.#voided = new Set(this.#founders.keys());
      for (const room of this.rooms) room.onBeforeShutdown();
    });
  }

  get rooms(): SeatedRoom[] {
    const rooms = [...this.#founders.keys()].map(matchMaker.getLocalRoomById);
    return rooms.filter((room) => room instanceof SeatedRoom);
  }

  async seat(game: string, request: SeatRequest, address: string): Promise<SeatGrant> {
    const held = await this.#reclaim(game, request);
    if (typeof held === 'object') return held;
    const { order } = request;
    if (order.kind === 'resume') throw new HttpRefusal(404, held === 'void' ? ROOM_VOID : ROOM_GONE);
    const applicant = { game, address, name: nameOrRefuse(request.name) };
    if (order.kind === 'join') return this.#join(applicant, codeOrRefuse(order.code));
    return order.kind === 'quick' ? this.#pair(applicant) : this.#open(applicant, false);
  }

  forget(code: string): void {
    this.#founders.delete(code);
  }

  #isAlive = async (process: string) => process === ownId() || !!(await this.#peers.endpointOf(process));

  /** The token's own seat, if it still has one and the order is not for another room. */
  async #reclaim(game: string, { token = '', order }: SeatRequest): Promise<Outcome> {
    const { code, process } = placeOfToken(token);
    if (!process || (order.kind === 'join' && codeOrRefuse(order.code) !== code)) return 'gone';
    if (!(await this.#isAlive(process))) return 'void';
    const visit = order.kind === 'resume' ? order.visit : null;
    return this.#ask(process, { do: 'reclaim', game, code, token, visit });
  }

  async #join(applicant: Applicant, code: string): Promise<SeatGrant> {
    const guesses = this.#wrongCodes(applicant.address);
    const room = await this.#peers.promptly(async () =>
      matchMaker.driver.findOne({ roomId: code, name: applicant.game }),
    );
    const outcome = room ? await this.#claim(room, applicant) : 'gone';
    if (outcome !== 'gone') return seatedOrRefuse(outcome, code);
    guesses.take();
    throw new HttpRefusal(404, `No room has the code ${code}.`);
  }

  #open = async (applicant: Applicant, isQuick: boolean) =>
    seatedOrRefuse(await this.#ask(this.#peers.opener(), { do: 'open', ...applicant, isQuick }));

  /** A listing can outlive its room, as when Redis comes back from a snapshot. It is then removed. */
  async #claim({ processId, roomId: code }: IRoomCache, applicant: Applicant): Promise<Outcome> {
    const isHeld = await this.#isAlive(processId);
    const outcome = isHeld ? await this.#ask(processId, { do: 'claim', ...applicant, code }) : 'gone';
    if (outcome === 'gone') await this.#peers.promptly(async () => matchMaker.driver.remove(code));
    return outcome;
  }

  /** One at a time, here and among the processes, so that two who come together meet. */
  #pair(applicant: Applicant): Promise<SeatGrant> {
    return this.#quickQueue(async () => {
      await this.#peers.promptly(awaitTurnToPair);
      return this.#meet(applicant).finally(() => void matchMaker.presence.del(PAIRING));
    });
  }

  async #meet(applicant: Applicant): Promise<SeatGrant> {
    const room = await this.#peers.promptly(() => matchMaker.findOneRoomAvailable(applicant.game, {}));
    const outcome = room && (await this.#claim(room, applicant));
    if (outcome === 'gone') return this.#meet(applicant);
    return typeof outcome === 'object' ? outcome : this.#open(applicant, true);
  }

  async #serve(errand: Errand): Promise<Outcome> {
    const code = errand.do === 'open' ? await this.#found(errand, errand.isQuick) : errand.code;
    if (errand.do === 'reclaim' && this.#voided.has(code)) return 'void';
    const room = matchMaker.getLocalRoomById(code);
    if (!(room instanceof SeatedRoom) || room.roomName !== errand.game) return 'gone';
    const pass = errand.do === 'reclaim' ? room.reclaim(errand.token, errand.visit) : room.claim(errand.name);
    if (pass === 'replaced') throw new HttpRefusal(409, REPLACED);
    return typeof pass === 'string' ? pass : grant(room, pass);
  }

  async #found({ game, address }: Applicant, isQuick: boolean): Promise<string> {
    const code = await reserveCode();
    this.#requireSpace(address);
    this.#founders.set(code, address);
    try {
      await matchMaker.createRoom(game, { code, isQuick });
      return code;
    } catch (error) {
      this.forget(code);
      throw error;
    }
  }

  #requireSpace(address: string): void {
    if (this.#founders.size >= LIMITS.rooms) {
      throw new HttpRefusal(503, 'The server has no room to spare, so try again later.');
    }
    if (
      [...this.#founders.values()].filter((founder) => founder === address).length >= LIMITS.roomsByAddress
    ) {
      throw new HttpRefusal(429, 'Too many rooms are open from your network, so try again later.');
    }
  }
}
