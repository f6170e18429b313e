import * as z from 'zod/mini';
import {
  type DocumentKind,
  documentHeader,
  listOf,
  numberIn,
  type Parsed,
  type Problem,
  parseDocument,
  problem,
  wholeIn,
} from '../core/document.ts';
import * as say from '../messages/compiled/files.ts';
import { HIGH_SCORES_KEPT } from './high-scores.ts';
import { logEntries, logFields } from './log.ts';
import { LOG_LINES, MAX_FISHING_RANK, MAX_LEVEL, type Profile } from './profile.ts';

export const PROFILE_FILE: DocumentKind = {
  noun: 'profile',
  version: 2,
  oldestVersion: 1,
  maxBytes: 1_000_000,
};

/** An exported profile is a profile with one more field, `bestRuns`. */
export const EXPORT_FILE: DocumentKind = { ...PROFILE_FILE, maxBytes: 16_000_000 };

export const OVERSIZED_EXPORT: Problem = problem(
  'oversized',
  say.oversizedExport({ most: PROFILE_FILE.maxBytes / 1e6, withRuns: EXPORT_FILE.maxBytes / 1e6 }),
);

export interface ProfileExport {
  readonly profile: Profile;
  /** The text of each best run's file, by its name. */
  readonly bestRuns: Readonly<Record<string, string>>;
}

/** Such as `best-novice`. It becomes a file's name, and the hyphen rules out Windows' devices, such as `con`. */
export const BEST_RUN_NAME = /^[a-z]{1,20}-[a-z0-9-]{1,40}$/;

const MAX_BEST_RUNS = 200;
const MAX_IDS = 1000;

function profileSchema() {
  const count = wholeIn(0);
  const score = numberIn(0, Number.MAX_SAFE_INTEGER);
  const pace = numberIn(1, 1000);
  const text = z.string();
  const random = z.object({ state: listOf(z.int32(), 4).check(z.length(4)) });
  const logEntry = z.object({ code: text, values: z.record(text, z.union([text, z.number()])), text });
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
    goals: z.optional(
      z.object({
        coins: count,
        owned: listOf(text, MAX_IDS),
        missions: z.record(text, count),
        drawn: z.record(text, count),
        streak: count,
        lastDay: text,
      }),
    ),
    booked: z.optional(listOf(z.object({ id: text, isProvisional: z.boolean() }), MAX_IDS)),
    settings: z.record(text, z.union([text, z.number(), z.boolean()])),
    // Version 1 has only lines of text.
    log: listOf(z.union([text, logEntry]), LOG_LINES),
  });
}

export function parseExport(text: string): Parsed<ProfileExport> {
  const { maxBytes } = text.includes('"bestRuns"') ? EXPORT_FILE : PROFILE_FILE;
  if (text.length > maxBytes) return OVERSIZED_EXPORT;
  const runs = z
    .record(z.string().check(z.regex(BEST_RUN_NAME)), z.string())
    .check(z.refine((byName) => Object.keys(byName).length <= MAX_BEST_RUNS));
  const parsed = parseDocument(text, EXPORT_FILE, z.extend(profileSchema(), { bestRuns: z.optional(runs) }));
  if (!parsed.ok) return parsed;
  const { bestRuns = {}, log, ...fields } = parsed.value;
  return { ok: true, value: { profile: { ...fields, ...logFields(log) }, bestRuns } };
}

export function parseProfile(text: string): Parsed<Profile> {
  const parsed = parseExport(text);
  return parsed.ok ? { ok: true, value: parsed.value.profile } : parsed;
}

/** The longest runs are left out of a file that could not otherwise be imported. */
export function formatExport({ profile, bestRuns }: ProfileExport): string {
  let room = EXPORT_FILE.maxBytes - PROFILE_FILE.maxBytes;
  const runs = Object.entries(bestRuns)
    .sort(([, left], [, right]) => left.length - right.length)
    .filter((run) => {
      room -= JSON.stringify(run).length;
      return room >= 0;
    })
    .slice(0, MAX_BEST_RUNS);
  return formatProfile({ ...profile, ...(runs.length > 0 && { bestRuns: Object.fromEntries(runs) }) });
}

export function formatProfile(profile: Profile): string {
  const fields = { ...profile, log: logEntries(profile), logCodes: undefined };
  return `${JSON.stringify({ ...documentHeader(PROFILE_FILE), ...fields }, null, 2)}\n`;
}
