// The best clear of each shipped level, and the best flight of the daily tube.

import type { Parsed } from '../../core/document.ts';
import type { Replay } from '../../core/replay.ts';
import { formatReplay, parseReplay } from '../../core/replay-file.ts';
import { TIERS } from '../../core/tiers.ts';
import type { Shelf } from '../../platform/stores.ts';
import { scoreIn } from '../../shell/leaderboard/game.ts';
import { dayOfTube, isDealt } from './levels/dealt.ts';
import { GAME_ID } from './rules/identity.ts';
import type { Level } from './rules/level.ts';
import { parseTractReplay } from './rules/replay-schema.ts';
import type { Setup } from './rules/setup.ts';

const DAILY_NAME = `${GAME_ID}-best-daily`;

const nameOf = (level: Level) =>
  isDealt(level) ? DAILY_NAME : `${GAME_ID}-best-${level.id.toLowerCase().replaceAll('_', '-')}`;

function parseStored(text: string | undefined): Parsed<Replay<Setup>> | undefined {
  if (text === undefined) return undefined;
  const replay = parseReplay(text);
  return replay.ok ? parseTractReplay(replay.value) : replay;
}

function read(shelf: Shelf, name: string): Replay<Setup> | undefined {
  const stored = parseStored(shelf.read(name));
  return stored?.ok ? stored.value : undefined;
}

export function bestFlight(shelf: Shelf, level: Level): Replay<Setup> | undefined {
  const best = read(shelf, nameOf(level));
  return best?.setup.level.id === level.id ? best : undefined;
}

export function bestDailyFlight(shelf: Shelf, day: string): Replay<Setup> | undefined {
  const best = read(shelf, DAILY_NAME);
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
  shelf.update(nameOf(replay.setup.level), (text) => {
    const kept = parseStored(text);
    const stays = kept?.ok ? beats(kept.value, replay) : kept?.kind === 'newer';
    return stays ? undefined : formatReplay(replay);
  });
