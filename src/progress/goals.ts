// What any game advances: missions, the daily streak and coins. A game only hands in its figures.

import { daysBetween, isDate } from '../core/dates.ts';
import { sum } from '../core/numbers.ts';
import type { Achievement, Challenge, GameReport, Mission } from './challenge.ts';
import { dealMissions, type OpenMission, withMissions } from './missions.ts';
import { addUp, type Goals, goalsOf, type Profile } from './profile.ts';
import { recordOf } from './records.ts';

/** From one day played to the next, so one may be missed between them. */
const LONGEST_GAP_DAYS = 2;
const STREAK_COINS = { each: 10, mostDays: 7 };

export const streakCoins = (days: number): number =>
  STREAK_COINS.each * Math.min(days, STREAK_COINS.mostDays);

export const coinsFor = ({ inOneGo }: Mission): number => (inOneGo ? 80 : 50);

export const openMissions = (profile: Profile, challenges: readonly Challenge[]): OpenMission[] =>
  dealMissions(goalsOf(profile), challenges).open;

/** Days are UTC's, so no time zone moves them. A day that is not after the last one played changes nothing. */
export const streakOn = ({ streak, lastDay }: Goals, day: string): number =>
  daysBetween(lastDay, day) <= LONGEST_GAP_DAYS ? streak : 0;

/** What one game did for the goals. */
export interface Advance {
  readonly coins: number;
  /** In days, if this game added one. */
  readonly streak: number | undefined;
  /** Those that it moved on, done or not. If there are none, its game's first. */
  readonly missions: readonly OpenMission[];
}

export const NO_ADVANCE: Advance = { coins: 0, streak: undefined, missions: [] };

export const isDone = ({ progress, goal }: OpenMission): boolean => progress >= goal;

function movedOn(mission: OpenMission, { gameType, figures, result }: GameReport): OpenMission {
  const { challenge, figure, inOneGo, progress, goal } = mission;
  const value = figure === 'wins' ? Number(result === 'win') : wholeOrNone(figures?.[figure]);
  const reached = Math.min(goal, inOneGo ? Math.max(progress, value) : progress + value);
  return challenge.gameType === gameType && reached > progress ? { ...mission, progress: reached } : mission;
}

const wholeOrNone = (value = 0) => (value > 0 ? addUp(0, Math.floor(value)) : 0);

/** A report with no figures advances nothing. */
export function advanceGoals(
  profile: Profile,
  challenges: readonly Challenge[],
  report: GameReport,
): { profile: Profile; advance: Advance } {
  if (!report.figures) return { profile, advance: NO_ADVANCE };
  const before = goalsOf(profile);
  const { open, drawn } = dealMissions(before, challenges, { played: report.gameType });
  const after = open.map((mission) => movedOn(mission, report));
  const moved = after.filter((mission) => !open.includes(mission));
  const own = open.filter(({ challenge }) => challenge.gameType === report.gameType);
  const missions = moved.length > 0 ? moved : own.slice(0, 1);
  const done = moved.filter(isDone);
  const { date = '' } = report;
  const streak = isDate(date) && date > before.lastDay ? addUp(streakOn(before, date), 1) : undefined;
  const coins = addUp(wholeOrNone(report.coins), streakCoins(streak ?? 0) + sum(done.map(coinsFor)));
  const paid = {
    ...before,
    drawn,
    coins: addUp(before.coins, coins),
    ...(streak && { streak, lastDay: date }),
  };
  const closed = done.map(({ id }) => id);
  return {
    profile: { ...profile, goals: withMissions(paid, challenges, after, closed, report.gameType) },
    advance: { coins, streak, missions },
  };
}

/** Free, so that no mission ever stands in the way. */
export function swapMission(profile: Profile, challenges: readonly Challenge[], id: string): Profile {
  const { open, drawn } = dealMissions(goalsOf(profile), challenges);
  return { ...profile, goals: withMissions({ ...goalsOf(profile), drawn }, challenges, open, [id]) };
}

/** From 0 to the achievement's goal. */
export function progressToward(
  profile: Profile,
  gameType: string,
  { modes, counts, goal }: Achievement,
): number {
  const values = modes.map((mode) => recordOf(profile, gameType, mode)[counts]);
  return Math.min(goal, counts === 'best' ? Math.max(...values) : sum(values));
}
