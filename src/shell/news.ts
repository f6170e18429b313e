import { rewardText } from '../progress/rewards.ts';
import type { Settlement } from '../progress/settle.ts';

export const PRACTICE_NOTE = 'Practice: it pays nothing.';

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
  if (paid?.levels) news.push({ tone: 'reward', text: `Level up! You are level ${profile.level}.` });
  if (newBest && !win) news.push({ tone: 'honour', text: 'New best!' });
  for (const { title } of unlocked) news.push({ tone: 'honour', text: `Achievement: ${title}` });
  for (const { flavor, log } of discovered) {
    news.push({ tone: 'note', text: flavor }, { tone: 'discovery', text: log.discovery });
  }
  if (!isSaved) news.push({ tone: 'note', text: 'This result is not saved.' });
  return news;
}
