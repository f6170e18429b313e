// From a file's text to a level that is safe to fly. Whether it keeps the laws is for check.ts to say.
import type * as z from 'zod/mini';
import { oversized } from '../../../core/document.ts';
import { BIOME_IDS } from '../rules/biomes.ts';
import { BOSS_IDS, HAZARD_IDS, PICKUP_IDS } from '../rules/enemies.ts';
import { HINTS, type Level } from '../rules/level.ts';
import { findExcess } from './excess.ts';
import { capped, eventPlace, type Finding, finding, segmentPlace } from './findings.ts';
import { findJsonFault } from './json-fault.ts';
import { LEVEL_FILE, LIMITS } from './limits.ts';
import { ENEMY_IDS, EVENT_TYPES, LEVEL_SCHEMA } from './schema.ts';
import { isCalled, SHIPPED } from './shipped.ts';
import { folded } from './spelling.ts';

export type Loaded =
  | { readonly ok: true; readonly level: Level }
  /** `id` is the level's own, if that much could be read. */
  | { readonly ok: false; readonly id?: string | undefined; readonly errors: readonly Finding[] };

export const TOO_LARGE: Loaded = {
  ok: false,
  errors: [
    finding('limit', '', `the file ${oversized(LEVEL_FILE).reason}, with at most ${LIMITS.events} events`),
  ],
};

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const WORDS = new Map(
  [BIOME_IDS, EVENT_TYPES, ENEMY_IDS, HAZARD_IDS, PICKUP_IDS, BOSS_IDS, HINTS]
    .flat()
    .map((word) => [folded(word), word]),
);

/** Takes "Small Intestine" for "smallIntestine". */
function respelt(entries: unknown): unknown {
  if (!Array.isArray(entries)) return entries;
  return entries.map((entry: unknown) => {
    if (!isObject(entry)) return entry;
    const words = ['biome', 'type', 'id', 'hint'].flatMap((key) => {
      const word = entry[key];
      return typeof word === 'string' ? [[key, WORDS.get(folded(word)) ?? word]] : [];
    });
    return { ...entry, ...Object.fromEntries(words) };
  });
}

function describe({ path, message }: z.core.$ZodIssue, data: Fields): Finding {
  const [list, index, ...within] = path;
  if (typeof index !== 'number') return finding('schema', '', `${path.join('.') || 'a level'} ${message}`);
  const entries = data[String(list)];
  const entry: Fields = Array.isArray(entries) && isObject(entries[index]) ? entries[index] : {};
  const place = list === 'events' ? eventPlace(index, entry.s) : segmentPlace(index, entry.name);
  return finding('schema', place, `${within.join('.') || 'it'} ${message}`);
}

/** What is refused before any entry is looked at. */
function outright(data: Fields): Finding[] {
  if (typeof data.schema === 'number' && data.schema > LEVEL_FILE.version) {
    const newer = `schema ${data.schema} is newer than the ${LEVEL_FILE.version} that this Gauntlet reads: update to open it`;
    return [finding('schema', '', newer)];
  }
  return (['segments', 'events'] as const).flatMap((list) => {
    const { length } = Array.isArray(data[list]) ? data[list] : [];
    return length > LIMITS[list]
      ? [finding('limit', list, `${length} ${list}, over the limit of ${LIMITS[list]}`)]
      : [];
  });
}

/** Its events stay in the file's order, so that a finding can name them. */
export function loadData(data: unknown): Loaded {
  if (!isObject(data)) {
    return { ok: false, errors: [finding('schema', '', 'a level is one JSON object, and this is not')] };
  }
  const id = LEVEL_SCHEMA.shape.id.safeParse(data.id).data;
  const refused = outright(data);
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
  const errors = findExcess(level);
  return errors.length > 0 ? { ok: false, id, errors } : { ok: true, level };
}

export function loadText(file: string): Loaded {
  if (file.length > LEVEL_FILE.maxBytes) return TOO_LARGE;
  const text = file.replace(/^\uFEFF/, '');
  if (text.trim() === '') return { ok: false, errors: [finding('file', '', 'the file is empty')] };
  const fault = findJsonFault(text);
  if (!fault) return loadData(JSON.parse(text));
  return {
    ok: false,
    errors: [finding('file', `line ${fault.line}, column ${fault.column}`, fault.message)],
  };
}

/** One order for a level's events, so that it flies the same however its file lists them. */
export function inOrder(level: Level): Level {
  const keyed = level.events.map((event) => ({ event, key: JSON.stringify(event) }));
  keyed.sort((a, b) => a.event.s - b.event.s || Number(a.key > b.key) - Number(a.key < b.key));
  return { ...level, events: keyed.map(({ event }) => event) };
}

/** Reads a level file's text. Any level that it accepts is safe to fly, whether or not it keeps the laws. */
export function parseLevel(text: string): Loaded {
  const loaded = loadText(text);
  return loaded.ok ? { ok: true, level: inOrder(loaded.level) } : loaded;
}
