import * as say from '../../messages/compiled/maze-challenge.ts';
import { payingTiers } from '../../progress/challenge.ts';
import type { Poster } from '../../shell/cabinet.ts';
import { SPRINT_ID, TITLE } from './rules/identity.ts';

export const bestRunName = (tier: string): string => `maze-${tier}`;

export const MAZE_POSTER: Poster = {
  challenge: {
    gameType: 'maze_duel',
    title: TITLE,
    icon: '#',
    description: say.description,
    tiers: payingTiers(say.tiers),
  },
  extraModes: [{ id: SPRINT_ID, title: say.sprint.title, summary: say.sprint.summary, leads: true }],
  bestRunName,
};
