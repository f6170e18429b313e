// What is said of a race against someone's ghost.

import * as say from '../../messages/compiled/runs.ts';
import { figureText } from '../../messages/format.ts';
import type { News } from '../news.ts';
import type { Rival } from './game.ts';

export const racingText = ({ name, score }: Rival): string => say.racing({ name, score: figureText(score) });

export function raceNews(rival: Rival | undefined, score: number): News[] {
  if (!rival) return [];
  const race = { name: rival.name, lead: figureText(Math.abs(score - rival.score)) };
  if (score > rival.score) return [{ text: say.beatRival(race), tone: 'honour' }];
  return [{ text: score === rival.score ? say.tiedRival(race) : say.behindRival(race), tone: 'note' }];
}
