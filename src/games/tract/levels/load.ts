// From a file's data to a level that is safe to fly. Whether it keeps the laws is for check.ts to say.
import type * as z from 'zod/mini';
import * as say from '../../../messages/compiled/codes/level.ts';
import { BIOME_IDS } from '../rules/biomes.ts';
import { BOSS_IDS, HAZARD_IDS, PICKUP_IDS } from '../rules/enemies.ts';
import { HINTS, type Level } from '../rules/level.ts';
import { explanationOf } from './fields.ts';
import { capped, eventPlace, type Finding, finding, segmentPlace } from './findings.ts';
import { LEVEL_FILE, LIMITS } from './limits.ts';
import { ENEMY_IDS, EVENT_TYPES, LEVEL_SCHEMA } from './schema.ts';
import { isCalled, SHIPPED } from './shipped.ts';
import { normalised } from './spelling.ts';
import { findOverLimits } from './totals.ts';

export type Loaded =
  | { readonly ok: true; readonly level: Level }
  /** `id` is the level's own, if that much could be read. */
  | { readonly ok: false; readonly id?: string | undefined; readonly errors: readonly Finding[] };

export const NOT_AN_OBJECT = finding('schema', '', say.notAnObject);

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const WORDS = new Map(
  [BIOME_IDS, EVENT_TYPES, ENEMY_IDS, HAZARD_IDS, PICKUP_IDS, BOSS_IDS, HINTS]
    .flat()
    .map((word) => [normalised(word), word]),
);

/** Takes "Small Intestine" for "smallIntestine". */
function respelt(entries: unknown): unknown {
  if (!Array.isArray(entries)) return entries;
  return entries.map((entry: unknown) => {
    if (!isObject(entry)) return entry;
    const words = ['biome', 'type', 'id', 'hint'].flatMap((key) => {
      const word = entry[key];
      return typeof word === 'string' ? [[key, WORDS.get(normalised(word)) ?? word]] : [];
    });
    return { ...entry, ...Object.fromEntries(words) };
  });
}

function describe(issue: z.core.$ZodIssue, data: Fields): Finding {
  const [list, index] = issue.path;
  if (typeof index !== 'number') return finding('schema', '', explanationOf(issue));
  const entries = data[String(list)];
  const entry: Fields = Array.isArray(entries) && isObject(entries[index]) ? entries[index] : {};
  const place = list === 'events' ? eventPlace(index, entry.s) : segmentPlace(index, entry.name);
  return finding('schema', place, explanationOf(issue));
}

/** What is refused before any entry is looked at. */
function findEarlyFaults(data: Fields): Finding[] {
  if (typeof data.schema === 'number' && data.schema > LEVEL_FILE.version) {
    return [finding('schema', '', say.newerSchema({ schema: data.schema, known: LEVEL_FILE.version }))];
  }
  return (['segments', 'events'] as const).flatMap((list) => {
    const { length } = Array.isArray(data[list]) ? data[list] : [];
    return length > LIMITS[list]
      ? [finding('limit', list, say.overLimit[list]({ count: length, most: LIMITS[list] }))]
      : [];
  });
}

/** Its events stay in the file's order, so that a finding can name them. */
export function loadData(data: unknown): Loaded {
  if (!isObject(data)) return { ok: false, errors: [NOT_AN_OBJECT] };
  const id = LEVEL_SCHEMA.shape.id.safeParse(data.id).data;
  const refused = findEarlyFaults(data);
  if (refused.length > 0) return { ok: false, id, errors: refused };
  const parsed = LEVEL_SCHEMA.safeParse({
    ...data,
    segments: respelt(data.segments),
    events: respelt(data.events),
  });
  if (!parsed.success) {
    // One value can fail two checks that are worded alike.
    const issues = new Map(parsed.error.issues.map((issue) => [`${issue.path}${issue.message}`, issue]));
    return { ok: false, id, errors: capped([...issues.values()].map((issue) => describe(issue, data))) };
  }
  const { $schema: _, ...level } = parsed.data;
  const { next } = level;
  if (next) level.next = SHIPPED.find((shipped) => isCalled(shipped.id, next))?.id ?? next;
  const errors = findOverLimits(level);
  return errors.length > 0 ? { ok: false, id, errors } : { ok: true, level };
}
