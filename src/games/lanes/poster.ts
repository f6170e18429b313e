import { mapValues } from '../../core/lists.ts';
import * as say from '../../messages/compiled/lanes-challenge.ts';
import { figureText } from '../../messages/format.ts';
import { payingTiers } from '../../progress/challenge.ts';
import { runPoster } from '../../shell/runs/poster.ts';
import { GAME_ID, TITLE } from './rules/identity.ts';
import { TIER_PLANS } from './rules/tiers.ts';

export const SHELF_PREFIX = `${GAME_ID}-`;

export const LANES_POSTER = runPoster(SHELF_PREFIX, say.endless, {
  gameType: GAME_ID,
  title: TITLE,
  icon: '#',
  description: say.description,
  tiers: payingTiers(
    mapValues(say.tiers, (summary, tier) => summary({ metres: figureText(TIER_PLANS[tier].length) })),
  ),
});
