// Turns keys into moves at the server's pace, without waiting for the server.
import { type Client, predicted } from './client.ts';
import { COOLDOWN_MS } from './locked.ts';
import { isSame, type Point } from './maze.ts';
import { type Direction, isOpen, NORTH, opposite } from './movement.ts';
import type { ClientMessage } from './protocol.ts';
import { sidesIn } from './view.ts';

/** A timer that is late by less than this keeps the beat, so that lateness does not add up. */
const BEAT_SLACK_MS = 40;
const MOST_TAPS = 2;

export interface Steering {
  /** The latest first. */
  held: readonly Direction[];
  /** Presses that came during the cooldown. */
  taps: Direction[];
  /** A dash under way, and the way that the next is to go. */
  heading: Direction | null;
  turn: Direction | null;
  readyAt: number;
  facing: Direction;
  /** The last move, for drawing it. */
  stride: { readonly from: Point; readonly time: number } | null;
}

export function newSteering(): Steering {
  return { held: [], taps: [], heading: null, turn: null, readyAt: 0, facing: NORTH, stride: null };
}

export function letGo(steering: Steering): void {
  Object.assign(steering, { held: [], taps: [], heading: null, turn: null });
}

/**
 * For keys whose release is never reported, and whose first repeat comes after half a second: runs straight
 * to the next corner or fork. A turn that is asked for on the way is taken there.
 */
export function dash(steering: Steering, direction: Direction): void {
  steering.turn = direction;
}

/** One step. */
export function tap(steering: Steering, direction: Direction): void {
  if (steering.taps.length < MOST_TAPS) steering.taps.push(direction);
}

export function release(steering: Steering, direction: Direction): void {
  steering.held = steering.held.filter((held) => held !== direction);
}

/** Steps until released. Of two held keys the later wins where it can, which takes corners at full pace. */
export function hold(steering: Steering, direction: Direction): void {
  release(steering, direction);
  Object.assign(steering, { held: [direction, ...steering.held], heading: null, turn: null });
}

/** When `steer` next has something to do, unless a key or a message comes first. */
export function steerTime(
  { held, taps, heading, turn, readyAt }: Steering,
  { startsAt }: Client,
  now: number,
): number | undefined {
  const time = Math.max(readyAt, startsAt);
  return (held.length + taps.length > 0 || (heading ?? turn) !== null) && time > now ? time : undefined;
}

function dashOn(steering: Steering, sides: number): Direction | 'bump' | undefined {
  const { heading, turn } = steering;
  const turns = turn !== null && isOpen(sides, turn);
  if (!turns && heading !== null && sides === ((1 << heading) | (1 << opposite(heading)))) return heading;
  steering.turn = null;
  steering.heading = turns ? turn : null;
  return steering.heading ?? (turn === null ? undefined : 'bump');
}

function choose(steering: Steering, sides: number): Direction | 'bump' | undefined {
  const { held, taps } = steering;
  const hadTaps = taps.length > 0;
  for (let tapped = taps.shift(); tapped !== undefined; tapped = taps.shift()) {
    steering.facing = tapped;
    if (isOpen(sides, tapped)) return tapped;
  }
  const way = held.find((direction) => isOpen(sides, direction) && opposite(direction) !== held[0]);
  return way ?? (hadTaps ? 'bump' : dashOn(steering, sides));
}

/** The move to send now, if any. A wall is not worth a message. */
export function steer(steering: Steering, client: Client, now: number): ClientMessage | 'bump' | undefined {
  const { view } = client;
  if (!view || client.record || now < client.startsAt) {
    Object.assign(steering, { taps: [], heading: null, stride: null });
    if (client.record) letGo(steering);
    return undefined;
  }
  const from = predicted(client, view);
  const sides = sidesIn(view, from);
  const isLeaving = view.hasKey && view.things.some(({ kind, at }) => kind === 'exit' && isSame(at, from));
  // At the edge of what was sent, there is nothing to predict with.
  if (now < steering.readyAt || sides === undefined || isLeaving) return undefined;
  const direction = choose(steering, sides);
  if (direction === undefined || direction === 'bump') return direction;
  const time = now - steering.readyAt < BEAT_SLACK_MS ? steering.readyAt : now;
  Object.assign(steering, { readyAt: time + COOLDOWN_MS, facing: direction, stride: { from, time } });
  client.pending.push({ sequence: ++client.sequence, direction });
  return ['m', client.sequence, direction];
}
