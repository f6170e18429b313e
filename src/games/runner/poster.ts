import { mapValues } from '../../core/lists.ts';
import * as say from '../../messages/compiled/runner-challenge.ts';
import { payingTiers } from '../../progress/challenge.ts';
import { runPoster } from '../../shell/runs/poster.ts';
import { TITLE } from './rules/identity.ts';
import { TIER_PLANS } from './rules/tuning.ts';

/** Its runs were stored before any other game's. */
export const SHELF_PREFIX = '';

export const RUNNER_POSTER = runPoster(SHELF_PREFIX, say.endless, {
  gameType: 'dino_run',
  title: TITLE,
  icon: '!',
  description: say.description,
  tiers: payingTiers(
    mapValues(say.tiers, (summary, tier) => summary({ traps: TIER_PLANS[tier].obstacleCount })),
  ),
});
