// What the board shows of a game on a track, before the game is loaded.

import * as say from '../../messages/compiled/runs.ts';
import { figureText } from '../../messages/format.ts';
import type { Achievement, Listing } from '../../progress/challenge.ts';
import type { Poster } from '../cabinet.ts';

export const bestRunName = (shelfPrefix: string, mode: string): string => `${shelfPrefix}best-${mode}`;

export const runPoster = (shelfPrefix: string, endless: string, challenge: Listing): Poster => ({
  challenge,
  extraModes: [
    { id: 'endless', title: say.modes.endless, summary: endless },
    { id: 'daily', title: say.modes.daily, summary: say.daily },
  ],
  bestRunName: (mode) => bestRunName(shelfPrefix, mode),
});

export const endlessAchievement = (id: string, title: string, goal: number): Achievement => ({
  id,
  title,
  description: say.scoreGoal({ goal: figureText(goal) }),
  modes: ['endless', 'daily'],
  counts: 'best',
  goal,
});
