import * as z from 'zod/mini';
import {
  type DocumentKind,
  documentHeader,
  listOf,
  numberIn,
  type Parsed,
  parseDocument,
  wholeIn,
} from '../core/document.ts';
import { LOG_LINES, MAX_FISHING_RANK, MAX_LEVEL, type Profile } from './profile.ts';
import { HIGH_SCORES_KEPT } from './records.ts';

export const PROFILE_FILE: DocumentKind = { noun: 'profile', version: 1, maxBytes: 1_000_000 };

const MAX_IDS = 1000;

function profileSchema(): z.ZodMiniType<Profile> {
  const count = wholeIn(0);
  const score = numberIn(0, Number.MAX_SAFE_INTEGER);
  const pace = numberIn(1, 1000);
  const text = z.string();
  const random = z.object({ state: listOf(z.int32(), 4).check(z.length(4)) });
  const best = z.object({ value: score, pace });
  return z.object({
    level: wholeIn(1, MAX_LEVEL),
    xp: count,
    prestige: count,
    fishing: wholeIn(1, MAX_FISHING_RANK),
    waiting: listOf(text, MAX_IDS),
    discovery: z.object({ playedMs: count, random }),
    records: z.record(text, z.object({ plays: count, wins: count, best: score, pace })),
    highScores: z.record(text, listOf(z.object({ score, seed: text, date: text, pace }), HIGH_SCORES_KEPT)),
    levels: z.optional(
      z.record(text, z.object({ score: best, seconds: best, medals: listOf(text, MAX_IDS) })),
    ),
    achievements: listOf(text, MAX_IDS),
    settings: z.record(text, z.union([text, z.number(), z.boolean()])),
    log: listOf(text, LOG_LINES),
  });
}

export function parseProfile(text: string): Parsed<Profile> {
  return parseDocument(text, PROFILE_FILE, profileSchema());
}

export function formatProfile(profile: Profile): string {
  return `${JSON.stringify({ ...documentHeader(PROFILE_FILE), ...profile }, null, 2)}\n`;
}
