import type { Rival } from '../../shell/leaderboard/game.ts';
import type { News } from '../../shell/news.ts';

export const rivalText = ({ name, score }: Rival): string =>
  `Racing the ghost of ${name}, who scored ${score}.`;

export function raceNews({ name, score }: Rival, own: number): News {
  if (own > score) return { text: `You beat ${name} by ${own - score}!`, tone: 'honour' };
  return {
    text: own === score ? `A dead heat with ${name}.` : `${name} stays ahead by ${score - own}.`,
    tone: 'note',
  };
}
