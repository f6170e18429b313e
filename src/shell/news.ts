import * as goals from '../messages/compiled/goals.ts';
import { keepPlaying } from '../messages/compiled/menus.ts';
import * as say from '../messages/compiled/progress.ts';
import { figureText, listText } from '../messages/format.ts';
import { isWaiting, takesChallenges } from '../progress/board.ts';
import type { Challenge, Mission } from '../progress/challenge.ts';
import { type Advance, isDone, streakCoins } from '../progress/goals.ts';
import { affordable } from '../progress/looks.ts';
import { goalsOf, type Profile } from '../progress/profile.ts';
import { rewardText } from '../progress/rewards.ts';
import type { Setting } from '../progress/settings.ts';
import type { Settlement } from '../progress/settle.ts';
import { PRACTICE_NOTE } from './terms.ts';

export interface News {
  readonly text: string;
  readonly tone: 'reward' | 'honour' | 'discovery' | 'note' | 'flavor' | 'goal';
  /** How far a mission has got, from 0 to 1. */
  readonly share?: number;
}

export const taskText = ({ task, goal, inOneGo }: Mission): string =>
  inOneGo ? goals.inOneGo({ task: task({ goal }) }) : task({ goal });

function goalNews({ coins, streak = 0, missions }: Advance, total: number): News[] {
  const news = missions.map((mission): News => {
    const [task, { progress, goal }] = [taskText(mission), mission];
    return isDone(mission)
      ? { tone: 'honour', text: goals.done({ task }) }
      : { tone: 'goal', text: goals.progress({ task, progress, goal }), share: progress / goal };
  });
  const text =
    streak > 0
      ? goals.coinsAndStreak({ coins, days: streak, next: streakCoins(streak + 1) })
      : goals.gainedInAll({ coins, total });
  return coins > 0 ? [...news, { tone: 'reward', text }] : news;
}

function nextReward(profile: Profile, challenges: readonly Challenge[]): News[] {
  const waiting = challenges.filter(({ gameType }) => isWaiting(profile, gameType));
  const games = listText(waiting.map(({ title }) => title));
  if (games) return [{ tone: 'discovery', text: say.news.discovered({ games }) }];
  return takesChallenges(profile) ? [{ tone: 'note', text: keepPlaying }] : [];
}

/** What a decided game changed, as lines for its overlay. */
export function newsOf(
  { profile, win, paid, newBest, unlocked, discovered, advance }: Settlement,
  challenges: readonly Challenge[],
  isSaved: boolean,
  looks: readonly Setting[] = [],
): News[] {
  const news: News[] = [];
  if (paid) news.push({ tone: 'reward', text: rewardText(paid.reward) });
  else if (win) news.push({ tone: 'note', text: PRACTICE_NOTE });
  if (paid?.levels)
    news.push({ tone: 'reward', text: say.news.levelUp({ level: figureText(profile.level) }) });
  if (newBest && !win) news.push({ tone: 'honour', text: say.news.newBest });
  for (const { title } of unlocked) news.push({ tone: 'honour', text: say.news.achievement({ title }) });
  const { coins } = goalsOf(profile);
  news.push(...goalNews(advance, coins));
  // Once, and not again for each dearer one while the coins pile up.
  const prices = affordable(profile, looks).map(({ price = 0 }) => price);
  if (prices.length > 0 && Math.min(...prices) > coins - advance.coins)
    news.push({ tone: 'honour', text: goals.canAfford });
  // Several stories at once would not fit a phone's card. The log has them all.
  for (const { flavor, log } of discovered.length === 1 ? discovered : [])
    news.push({ tone: 'flavor', text: flavor }, { tone: 'discovery', text: log.discovery });
  // A win leaves its game with nothing to pay, so say where the next reward is.
  if (win || discovered.length > 0) news.push(...nextReward(profile, challenges));
  if (!isSaved) news.push({ tone: 'note', text: say.notSaved });
  return news;
}
