import * as goals from '../messages/compiled/goals.ts';
import * as say from '../messages/compiled/progress.ts';
import { figureText, listText } from '../messages/format.ts';
import type { Mission } from '../progress/challenge.ts';
import type { Advance } from '../progress/goals.ts';
import { isDone } from '../progress/goals.ts';
import { rewardText } from '../progress/rewards.ts';
import type { Settlement } from '../progress/settle.ts';
import { PRACTICE_NOTE } from './terms.ts';

export interface News {
  readonly text: string;
  readonly tone: 'reward' | 'honour' | 'discovery' | 'note' | 'goal';
  /** How far a mission has got, from 0 to 1. */
  readonly share?: number;
}

export const taskText = ({ task, goal, inOneGo }: Mission): string =>
  inOneGo ? goals.inOneGo({ task: task({ goal }) }) : task({ goal });

function goalNews({ coins, streak = 0, missions }: Advance): News[] {
  const news = missions.map((mission): News => {
    const [task, { progress, goal }] = [taskText(mission), mission];
    return isDone(mission)
      ? { tone: 'honour', text: goals.done({ task }) }
      : { tone: 'goal', text: goals.progress({ task, progress, goal }), share: progress / goal };
  });
  const text = streak > 1 ? goals.coinsAndStreak({ coins, days: streak }) : goals.gained({ coins });
  return coins > 0 ? [...news, { tone: 'reward', text }] : news;
}

/** What a decided game changed, as lines for its overlay. */
export function newsOf(
  { profile, win, paid, newBest, unlocked, discovered, advance }: Settlement,
  isSaved: boolean,
): News[] {
  const news: News[] = [];
  if (paid) news.push({ tone: 'reward', text: rewardText(paid.reward) });
  else if (win) news.push({ tone: 'note', text: PRACTICE_NOTE });
  if (paid?.levels)
    news.push({ tone: 'reward', text: say.news.levelUp({ level: figureText(profile.level) }) });
  if (newBest && !win) news.push({ tone: 'honour', text: say.news.newBest });
  for (const { title } of unlocked) news.push({ tone: 'honour', text: say.news.achievement({ title }) });
  news.push(...goalNews(advance));
  // Several stories at once would not fit a phone's card. The log has them all.
  for (const { flavor, log } of discovered.length === 1 ? discovered : [])
    news.push({ tone: 'note', text: flavor }, { tone: 'discovery', text: log.discovery });
  const games = listText(discovered.map(({ title }) => title));
  if (games) news.push({ tone: 'discovery', text: say.news.discovered({ games }) });
  if (!isSaved) news.push({ tone: 'note', text: say.notSaved });
  return news;
}
