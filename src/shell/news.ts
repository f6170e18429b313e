import * as say from '../messages/compiled/progress.ts';
import { figureText } from '../messages/format.ts';
import { rewardText } from '../progress/rewards.ts';
import type { Settlement } from '../progress/settle.ts';

export const PRACTICE_NOTE = say.practice;

export interface News {
  readonly text: string;
  readonly tone: 'reward' | 'honour' | 'discovery' | 'note';
}

/** What a decided game changed, as lines for its overlay. */
export function newsOf(
  { profile, win, paid, newBest, unlocked, discovered }: Settlement,
  isSaved: boolean,
): News[] {
  const news: News[] = [];
  if (paid) news.push({ tone: 'reward', text: rewardText(paid.reward) });
  else if (win) news.push({ tone: 'note', text: PRACTICE_NOTE });
  if (paid?.levels)
    news.push({ tone: 'reward', text: say.news.levelUp({ level: figureText(profile.level) }) });
  if (newBest && !win) news.push({ tone: 'honour', text: say.news.newBest });
  for (const { title } of unlocked) news.push({ tone: 'honour', text: say.news.achievement({ title }) });
  for (const { flavor, log } of discovered) {
    // Several at once would not fit a phone's card with their stories.
    if (discovered.length === 1) news.push({ tone: 'note', text: flavor });
    news.push({ tone: 'discovery', text: log.discovery });
  }
  if (!isSaved) news.push({ tone: 'note', text: say.news.notSaved });
  return news;
}
