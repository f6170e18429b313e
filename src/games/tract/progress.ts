// What a profile keeps of each level: its bests and medals, tier by tier.

import { TIERS, type Tier } from '../../core/tiers.ts';
import type { GameReport } from '../../progress/challenge.ts';
import type { LevelRecord, Profile } from '../../progress/profile.ts';
import { LEVELS } from './levels/registry.ts';
import { GAME_ID } from './rules/identity.ts';
import type { Level } from './rules/level.ts';
import { MEDALS, medalsOf } from './rules/medals.ts';
import type { Outcome } from './rules/run.ts';
import type { Tally } from './rules/state.ts';
import { TICK } from './rules/time.ts';

const keyOf = ({ id }: Level, tier: Tier) => `${GAME_ID}/${tier}/${id}`;

/** Undefined until the level has been cleared at that tier. */
export const levelRecord = (profile: Profile, level: Level, tier: Tier): LevelRecord | undefined =>
  profile.levels?.[keyOf(level, tier)];

/** Clearing a level at any tier opens the next at every tier. */
export function isOpen(profile: Profile, level: Level): boolean {
  const before = LEVELS[LEVELS.indexOf(level) - 1];
  return !before || TIERS.some((tier) => levelRecord(profile, before, tier));
}

export function medalCount(profile: Profile, tier: Tier): { won: number; all: number } {
  const records = LEVELS.map((level) => levelRecord(profile, level, tier));
  const won = records.flatMap((record) => MEDALS.filter((medal) => record?.medals.includes(medal)));
  return { won: won.length, all: MEDALS.length * LEVELS.length };
}

type Best = LevelRecord['score'];

/** `sign` is 1 where more is better. On a tie, the one set at the higher game speed is kept. */
const better = (old: Best | undefined, fresh: Best, sign: 1 | -1): Best =>
  old && (sign * (old.value - fresh.value) || old.pace - fresh.pace) >= 0 ? old : fresh;

/** Medals add up over flights. */
export function withClear(
  profile: Profile,
  level: Level,
  tier: Tier,
  outcome: Outcome,
  pace: number,
): Profile {
  const old = levelRecord(profile, level, tier);
  const record: LevelRecord = {
    score: better(old?.score, { value: outcome.score, pace }, 1),
    seconds: better(old?.seconds, { value: outcome.ticks * TICK, pace }, -1),
    medals: [...new Set([...(old?.medals ?? []), ...medalsOf(level, outcome)])],
  };
  return { ...profile, levels: { ...profile.levels, [keyOf(level, tier)]: record } };
}

/** Beside a coin for each gate and each kill. */
const COINS_A_SAMPLE = 10;

/** What a flight does for the arcade's goals, whether or not it is cleared. */
export const flightTally = (
  { gates, kills, samples, score }: Tally,
  isDaily: boolean,
): Pick<GameReport, 'figures' | 'coins'> => ({
  figures: { gates, kills, samples, daily: isDaily ? score : 0 },
  coins: gates + kills + COINS_A_SAMPLE * samples,
});
