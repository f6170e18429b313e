// Two seats, from lobby to match to result to rematch. A server's room and a bot match both run on it.

import { sameData } from '../../../core/hash.ts';
import { dealMaze, hashOfSeed } from './deal.ts';
import { ABSENCE_MS, CLASSIC, COUNTDOWN_MS, type Variant, variantOf } from './locked.ts';
import { advance, type Match, move, newMatch, resign, setPresent, wakeTime } from './match.ts';
import { bySeat, type Maze, type Pair, type Point, rivalOf, SEATS, type Seat } from './maze.ts';
import { opposite } from './movement.ts';
import {
  amendView,
  type ClientMessage,
  changeBetween,
  packView,
  type ServerMessage,
  type ViewMessage,
} from './protocol.ts';
import { type MatchRecord, recordOf } from './record.ts';
import { goesOn, middleOf, type Signs, signsFor } from './sprint.ts';
import { thingsInSight, viewOf } from './view.ts';

export type Intent =
  | ClientMessage
  /** The match starts when both seats are taken and both players are here. */
  | readonly [type: 'sit', name: string]
  /** The connection is lost. */
  | readonly [type: 'drop']
  /** A new connection holds the seat, whether or not the old one was dropped. It is told everything again. */
  | readonly [type: 'return']
  /** Gone for good, which in a match is to resign. */
  | readonly [type: 'leave'];

/** What to send to each seat, in order. */
export type Mail = Pair<ServerMessage[]>;

interface Occupant {
  readonly name: string;
  presence: 'here' | 'away' | 'gone';
  wantsRematch: boolean;
  sent: ViewMessage | null;
  /** Where they stood when it was sent. Every step makes a new point. */
  sentAt?: Point;
  signs?: Signs | undefined;
}

export interface Table {
  readonly code: string;
  /** Gives a fresh secret seed for each match. */
  readonly nextSeed: (variant: Variant) => string;
  readonly occupants: [Occupant | null, Occupant | null];
  readonly variant: Variant;
  /** The rounds of a Sprint that came before `match`. */
  rounds: readonly MatchRecord[];
  match: Match | null;
  /** Of the last round, once there will be no other. */
  record: MatchRecord | null;
}

export function newTable(code: string, nextSeed: Table['nextSeed'], variant = CLASSIC): Table {
  return { code, nextSeed, variant, rounds: [], occupants: [null, null], match: null, record: null };
}

/** When `wake` must next be called. It can change with every call here. */
export const tableWakeTime = ({ match }: Table): number | undefined => (match ? wakeTime(match) : undefined);

/** Whether nothing more can happen: both have left for good, or stayed away until the match closed. */
export function isClosed({ occupants, record }: Table): boolean {
  const seated = occupants.filter((occupant) => occupant !== null);
  const allGone = seated.length > 0 && seated.every(({ presence }) => presence === 'gone');
  return allGone || record?.result.reason === 'abandoned';
}

function lobbyMessage({ code, occupants }: Table, seat: Seat): ServerMessage {
  return ['lobby', code, seat, occupants[seat]?.name ?? '', occupants[rivalOf(seat)]?.name ?? null];
}

function rematchMessage({ occupants }: Table, seat: Seat): ServerMessage {
  return ['rematch', occupants[seat]?.wantsRematch ?? false, occupants[rivalOf(seat)]?.wantsRematch ?? false];
}

const roundsMessages = ({ variant, rounds }: Table, maze: Maze): ServerMessage[] =>
  variant.hall ? [['rounds', rounds, middleOf(maze)]] : [];

function startMessages(table: Table, match: Match, seat: Seat, now: number): ServerMessage[] {
  const { awaySince } = match.racers[rivalOf(seat)];
  return [
    ['start', hashOfSeed(match.maze.seed), match.startsAt - now],
    ...roundsMessages(table, match.maze),
    ...(awaySince === null ? [] : [['away', awaySince + ABSENCE_MS - now] as const]),
  ];
}

/** A break is part of the next round's countdown, so resigning and absence need no rules of their own. */
function begin(table: Table, now: number, mail: Mail, rounds: Table['rounds'] = []): void {
  const { variant, occupants } = table;
  const startsAt = now + COUNTDOWN_MS + (rounds.length > 0 ? variant.breakMs : 0);
  const match = newMatch(dealMaze(table.nextSeed(variant), variant), startsAt);
  Object.assign(table, { match, rounds, record: null });
  for (const seat of SEATS) {
    const occupant = occupants[seat];
    if (occupant) Object.assign(occupant, { wantsRematch: false, sent: null });
    if (rounds.length > 0 && occupant?.presence !== 'here') setPresent(match, seat, false, now);
  }
  for (const seat of SEATS) mail[seat].push(...startMessages(table, match, seat, now));
}

/** Nobody forfeits in a lobby: a phone drops its connection while its owner sends the link. */
function beginOrWait(table: Table, seat: Seat, now: number, mail: Mail): void {
  const presence = table.occupants[rivalOf(seat)]?.presence;
  if (presence === 'here') begin(table, now, mail);
  else if (presence === 'away') mail[seat].push(['wait']);
}

/** Tells a player what has changed in their own view. */
function tell(match: Match, seat: Seat, occupant: Occupant, mail: ServerMessage[]): void {
  const signs = variantOf(match.maze).hall && signsFor(match, seat);
  if (signs && !(occupant.sent && sameData(signs, occupant.signs)))
    mail.push(['signs', signs.flame, signs.stage]);
  const { at, acknowledged } = match.racers[seat];
  // Only a player's own step changes more than the things that they see.
  const view =
    occupant.sent && occupant.sentAt === at
      ? amendView(occupant.sent, acknowledged, thingsInSight(match, seat))
      : packView(viewOf(match, seat));
  const change = changeBetween(occupant.sent, view);
  if (change) mail.push(change);
  occupant.sent = view;
  occupant.sentAt = at;
  occupant.signs = signs;
}

/** Tells both players their views, and the result or the next round. */
function publish(table: Table, now: number, mail: Mail): void {
  const { match, occupants } = table;
  if (!match || table.record) return;
  for (const seat of SEATS) if (occupants[seat]) tell(match, seat, occupants[seat], mail[seat]);
  if (!match.result) return;
  const names = bySeat((seat) => occupants[seat]?.name ?? '');
  const record = recordOf(match, names, match.result);
  const rounds = [...table.rounds, record];
  if (goesOn(rounds, table.variant)) {
    begin(table, now, mail, rounds);
    publish(table, now, mail);
    return;
  }
  table.record = record;
  for (const seat of SEATS) mail[seat].push(['end', record]);
}

function sit(table: Table, seat: Seat, name: string, now: number, mail: Mail): void {
  if (table.match) return;
  table.occupants[seat] = { name, presence: 'here', wantsRematch: false, sent: null };
  for (const each of SEATS) mail[each].push(lobbyMessage(table, each));
  beginOrWait(table, seat, now, mail);
}

function drop(table: Table, seat: Seat, occupant: Occupant, now: number, mail: Mail): void {
  if (occupant.presence === 'away') return;
  occupant.presence = 'away';
  occupant.wantsRematch = false;
  const rival = rivalOf(seat);
  if (table.record) mail[rival].push(rematchMessage(table, rival));
  else if (table.match) {
    setPresent(table.match, seat, false, now);
    mail[rival].push(['away', ABSENCE_MS]);
  }
}

function comeBack(table: Table, seat: Seat, occupant: Occupant, now: number, mail: Mail): void {
  const { match, record, occupants } = table;
  const rival = rivalOf(seat);
  mail[seat].splice(0, mail[seat].length, lobbyMessage(table, seat));
  if (record)
    mail[seat].push(...roundsMessages(table, record.maze), ['end', record], rematchMessage(table, seat));
  else if (match) {
    setPresent(match, seat, true, now);
    mail[seat].push(...startMessages(table, match, seat, now));
    if (occupant.presence === 'away') mail[rival].push(['back']);
  } else beginOrWait(table, seat, now, mail);
  if (occupants[rival]?.presence === 'gone') mail[seat].push(['left']);
  occupant.presence = 'here';
  occupant.sent = null;
}

function askRematch(table: Table, occupant: Occupant, now: number, mail: Mail): void {
  if (!table.record || occupant.wantsRematch) return;
  occupant.wantsRematch = true;
  if (table.occupants.every((each) => each?.wantsRematch)) begin(table, now, mail);
  else for (const seat of SEATS) mail[seat].push(rematchMessage(table, seat));
}

function apply(table: Table, seat: Seat, intent: Intent, now: number, mail: Mail): void {
  const { match } = table;
  const occupant = table.occupants[seat];
  if (intent[0] === 'sit') sit(table, seat, intent[1], now, mail);
  else if (!occupant || occupant.presence === 'gone') return;
  else if (intent[0] === 'm') {
    // One that comes in a break was meant for the round before.
    if (match && now >= match.startsAt - COUNTDOWN_MS)
      move(match, seat, seat === 0 ? intent[2] : opposite(intent[2]), intent[1], now);
  } else if (intent[0] === 'drop') drop(table, seat, occupant, now, mail);
  else if (intent[0] === 'return') comeBack(table, seat, occupant, now, mail);
  else if (intent[0] === 'rematch') askRematch(table, occupant, now, mail);
  else if (match) resign(match, seat, now);
  if (intent[0] !== 'leave' || !occupant) return;
  Object.assign(occupant, { presence: 'gone', wantsRematch: false });
  mail[rivalOf(seat)].push(['left']);
}

/** Lets time pass. Returns whether that decided the match. */
function catchUp({ match, record }: Table, now: number): boolean {
  if (match) advance(match, now);
  return !record && Boolean(match?.result);
}

const toThosePresent = ({ occupants }: Table, mail: Mail): Mail =>
  bySeat((seat) => (occupants[seat]?.presence === 'here' ? mail[seat] : []));

/** `clock` is in milliseconds and never goes back. Its fraction is ignored. */
export function wake(table: Table, clock: number): Mail {
  const mail: Mail = [[], []];
  const now = Math.floor(clock);
  catchUp(table, now);
  publish(table, now, mail);
  return toThosePresent(table, mail);
}

export function act(table: Table, seat: Seat, intent: Intent, clock: number): Mail {
  const now = Math.floor(clock);
  const mail: Mail = [[], []];
  if (catchUp(table, now)) publish(table, now, mail);
  apply(table, seat, intent, now, mail);
  publish(table, now, mail);
  return toThosePresent(table, mail);
}
