import { mapValues } from '../../core/lists.ts';
import { TIERS, type Tier, tierTitle } from '../../core/tiers.ts';
import * as say from '../../messages/compiled/runner-challenge.ts';
import { figureText } from '../../messages/format.ts';
import {
  type Achievement,
  type Challenge,
  type GameReport,
  payingTiers,
  winsAchievement,
} from '../../progress/challenge.ts';
import { TICK_MS } from './rules/field.ts';
import type { Game } from './rules/game.ts';
import { TITLE } from './rules/identity.ts';
import { scoreOf } from './rules/modes.ts';
import { TIER_PLANS } from './rules/tuning.ts';

const { achievements } = say;

const tierAchievement = (name: Tier) => {
  const tier = { tier: tierTitle(name) };
  return winsAchievement(
    `gauntlet_${name}`,
    achievements.tier.title(tier),
    achievements.tier.description(tier),
    [name],
  );
};

const endlessAchievement = (id: string, title: string, goal: number): Achievement => ({
  id,
  title,
  description: achievements.score({ goal: figureText(goal) }),
  modes: ['endless', 'daily'],
  counts: 'best',
  goal,
});

export const RUNNER_CHALLENGE: Challenge = {
  gameType: 'dino_run',
  title: TITLE,
  icon: '!',
  weight: 20,
  ...say.story,
  tiers: payingTiers(
    mapValues(say.tiers, (summary, tier) => summary({ traps: TIER_PLANS[tier].obstacleCount })),
  ),
  achievements: [
    ...TIERS.map(tierAchievement),
    winsAchievement(
      'trap_dodger',
      achievements.trapDodger.title,
      achievements.trapDodger.description,
      TIERS,
      10,
    ),
    endlessAchievement('long_hall', achievements.longHall, 1000),
    endlessAchievement('no_way_out', achievements.noWayOut, 5000),
  ],
};

/** A run that is not decided counts as forfeited. */
export function reportOf({ setup, run }: Game): GameReport {
  return {
    gameType: RUNNER_CHALLENGE.gameType,
    mode: setup.mode,
    result: run.result ?? 'forfeit',
    score: scoreOf(run),
    playedMs: run.tick * TICK_MS,
    seed: setup.seed,
  };
}
