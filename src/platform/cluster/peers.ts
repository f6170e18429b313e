// The other processes that serve with this one, as rooms and games see them. A laptop has none.

import { type MatchMakerDriver, matchMaker, type Presence } from '@colyseus/core';
import * as say from '../../messages/compiled/codes/server.ts';
import { HttpRefusal } from '../http/middleware.ts';

export interface Endpoint {
  readonly host: string;
  readonly port: number;
}

export type Service<Order, Reply> = (process: string, order: Order) => Promise<Reply>;

export interface Peers {
  /** Where Colyseus keeps its listings. Its own defaults are in memory. */
  readonly backing: { readonly presence?: Presence; readonly driver?: MatchMakerDriver };
  /** Offers `handle` to the others, and returns the way to call it on any process. Both ways go as JSON. */
  service<Order, Reply>(topic: string, handle: (order: Order) => Promise<Reply>): Service<Order, Reply>;
  /** Does work that needs the listings, or refuses it soon if they cannot be reached. */
  promptly<Result>(work: () => Promise<Result>): Promise<Result>;
  /** Undefined for a process that has stopped, or has been given up for dead. */
  endpointOf(process: string): Promise<Endpoint | undefined>;
  /** The process that is to take on something new: this one, unless it is draining. */
  opener(): string;
  /** Called when this process must let go of all that another can take over. */
  onRelease(release: (why: 'draining' | 'expelled') => void): void;
}

export const ownId = (): string => matchMaker.processId;

export const tryAgain = (): HttpRefusal => new HttpRefusal(503, say.busy);

export const ALONE: Peers = {
  backing: {},
  service: (_topic, handle) => (process, order) =>
    process === ownId() ? handle(order) : Promise.reject(tryAgain()),
  promptly: (work) => work(),
  endpointOf: async () => undefined,
  opener: ownId,
  onRelease() {},
};
