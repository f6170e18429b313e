// Finds, opens and refuses rooms. It stands in for Colyseus's own routes, which have no limits.
import { randomInt } from 'node:crypto';
import { type IRoomCache, matchMaker } from '@colyseus/core';
import type { Clock } from './clock.ts';
import { codeOrRefuse, isCode, makeCode } from './codes.ts';
import { HttpRefusal, limitGuesses } from './http.ts';
import { LIMITS } from './limits.ts';
import { nameOrRefuse } from './names.ts';
import type { Allowance } from './rate-limit.ts';
import { codeOfToken, type Pass, type SeatedRoom } from './seated-room.ts';
import { REPLACED, ROOM_GONE, type SeatGrant, type SeatRequest } from './wire.ts';

interface Applicant {
  readonly game: string;
  readonly name: string;
  readonly address: string;
}

const CODES_IN_USE = 'gauntlet:codes';

/** Colyseus would seat the maker of a room with a taken code in the room that has it. */
async function reserveCode(): Promise<string> {
  const code = makeCode(randomInt);
  return (await matchMaker.presence.hincrby(CODES_IN_USE, code, 1)) === 1 ? code : reserveCode();
}

const findRoom = async (game: string, code: string): Promise<IRoomCache | undefined> =>
  isCode(code) ? await matchMaker.driver.findOne({ roomId: code, name: game }) : undefined;

async function grant(room: IRoomCache, pass: Pass): Promise<SeatGrant> {
  const { processId, roomId, sessionId } = await matchMaker.reserveSeatFor(room, pass);
  return { ...pass, code: roomId, socket: `${processId}/${roomId}?sessionId=${sessionId}` };
}

async function claim(room: IRoomCache, name: string): Promise<SeatGrant> {
  const pass = await matchMaker.remoteRoomCall<SeatedRoom, 'claim'>(room.roomId, 'claim', [name]);
  if (pass === 'full') throw new HttpRefusal(409, `Room ${room.roomId} is full.`);
  if (pass === 'gone') throw new HttpRefusal(404, ROOM_GONE);
  return grant(room, pass);
}

/** The token's own seat, if it still has one and the order is not for another room. */
async function reclaim(game: string, { token = '', order }: SeatRequest): Promise<SeatGrant | undefined> {
  const code = codeOfToken(token);
  if (order.kind === 'join' && codeOrRefuse(order.code) !== code) return undefined;
  const room = await findRoom(game, code);
  if (!room) return undefined;
  const visit = order.kind === 'resume' ? order.visit : null;
  const pass = await matchMaker.remoteRoomCall<SeatedRoom, 'reclaim'>(code, 'reclaim', [token, visit]);
  if (pass === 'replaced') throw new HttpRefusal(409, REPLACED);
  return pass === 'gone' ? undefined : grant(room, pass);
}

export class Lobby {
  /** The address that opened each room. */
  readonly #founders = new Map<string, string>();
  readonly #wrongCodes: (address: string) => Allowance;
  #quickQueue: Promise<unknown> = Promise.resolve();

  constructor(clock: Clock) {
    this.#wrongCodes = limitGuesses('codes', LIMITS.wrongCodesByAddress, clock.now);
  }

  async seat(game: string, request: SeatRequest, address: string): Promise<SeatGrant> {
    const held = await reclaim(game, request);
    if (held) return held;
    const { order } = request;
    if (order.kind === 'resume') throw new HttpRefusal(404, ROOM_GONE);
    const applicant = { game, address, name: nameOrRefuse(request.name) };
    if (order.kind === 'join') return this.#join(applicant, codeOrRefuse(order.code));
    return order.kind === 'quick' ? this.#pair(applicant) : this.#open(applicant, false);
  }

  async forget(code: string): Promise<void> {
    this.#founders.delete(code);
    await matchMaker.presence.hdel(CODES_IN_USE, code);
  }

  async #join({ game, name, address }: Applicant, code: string): Promise<SeatGrant> {
    const guesses = this.#wrongCodes(address);
    const room = await findRoom(game, code);
    if (room) return claim(room, name);
    guesses.take();
    throw new HttpRefusal(404, `No room has the code ${code}.`);
  }

  /** One at a time, so that two who come together meet. */
  #pair(applicant: Applicant): Promise<SeatGrant> {
    const seated = this.#quickQueue.then(async () => {
      const room = await matchMaker.findOneRoomAvailable(applicant.game, {});
      return room ? claim(room, applicant.name) : this.#open(applicant, true);
    });
    this.#quickQueue = seated.catch(() => {});
    return seated;
  }

  async #open({ game, name, address }: Applicant, isQuick: boolean): Promise<SeatGrant> {
    const code = await reserveCode();
    try {
      this.#requireSpace(address);
      this.#founders.set(code, address);
      return await claim(await matchMaker.createRoom(game, { code, isQuick }), name);
    } catch (error) {
      await this.forget(code);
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
