// The best clear of each shipped level, and the best flight of the daily tube.

import type { Replay } from '../../core/replay.ts';
import { TIERS } from '../../core/tiers.ts';
import type { Shelf } from '../../platform/stores.ts';
import { scoreIn } from '../../shell/leaderboard/game.ts';
import { replaysOn } from '../../shell/replay-shelf.ts';
import { dayOfTube, isDealt } from './levels/dealt.ts';
import { GAME_ID } from './rules/identity.ts';
import type { Level } from './rules/level.ts';
import { parseTractReplay } from './rules/replay-schema.ts';
import type { Setup } from './rules/setup.ts';

const DAILY_NAME = `${GAME_ID}-best-daily`;

const nameOf = (level: Level) =>
  isDealt(level) ? DAILY_NAME : `${GAME_ID}-best-${level.id.toLowerCase().replaceAll('_', '-')}`;

export function bestFlight(shelf: Shelf, level: Level): Replay<Setup> | undefined {
  const best = replaysOn(shelf, parseTractReplay).read(nameOf(level));
  return best?.setup.level.id === level.id ? best : undefined;
}

export function bestDailyFlight(shelf: Shelf, day: string): Replay<Setup> | undefined {
  const best = replaysOn(shelf, parseTractReplay).read(DAILY_NAME);
  return best && dayOfTube(best.setup.level) === day ? best : undefined;
}

/** A higher tier is better, and then a higher score. The latest among equals is kept. */
function beats(one: Replay<Setup>, other: Replay<Setup>): boolean {
  const [tier = 0, otherTier = 0] = [one, other].map(({ setup }) => TIERS.indexOf(setup.tier));
  return (
    one.setup.level.id === other.setup.level.id && (tier - otherTier || scoreIn(one) - scoreIn(other)) > 0
  );
}

export const keepFlight = (shelf: Shelf, replay: Replay<Setup>): Promise<void> =>
  replaysOn(shelf, parseTractReplay).offer(nameOf(replay.setup.level), replay, (kept) => beats(kept, replay));
