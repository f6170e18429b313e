// Every message, both ways. They are plain arrays, so MessagePack and JSON carry them alike.

import * as z from 'zod/mini';
import { wholeIn } from '../../../core/document.ts';
import { at } from '../../../core/lists.ts';
import { WIDE_SIGHT } from './locked.ts';
import type { Point, Seat } from './maze.ts';
import { DIRECTIONS, type Direction } from './movement.ts';
import type { MatchRecord } from './record.ts';
import type { Signs } from './sprint.ts';
import { discOf, sightOf, THING_KINDS, type Thing, type View } from './view.ts';

export type ClientMessage =
  /** A move, in the direction that the player sees. */
  | readonly [type: 'm', sequence: number, direction: Direction]
  | readonly [type: 'resign']
  | readonly [type: 'rematch'];

export type ViewMessage = readonly [
  type: 'v',
  acknowledged: number,
  things: string,
  x: number,
  y: number,
  wideMoves: number,
  flags: number,
  needle: Point | null,
  cells: string,
];

export type ServerMessage =
  /** Who is at the table. The code is empty in a match with no server. */
  | readonly [type: 'lobby', code: string, seat: Seat, name: string, rivalName: string | null]
  /** The rival has a seat but no connection. The match starts when they are back. */
  | readonly [type: 'wait']
  /** Sent again, with the time below zero, to a player who comes back. A view follows. */
  | readonly [type: 'start', hash: string, startsInMs: number]
  /** In a Sprint, after `start` or before `end`: the rounds before this one, and where the middle of the maze is. */
  | readonly [type: 'rounds', earlier: readonly MatchRecord[], middle: Point]
  | readonly [type: 'signs', flame: Signs['flame'], stage: Signs['stage']]
  | ViewMessage
  /** The last view again, with only these parts changed. */
  | readonly [type: 't', acknowledged: number, things: string]
  /** The rival has lost their connection, and loses in this long. */
  | readonly [type: 'away', leftMs: number]
  | readonly [type: 'back']
  | readonly [type: 'end', record: MatchRecord]
  /** Who has asked for another match. */
  | readonly [type: 'rematch', own: boolean, rival: boolean]
  /** The rival has gone for good. */
  | readonly [type: 'left'];

const MOST_SEQUENCE = 0x7fff_ffff;

const clientSchema = (): z.ZodMiniType<ClientMessage> =>
  z.union([
    z.tuple([z.literal('m'), wholeIn(0, MOST_SEQUENCE), z.literal(DIRECTIONS)]),
    z.tuple([z.literal('resign')]),
    z.tuple([z.literal('rematch')]),
  ]);

let schema: z.ZodMiniType<ClientMessage> | undefined;

/** Undefined for anything that is not a client's message. */
export function parseClientMessage(data: unknown): ClientMessage | undefined {
  schema ??= clientSchema();
  return schema.safeParse(data).data;
}

// Lists of small numbers go as text, six bits to a character.
const ZERO = 48;
const HAS_KEY = 1;
const IS_OUT = 2;

const digitAt = (text: string, index: number) => text.charCodeAt(index) - ZERO;

/** Three cells to two characters. */
function packCells(cells: readonly number[]): string {
  const codes: number[] = [];
  for (let index = 0; index < cells.length; index += 3) {
    const bits = ((cells[index] ?? 0) << 8) | ((cells[index + 1] ?? 0) << 4) | (cells[index + 2] ?? 0);
    codes.push(ZERO + (bits >> 6), ZERO + (bits & 63));
  }
  return String.fromCharCode(...codes);
}

function cellAt(text: string, index: number): number {
  const first = 2 * Math.floor(index / 3);
  return (((digitAt(text, first) << 6) | digitAt(text, first + 1)) >> (8 - 4 * (index % 3))) & 15;
}

/** A thing's kind and its offset from the player take twelve bits: two characters. */
function packThings(things: readonly Thing[], x: number, y: number): string {
  let text = '';
  for (const { kind, at: point } of things)
    text += packCells([THING_KINDS.indexOf(kind), point[0] - x + WIDE_SIGHT, point[1] - y + WIDE_SIGHT]);
  return text;
}

export function unpackThings(text: string, [x, y]: Point): Thing[] {
  return Array.from({ length: text.length / 2 }, (_, index) => ({
    kind: at(THING_KINDS, cellAt(text, 3 * index)),
    at: [x + cellAt(text, 3 * index + 1) - WIDE_SIGHT, y + cellAt(text, 3 * index + 2) - WIDE_SIGHT],
  }));
}

export function packView(view: View): ViewMessage {
  const flags = (view.hasKey ? HAS_KEY : 0) | (view.isOut ? IS_OUT : 0);
  const { acknowledged, wideMoves, needle, cells, things } = view;
  const [x, y] = view.at;
  return ['v', acknowledged, packThings(things, x, y), x, y, wideMoves, flags, needle, packCells(cells)];
}

export function unpackView(message: ViewMessage): View {
  const [, acknowledged, things, x, y, wideMoves, flags, needle, cells] = message;
  return {
    acknowledged,
    at: [x, y],
    wideMoves,
    hasKey: (flags & HAS_KEY) !== 0,
    isOut: (flags & IS_OUT) !== 0,
    needle,
    cells: discOf(sightOf({ wideMoves })).map((_, index) => cellAt(cells, index)),
    things: unpackThings(things, [x, y]),
  };
}

/** The same view, with other things in it and another move acknowledged. */
export function amendView(view: ViewMessage, acknowledged: number, things: readonly Thing[]): ViewMessage {
  const text = packThings(things, view[3], view[4]);
  if (acknowledged === view[1] && text === view[2]) return view;
  return ['v', acknowledged, text, view[3], view[4], view[5], view[6], view[7], view[8]];
}

/** Whether they agree in all that a 't' message cannot carry. */
const isSameGround = (one: ViewMessage, other: ViewMessage): boolean =>
  one[3] === other[3] &&
  one[4] === other[4] &&
  one[5] === other[5] &&
  one[6] === other[6] &&
  one[7]?.[0] === other[7]?.[0] &&
  one[7]?.[1] === other[7]?.[1] &&
  one[8] === other[8];

/** The least that takes a player from one view to the next: nothing, if they are the same. */
export function changeBetween(sent: ViewMessage | null, next: ViewMessage): ServerMessage | undefined {
  if (!sent || !isSameGround(sent, next)) return next;
  return next[1] === sent[1] && next[2] === sent[2] ? undefined : ['t', next[1], next[2]];
}
