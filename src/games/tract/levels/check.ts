import { sameData } from '../../../core/hash.ts';
import type { Level } from '../rules/level.ts';
import { samplesIn } from '../rules/medals.ts';
import type { Tuning } from '../rules/setup.ts';
import { checkpointLaw, deathCosts, findWarnings, parScoreLaw } from './content-laws.ts';
import { isDealt } from './dealt.ts';
import { capped, type Finding, rounded } from './findings.ts';
import { loadText } from './level-file.ts';
import type { Loaded } from './load.ts';
import { inOrder } from './order.ts';
import { pilotLaw } from './pilot-law.ts';
import { LEVELS } from './registry.ts';
import { bendLaw, bossLaw, clearanceLaw, insideLaw, openingLaw } from './shape-laws.ts';
import { SHIPPED } from './shipped.ts';
import { killBudget, least, measureTube, plainTuning, survey } from './survey.ts';

export interface Figures {
  readonly length: number;
  readonly beats: number;
  readonly events: number;
  /** Each member of a group counts. */
  readonly enemies: number;
  readonly checkpoints: number;
  readonly samples: number;
  /** The least free radius, and its `s`. */
  readonly minClearance: number;
  readonly tightestAt: number;
  /** The most that a death costs, in seconds at par pace. */
  readonly maxCheckpointGap: number;
  readonly killBudget: number;
  readonly geometryHash: string;
}

export interface LevelCheck {
  /** The level's own, or else the name that its file was given. */
  readonly id: string;
  readonly valid: boolean;
  readonly errors: readonly Finding[];
  readonly warnings: readonly Finding[];
  /** These two are there if the file could be read as a level, which is then safe to fly even if not valid. */
  readonly level?: Level;
  readonly figures?: Figures;
}

/** The law of the pilot binds only the levels that we ship or deal. Any other is warned. */
export function checkLaws(level: Level, tuning: Tuning = plainTuning()): Required<LevelCheck> {
  const surveyed = survey(level, tuning);
  const { world, placements, checkpoints } = surveyed;
  const beats = measureTube(world);
  const content = [...checkpointLaw(surveyed), ...parScoreLaw(surveyed)];
  const faults = [
    ...[clearanceLaw, bendLaw, insideLaw, bossLaw, openingLaw].flatMap((law) => law(surveyed, beats)),
    ...(level.skeleton ? [] : content),
  ];
  const pilot = level.skeleton || faults.length > 0 ? [] : pilotLaw(level);
  const isOurs = isDealt(level) || SHIPPED.some((file) => sameData(file, level)) || LEVELS.includes(level);
  const errors = capped([...faults, ...(isOurs ? pilot : [])]);
  const warnings = capped([
    ...(level.skeleton ? content : []),
    ...findWarnings(surveyed),
    ...(isOurs ? [] : pilot),
  ]);
  const tightest = least(beats.flat(), ({ free }) => free);
  const figures = {
    length: rounded(world.length),
    beats: level.segments.length,
    events: level.events.length,
    enemies: placements.filter(({ event }) => event.type === 'enemy').length,
    checkpoints: checkpoints.length,
    samples: samplesIn(level),
    minClearance: rounded(tightest.free),
    maxCheckpointGap: rounded(Math.max(...deathCosts(surveyed).map(({ seconds }) => seconds)), 1),
    killBudget: killBudget(surveyed),
    tightestAt: rounded(tightest.s, 0),
    geometryHash: world.hash(),
  };
  return { id: level.id, valid: errors.length === 0, errors, warnings, level: inOrder(level), figures };
}

export const checkLoaded = (loaded: Loaded, name: string): LevelCheck =>
  loaded.ok
    ? checkLaws(loaded.level)
    : { id: loaded.id ?? name, valid: false, errors: loaded.errors, warnings: [] };

/** Checks a level file's text against the schema, the limits and the laws. */
export const checkLevel = (text: string, name = 'level'): LevelCheck => checkLoaded(loadText(text), name);
