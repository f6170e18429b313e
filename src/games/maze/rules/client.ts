// What a player knows: the server's messages, and their own moves that it has yet to acknowledge.
import type { Coded } from '../../../messages/format.ts';
import { COUNTDOWN_MS } from './locked.ts';
import type { Point, Seat } from './maze.ts';
import { type Direction, moved } from './movement.ts';
import { type ServerMessage, unpackThings, unpackView } from './protocol.ts';
import type { MatchRecord } from './record.ts';
import { FLAME, type Signs, STAGE } from './sprint.ts';
import { findFault } from './verify.ts';
import { sidesIn, type View } from './view.ts';

/** Something to sound or to flash. */
export type Cue =
  | 'start'
  | 'step'
  | 'bump'
  | 'key'
  | 'compass'
  | 'artifact'
  | 'locked'
  | 'rival'
  | 'out'
  | 'end'
  | 'flame'
  | 'rivalFlame'
  | 'rivalKey'
  | 'rivalNear'
  | 'round';

/** Times are milliseconds on the player's own clock. */
export interface Client {
  code: string;
  seat: Seat;
  name: string;
  rivalName: string | null;
  /** What the server committed to at the start. */
  hash: string;
  startsAt: number;
  /** Null in a classic match. `hashes` are those that this player was sent, by round. */
  sprint: {
    readonly rounds: readonly MatchRecord[];
    readonly middle: Point;
    readonly hashes: readonly string[];
  } | null;
  signs: Signs | null;
  /** The cells that the player has stood on in this round of a Sprint, as text. */
  trail: Set<string>;
  /** Where the player has seen their key in that round. */
  seenKey: Point | null;
  view: View | null;
  pending: { readonly sequence: number; readonly direction: Direction }[];
  sequence: number;
  /** When the absent rival loses. */
  rivalAwayUntil: number | null;
  /** The match cannot start until the rival is back. */
  isRivalAwaited: boolean;
  hasRivalLeft: boolean;
  record: MatchRecord | null;
  rematch: { readonly own: boolean; readonly rival: boolean };
}

const beforeMatch = () => ({
  signs: null,
  view: null,
  pending: [],
  sequence: 0,
  rivalAwayUntil: null,
  isRivalAwaited: false,
  record: null,
  rematch: { own: false, rival: false },
});

export function newClient(): Client {
  const table = { code: '', name: '', rivalName: null, hasRivalLeft: false };
  return {
    ...table,
    seat: 0,
    hash: '',
    startsAt: 0,
    sprint: null,
    trail: new Set(),
    seenKey: null,
    ...beforeMatch(),
  };
}

export function phaseOf(
  { record, view, startsAt }: Client,
  now: number,
): 'lobby' | 'countdown' | 'race' | 'result' {
  if (record) return 'result';
  if (!view) return 'lobby';
  return now < startsAt ? 'countdown' : 'race';
}

/** Where the player will be once the server has made their pending moves. */
export function predicted({ pending }: Client, view: View): Point {
  return pending.reduce(
    (from, { direction }) => moved(from, sidesIn(view, from) ?? 0, direction) ?? from,
    view.at,
  );
}

function cuesBetween(before: View, after: View): Cue[] {
  const seesRival = ({ things }: View) => things.some(({ kind }) => kind === 'rival');
  const isOnExit = ({ things, at: [x, y] }: View) =>
    things.some(({ kind, at }) => kind === 'exit' && at[0] === x && at[1] === y);
  const cues: (Cue | false)[] = [
    after.hasKey && !before.hasKey && 'key',
    after.needle !== null && before.needle === null && after.hasKey === before.hasKey && 'compass',
    after.wideMoves > before.wideMoves && 'artifact',
    !after.hasKey && isOnExit(after) && !isOnExit(before) && 'locked',
    seesRival(after) && !seesRival(before) && 'rival',
    after.isOut && !before.isOut && 'out',
  ];
  return cues.filter((cue) => cue !== false);
}

function see(client: Client, view: View): Cue[] {
  const before = client.view;
  client.view = view;
  client.pending = client.pending.filter(({ sequence }) => sequence > view.acknowledged);
  client.sequence = Math.max(client.sequence, view.acknowledged);
  if (client.sprint) {
    client.trail.add(String(view.at));
    client.seenKey ??= view.things.find(({ kind }) => kind === 'key')?.at ?? null;
  }
  const cues = before ? cuesBetween(before, view) : [];
  return client.sprint && cues.includes('artifact') ? ['flame'] : cues;
}

function readSigns(client: Client, signs: Signs): Cue[] {
  const { flame, stage } = client.signs ?? signs;
  client.signs = signs;
  if (signs.stage > stage) return [signs.stage === STAGE.nearExit ? 'rivalNear' : 'rivalKey'];
  return signs.flame === FLAME.rival && flame === FLAME.free ? ['rivalFlame'] : [];
}

function readRounds(client: Client, rounds: readonly MatchRecord[], middle: Point): Cue[] {
  const { sprint, hash, view } = client;
  const hashes = rounds.length > 0 ? [...(sprint?.hashes ?? [])] : [];
  // Only a start, which clears the view, brings a hash.
  if (!view) hashes[rounds.length] = hash;
  client.sprint = { rounds, middle, hashes };
  return sprint && rounds.length > sprint.rounds.length ? ['round'] : [];
}

export function receive(client: Client, message: ServerMessage, now: number): Cue[] {
  const { view } = client;
  switch (message[0]) {
    case 'lobby':
      [, client.code, client.seat, client.name, client.rivalName] = message;
      return [];
    case 'wait':
      client.isRivalAwaited = true;
      return [];
    case 'rounds':
      return readRounds(client, message[1], message[2]);
    case 'signs':
      return readSigns(client, { flame: message[1], stage: message[2] });
    case 'start':
      if (message[1] !== client.hash) {
        client.trail.clear();
        client.seenKey = null;
      }
      Object.assign(client, beforeMatch(), { hash: message[1], startsAt: now + message[2] });
      return message[2] > 0 && message[2] <= COUNTDOWN_MS ? ['start'] : [];
    case 'v':
      return see(client, unpackView(message));
    case 't':
      if (!view) return [];
      return see(client, { ...view, acknowledged: message[1], things: unpackThings(message[2], view.at) });
    case 'away':
    case 'back':
      client.rivalAwayUntil = message[0] === 'away' ? now + message[1] : null;
      return [];
    case 'end': {
      const isNews = !client.record;
      Object.assign(client, { record: message[1], pending: [], rivalAwayUntil: null });
      return isNews ? ['end'] : [];
    }
    case 'rematch':
      client.rematch = { own: message[1], rival: message[2] };
      return [];
    case 'left':
      client.hasRivalLeft = true;
      return [];
    default:
      // From a newer server.
      return [];
  }
}

/** Every finished round, in order. A classic match has one. */
export const roundsOf = ({ sprint, record }: Client): MatchRecord[] => [
  ...(sprint?.rounds ?? []),
  ...(record ? [record] : []),
];

/** The first fault in any finished round, each held to the hash that was sent before it. */
export const faultInRounds = (client: Client): Coded | undefined =>
  roundsOf(client)
    .map((round, index) => findFault(round, client.sprint ? client.sprint.hashes[index] : client.hash))
    .find(Boolean);
