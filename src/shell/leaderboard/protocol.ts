// What the daily leaderboard's server and its clients agree on.

import * as z from 'zod/mini';
import { type DocumentKind, listOf, wholeIn } from '../../core/document.ts';
import { printable } from '../../core/text.ts';
import { FULL_PACE } from '../../progress/challenge.ts';
import type { Figures, RankedGame } from './game.ts';

/** Relative, so that it holds on any sub-path. */
export const routeOf = (game: RankedGame): string => `api/${game.rules.id}/leaderboard`;
export const KEY_HEADER = 'Gauntlet-Player';

export const PLACES_A_DAY = 1000;
export const DAYS_KEPT = 30;

export const BOARD: DocumentKind = { noun: 'leaderboard', version: 1, maxBytes: 1_000_000 };
export const PLACING: DocumentKind = { noun: 'placing', version: 1, maxBytes: 10_000 };

/** A player's key, or an entry's id: 128 random bits. */
export const TOKEN = /^[0-9a-f]{32}$/;

const day = z.iso.date();

/** A real date, as YYYY-MM-DD. */
export const isDay = (text: unknown): text is string => day.safeParse(text).success;

const DAY_MS = 86_400_000;

export const dayAt = (timeMs: number): string => new Date(timeMs).toISOString().slice(0, 10);

export const addDays = (date: string, days: number): string => dayAt(Date.parse(date) + days * DAY_MS);

export const firstDayKept = (today: string): string => addDays(today, 1 - DAYS_KEPT);

const points = wholeIn(0, 99_999_999);

export interface Entry {
  readonly id: string;
  readonly rank: number;
  readonly name: string;
  readonly score: number;
  readonly ticks: number;
  /** The game speed in percent, as the player's client declared it. */
  readonly pace: number;
}

/** An entry also has a field for each of its game's columns. */
export const figuresIn = ({ columns }: RankedGame, source: object): Figures =>
  Object.fromEntries(Object.keys(columns).map((key) => [key, (source as Figures)[key] ?? 0]));

const entrySchema = ({ columns }: RankedGame): z.ZodMiniType<Entry> =>
  z.object({
    id: z.string().check(z.regex(TOKEN)),
    rank: wholeIn(1, PLACES_A_DAY),
    name: z.pipe(z.string().check(z.maxLength(100)), z.transform(printable)),
    score: points,
    ...Object.fromEntries(Object.keys(columns).map((key) => [key, points])),
    ticks: points,
    pace: wholeIn(1, FULL_PACE),
  });

export const boardSchema = (game: RankedGame) =>
  z.object({ date: day, today: day, entries: listOf(entrySchema(game), PLACES_A_DAY) });

export const placingSchema = (game: RankedGame) =>
  z.object({
    date: day,
    /** False when the player's earlier run, which is then the entry, was at least as good. */
    improved: z.boolean(),
    entry: entrySchema(game),
    players: wholeIn(1, PLACES_A_DAY),
  });

export type Board = z.infer<ReturnType<typeof boardSchema>>;
export type Placing = z.infer<ReturnType<typeof placingSchema>>;
