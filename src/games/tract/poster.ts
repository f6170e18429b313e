import * as runs from '../../messages/compiled/runs.ts';
import * as say from '../../messages/compiled/tract.ts';
import { payingTiers } from '../../progress/challenge.ts';
import type { Poster } from '../../shell/cabinet.ts';
import { GAME_ID, TITLE } from './rules/identity.ts';

export const TRACT_POSTER: Poster = {
  challenge: {
    gameType: GAME_ID,
    title: TITLE,
    icon: '@',
    description: say.description,
    tiers: payingTiers(say.tiers),
  },
  extraModes: [{ id: 'daily', title: runs.modes.daily, summary: say.daily }],
};
