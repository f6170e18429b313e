// One process among several. The database says who is alive; Redis carries their calls and Colyseus's listings,
// and holds nothing that the processes cannot put back.

import { randomInt } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker, requestFromIPC, subscribeIPC } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import type { Redis } from 'ioredis';
import { Refusal } from '../../core/refusal.ts';
import type { Coded } from '../../messages/format.ts';
import { HttpRefusal, refusalOf } from '../http/middleware.ts';
import { gauge, type Watch } from '../monitoring.ts';
import { type Database, openDatabase, sharedSecret } from '../storage/database.ts';
import { ALONE, type Endpoint, ownId, type Peers, type Service, tryAgain } from './peers.ts';
import { connectRedis } from './redis.ts';
import { RELAYED, relay } from './relay.ts';
import { BEAT_MS, Roster } from './roster.ts';

/** How long another process, or Redis, has to answer. */
const ANSWER_MS = 3000;

/** Each process listens on the channel of its database, so that one with another database can be told. */
const DATABASE_CHANNEL = 'gauntlet:database:';

type Answer =
  | { readonly reply: unknown }
  | { readonly status: number; readonly refusal: string; readonly coded?: Coded | undefined };

export async function openCluster(redisUrl: URL, databaseUrl: URL, watch: Watch): Promise<Cluster> {
  // Colyseus does not await all that it asks of Redis.
  process.on('unhandledRejection', (error) => watch.fault('A command to Redis', error));
  const redis = await connectRedis(redisUrl);
  try {
    const inUse = await redis.pubsub('CHANNELS', `${DATABASE_CHANNEL}*`);
    const database = await openDatabase(databaseUrl, (id) => {
      if (inUse.some((channel) => channel !== `${DATABASE_CHANNEL}${id}`)) {
        throw new Refusal('the other processes on this Redis use a different one');
      }
    });
    return new Cluster(redis, database, watch);
  } catch (error) {
    redis.disconnect();
    throw error;
  }
}

class WatchedPresence extends RedisPresence {
  /** A connection that died with no word shows it only when it is asked something. */
  ping(): Promise<unknown> {
    return Promise.all([this.pub.ping(), this.sub.ping()]);
  }
}

class Cluster implements Peers {
  readonly database: Database;
  readonly backing: { readonly presence: WatchedPresence; readonly driver: RedisDriver };
  readonly ownership = ALONE.ownership;
  readonly relayed = new Set<Socket>();
  readonly #redis: Redis;
  readonly #watch: Watch;
  readonly #services = new Map<string, (call: never) => Promise<unknown>>();
  readonly #releases: Parameters<Peers['onRelease']>[0][] = [];
  readonly #isUp = { redis: true, database: true };
  #roster: Roster | undefined;
  #beating: Promise<void> | undefined;
  #channel = '';
  #isExpelled = false;
  #hasLeft = false;

  constructor(redis: Redis, database: Database, watch: Watch) {
    this.database = database;
    this.backing = { presence: new WatchedPresence(redis), driver: new RedisDriver(redis) };
    this.#redis = redis;
    this.#watch = watch;
    redis.on('close', () => this.#markUp('redis', false));
    redis.on('ready', () => {
      this.#markUp('redis', true);
      matchMaker.restoreMissingRoomCaches().catch((error) => watch.fault('Listing rooms again', error));
    });
    gauge('processes', 'Processes in the cluster.', () => this.#roster?.members.length ?? 0);
    gauge('redis_up', 'Whether Redis is connected.', () => Number(this.#isUp.redis));
    gauge('database_up', 'Whether the last heartbeat was stored.', () => Number(this.#isUp.database));
  }

  /** If it listens on every address, it gives the others the one by which it reaches Redis. */
  async join({ address, port }: AddressInfo, advertised?: Partial<Endpoint>): Promise<void> {
    const { presence } = this.backing;
    const isOnAll = address === '0.0.0.0' || address === '::';
    const endpoint = {
      host: advertised?.host ?? (isOnAll ? this.#redis.stream.localAddress : undefined) ?? address,
      port: advertised?.port ?? port,
    };
    if (isOnAll && !advertised && /^(127\.|::1$)/.test(endpoint.host)) {
      this.#watch.note('only this machine can reach this process, so give --advertise');
    }
    this.#channel = `${DATABASE_CHANNEL}${await sharedSecret(this.database, 'database id')}`;
    // A process that has lost the database cannot read that it was taken off the roster, so Redis tells it.
    await presence.subscribe(this.#channel, (removed) => removed === ownId() && this.#expel());
    await subscribeIPC(presence, `gauntlet:${ownId()}`, (topic, [call]) => this.#answer(topic, call));
    const roster = new Roster(this.database, ownId());
    await roster.enrol(endpoint);
    this.#roster = roster;
    this.#watch.note('joined', { process: ownId(), ...endpoint });
    this.#beating = this.#keepBeating(roster, endpoint);
    void this.#keepPinging();
  }

  /** Hands on what can be handed on, and takes nothing new while another process can. */
  drain(): void {
    if (this.#roster) this.#roster.isDraining = true;
    for (const release of this.#releases) release('draining');
  }

  async leave(): Promise<void> {
    this.#hasLeft = true;
    for (const socket of this.relayed) socket.destroy();
    await this.#beating;
    await this.#roster?.leave().catch(() => {});
  }

  disconnect(): void {
    this.#hasLeft = true;
    this.backing.presence.shutdown();
  }

  service<Call, Reply>(topic: string, handle: (call: Call) => Promise<Reply>): Service<Call, Reply> {
    this.#services.set(topic, handle);
    return (process, call) =>
      this.promptly(async () => {
        if (process === ownId()) return handle(call);
        if (this.#roster?.isLate(process)) throw tryAgain();
        const { presence } = this.backing;
        const asking = requestFromIPC<Answer>(presence, `gauntlet:${process}`, topic, [call], ANSWER_MS);
        const answer = await asking.catch(() => Promise.reject(tryAgain()));
        if ('refusal' in answer) throw new HttpRefusal(answer.status, answer.coded ?? answer.refusal);
        return answer.reply as Reply;
      });
  }

  promptly<Result>(work: () => Promise<Result>): Promise<Result> {
    if (!this.#roster || !this.#isUp.redis) return Promise.reject(tryAgain());
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(tryAgain()), ANSWER_MS);
      void work()
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }

  async isAlive(process: string): Promise<boolean> {
    if (process === ownId()) return true;
    if (!this.#roster) throw tryAgain();
    return Boolean(await this.#roster.find(process));
  }

  relay(request: IncomingMessage, process: string): boolean {
    if (process === ownId() || request.headers[RELAYED]) return false;
    const { socket } = request;
    this.relayed.add(socket.on('error', () => {}).on('close', () => this.relayed.delete(socket)));
    void Promise.resolve(this.#roster?.find(process))
      .catch(() => undefined)
      .then((owner) => relay(request, owner));
    return true;
  }

  opener(): string {
    const others = this.#roster?.isDraining ? this.#roster.members : [];
    const willing = others.filter(({ id, is_draining }) => id !== ownId() && !is_draining);
    return willing[randomInt(willing.length || 1)]?.id ?? ownId();
  }

  onRelease(release: (why: 'draining' | 'expelled') => void): void {
    this.#releases.push(release);
  }

  async #answer(topic: string, call: unknown): Promise<Answer> {
    try {
      const handle = this.#services.get(topic);
      if (!handle || !this.#roster) throw tryAgain();
      return { reply: await handle(call as never) };
    } catch (error) {
      const { status, message, coded } = refusalOf(error, () =>
        this.#watch.fault(`A call about ${topic}`, error),
      );
      return { status, refusal: message, coded };
    }
  }

  #markUp(service: 'redis' | 'database', isUp: boolean): void {
    if (this.#isUp[service] !== isUp && !this.#hasLeft)
      this.#watch.note(`${service} ${isUp ? 'back' : 'lost'}`);
    this.#isUp[service] = isUp;
  }

  async #keepBeating(roster: Roster, endpoint: Endpoint): Promise<void> {
    for (await sleep(BEAT_MS); !this.#hasLeft; await sleep(BEAT_MS)) {
      try {
        const dead = await roster.beat();
        if (dead === 'expelled') {
          this.#expel();
          await roster.enrol(endpoint);
          this.#isExpelled = false;
        } else for (const process of dead) this.#cleanUpAfter(process);
        this.#markUp('database', true);
      } catch {
        this.#markUp('database', false);
      }
    }
  }

  async #keepPinging(): Promise<void> {
    while (!this.#hasLeft) await Promise.allSettled([this.backing.presence.ping(), sleep(BEAT_MS)]);
  }

  /** It was frozen or cut off, and the others may already have its games. */
  #expel(): void {
    if (this.#isExpelled) return;
    this.#isExpelled = true;
    this.#watch.note('expelled');
    for (const release of this.#releases) release('expelled');
  }

  #cleanUpAfter(process: string): void {
    const { driver, presence } = this.backing;
    this.#watch.note('process lost', { process });
    Promise.all([
      presence.publish(this.#channel, process),
      driver.cleanup(process),
      matchMaker.stats.excludeProcess(process),
    ]).catch((error) => this.#watch.fault("Removing a lost process's rooms", error));
  }
}
