// The other processes that serve with this one, as rooms and games see them. A laptop has none.

import type { IncomingMessage } from 'node:http';
import { type MatchMakerDriver, matchMaker, type Presence } from '@colyseus/core';
import * as say from '../../messages/compiled/codes/server.ts';
import { HttpRefusal } from '../http/middleware.ts';
import type { Database } from '../storage/database.ts';
import { type Ownership, ownershipIn } from './ownership.ts';

export interface Endpoint {
  readonly host: string;
  readonly port: number;
}

export type Service<Call, Reply> = (process: string, call: Call) => Promise<Reply>;

export interface Peers {
  /** Where Colyseus keeps its listings. Its own defaults are in memory. */
  readonly backing: { readonly presence?: Presence; readonly driver?: MatchMakerDriver };
  /** Offers `handle` to the others, and returns the way to call it on any process. Both ways go as JSON. */
  service<Call, Reply>(topic: string, handle: (call: Call) => Promise<Reply>): Service<Call, Reply>;
  /** Does work that needs the listings, or refuses it soon if they cannot be reached. */
  promptly<Result>(work: () => Promise<Result>): Promise<Result>;
  /** False for a process that has stopped, or that the others take for dead. */
  isAlive(process: string): Promise<boolean>;
  /** Passes a request for a WebSocket on to `process`. False if it is for this one to answer. */
  relay(request: IncomingMessage, process: string): boolean;
  /** The sockets that are being passed on. */
  readonly relayed: ReadonlySet<unknown>;
  ownership(database: Database): Ownership;
  /** The process that is to take on something new: this one, unless it is draining. */
  opener(): string;
  /** Called when this process must let go of all that another can take over. */
  onRelease(release: (why: 'draining' | 'expelled') => void): void;
}

export const ownId = (): string => matchMaker.processId;

export const tryAgain = (): HttpRefusal => new HttpRefusal(503, say.busy);

export const ALONE: Peers = {
  backing: {},
  service: (_topic, handle) => (process, call) =>
    process === ownId() ? handle(call) : Promise.reject(tryAgain()),
  promptly: (work) => work(),
  isAlive: async (process) => process === ownId(),
  relay: () => false,
  relayed: new Set(),
  ownership: (database) => ownershipIn(database, ownId),
  opener: ownId,
  onRelease() {},
};
