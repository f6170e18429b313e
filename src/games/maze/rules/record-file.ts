import * as z from 'zod/mini';
import {
  type DocumentKind,
  documentHeader,
  listOf,
  type Parsed,
  parseDocument,
  problem,
  wholeIn,
} from '../../../core/document.ts';
import { CLASSIC, RULES_VERSION } from './locked.ts';
import { MOST_LOGGED_MOVES, REASONS } from './match.ts';
import type { MatchRecord } from './record.ts';

export const MATCH_FILE: DocumentKind = { noun: 'match', version: 1, maxBytes: 4_000_000 };

export const LONGEST_TEXT = 200;

function recordSchema(): z.ZodMiniType<MatchRecord> {
  const text = z.string().check(z.maxLength(LONGEST_TEXT));
  const point = z.tuple([z.int(), z.int()]);
  const places = z.object({ start: point, key: point, exit: point, compass: point });
  const player = z
    .object({
      name: text,
      route: z.string().check(z.maxLength(MOST_LOGGED_MOVES), z.regex(/^[NESW]*$/)),
      times: listOf(wholeIn(0), MOST_LOGGED_MOVES),
    })
    .check(z.refine(({ route, times }) => route.length === times.length, { path: ['times'] }));
  return z.object({
    rulesVersion: wholeIn(1),
    hash: text,
    maze: z.object({
      seed: text,
      width: z.int(),
      height: z.int(),
      cells: listOf(z.int(), CLASSIC.size * CLASSIC.size),
      players: z.tuple([places, places]),
      landmarks: listOf(point, CLASSIC.size),
      artifacts: listOf(point, CLASSIC.size),
    }),
    timing: z.object({ cooldownMs: wholeIn(1), drawWindowMs: wholeIn(0) }),
    players: z.tuple([player, player]),
    result: z.object({ winner: z.literal([0, 1, null]), reason: z.enum(REASONS), atMs: wholeIn(0) }),
  });
}

export function formatMatch(record: MatchRecord): string {
  return `${JSON.stringify({ ...documentHeader(MATCH_FILE), ...record })}\n`;
}

export function parseMatch(text: string): Parsed<MatchRecord> {
  const parsed = parseDocument(text, MATCH_FILE, recordSchema());
  if (!parsed.ok || parsed.value.rulesVersion <= RULES_VERSION) return parsed;
  const { rulesVersion } = parsed.value;
  return problem('newer', `comes from a newer Gauntlet (rules version ${rulesVersion}): update to open it`);
}

/** A name to save it under, the same for both players. */
export const matchFileName = ({ hash }: MatchRecord): string =>
  `maze-${hash.replace(/[^0-9a-f]/g, '').slice(0, 8)}.json`;
