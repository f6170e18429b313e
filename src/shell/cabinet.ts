import { parseTier, TIERS, tierTitle } from '../core/tiers.ts';
import * as say from '../messages/compiled/progress.ts';
import { figureText } from '../messages/format.ts';
import type { Shelf } from '../platform/stores.ts';
import type { Challenge, Listing } from '../progress/challenge.ts';
import type { Profile } from '../progress/profile.ts';
import { paceValues, recordOf } from '../progress/records.ts';
import type { Reward } from '../progress/rewards.ts';
import type { Setting } from '../progress/settings.ts';

export interface GameMode {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  /** Only tiers pay. */
  readonly reward?: Reward;
  /** For a link that starts another mode, whose record it shares. */
  readonly keepsNoRecord?: true;
  /** Listed before the tiers, as the way in for a newcomer. */
  readonly leads?: true;
}

/** What the board shows of a game. A page starts with no more of it than this. */
export interface Poster {
  readonly challenge: Listing;
  /** Beyond the four tiers. */
  readonly extraModes: readonly GameMode[];
  /** The name that a mode's best run is stored under, if the game keeps any. */
  bestRunName?(mode: string): string;
}

/** All that the shell knows of a game without playing it. */
export interface Cabinet extends Poster {
  readonly challenge: Challenge;
  readonly settings: readonly Setting[];
}

export function modesOf({ challenge, extraModes }: Poster): GameMode[] {
  return [
    ...extraModes.filter(({ leads }) => leads),
    ...TIERS.map((tier) => ({ id: tier, title: tierTitle(tier), ...challenge.tiers[tier] })),
    ...extraModes.filter(({ leads }) => !leads),
  ];
}

export const hasBestRun = (replays: Shelf, { bestRunName }: Poster, mode: string): boolean =>
  bestRunName !== undefined && replays.names().includes(bestRunName(mode));

/** Such as "best 12, won 2 of 5". Empty for a mode that was never played. */
export function recordText(profile: Profile, gameType: string, mode: string): string {
  const { plays, wins, best, pace } = recordOf(profile, gameType, mode);
  if (plays === 0) return '';
  return say.record({
    best: figureText(best),
    wins: figureText(wins),
    plays: figureText(plays),
    isTier: Boolean(parseTier(mode)) || wins > 0,
    ...paceValues(pace),
  });
}

export const challengesOf = (games: readonly Cabinet[]): Challenge[] =>
  games.map(({ challenge }) => challenge);
