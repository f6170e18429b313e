import { parseTier, type Tier } from '../core/tiers.ts';
import { clearChallenge, isWaiting } from './board.ts';
import { type Achievement, type Challenge, FULL_PACE, type GameReport } from './challenge.ts';
import { offerChallenge, rollDiscoveries } from './discovery.ts';
import { type Advance, advanceGoals, NO_ADVANCE, progressToward } from './goals.ts';
import { withHighScore } from './high-scores.ts';
import { withLog } from './log.ts';
import { addUp, BOOKED_KEPT, MAX_FISHING_RANK, MAX_LEVEL, type Profile } from './profile.ts';
import { keyOf, recordOf } from './records.ts';
import { type Reward, xpForNextLevel } from './rewards.ts';

/** Everything that a decided game changed. */
export interface Settlement {
  readonly profile: Profile;
  readonly win: { readonly gameType: string; readonly difficulty: Tier } | null;
  /** Null for a loss, and for a win with no challenge waiting. */
  readonly paid: { readonly reward: Reward; readonly xp: number; readonly levels: number } | null;
  /** Whether it beat an earlier score. */
  readonly newBest: boolean;
  readonly unlocked: readonly Achievement[];
  readonly discovered: readonly Challenge[];
  readonly advance: Advance;
}

/** Books a decided game. `challenges` is every registered one, the reported game's among them. */
export function settle(before: Profile, challenges: readonly Challenge[], report: GameReport): Settlement {
  const { gameType } = report;
  const challenge = challenges.find((registered) => registered.gameType === gameType);
  if (!challenge) throw new RangeError(`No challenge is registered as "${gameType}".`);
  if (![report.score, report.playedMs].every((value) => value >= 0 && value <= Number.MAX_SAFE_INTEGER)) {
    throw new RangeError("A report's score and playedMs must be numbers from 0 up.");
  }
  const booked = before.booked?.find(({ id }) => id === report.id);
  if (booked && (!booked.isProvisional || report.isProvisional))
    return {
      profile: before,
      win: null,
      paid: null,
      newBest: false,
      unlocked: [],
      discovered: [],
      advance: NO_ADVANCE,
    };
  const difficulty = parseTier(report.mode);
  const win = difficulty && report.result === 'win' ? { gameType, difficulty } : null;
  const reward = win && isWaiting(before, gameType) ? challenge.tiers[win.difficulty].reward : null;

  // The rolls fell during play, so they see the board as it was before this win cleared it.
  let { profile, discovered } = rollDiscoveries(before, challenges, report.playedMs);
  profile = withBooked(withRecord(profile, report, booked !== undefined), report);
  profile = difficulty
    ? withLog(profile, challenge, win && !reward ? 'practice' : report.result, { ...reward })
    : withHighScore(profile, report);
  if (reward) profile = clearChallenge(applyReward(profile, reward), gameType);

  const unlocked = challenge.achievements.filter(
    (goal) => !profile.achievements.includes(goal.id) && progressToward(profile, gameType, goal) >= goal.goal,
  );
  for (const { id } of unlocked) {
    profile = withLog({ ...profile, achievements: [...profile.achievements, id] }, challenge, 'achievement', {
      id,
    });
  }
  profile = discovered.reduce(offerChallenge, profile);

  const earlier = recordOf(before, gameType, report.mode);
  const paid = reward && { reward, xp: xpOf(reward, before.level), levels: profile.level - before.level };
  return {
    ...advanceGoals(profile, challenges, report),
    win,
    paid,
    newBest: earlier.plays > (booked ? 1 : 0) && report.score > earlier.best,
    unlocked,
    discovered,
  };
}

function withBooked(profile: Profile, { id, isProvisional = false }: GameReport): Profile {
  if (id === undefined) return profile;
  const others = profile.booked?.filter((other) => other.id !== id) ?? [];
  return { ...profile, booked: [...others, { id, isProvisional }].slice(-BOOKED_KEPT) };
}

function withRecord(
  profile: Profile,
  { gameType, mode, result, score, pace = FULL_PACE }: GameReport,
  isCounted = false,
): Profile {
  const before = recordOf(profile, gameType, mode);
  const isBest = score > before.best || (score === before.best && pace > before.pace);
  const record = {
    plays: addUp(before.plays, isCounted ? 0 : 1),
    wins: addUp(before.wins, Number(result === 'win')),
    best: isBest ? score : before.best,
    pace: isBest ? pace : before.pace,
  };
  return { ...profile, records: { ...profile.records, [keyOf(gameType, mode)]: record } };
}

function xpOf(reward: Reward, level: number): number {
  return Math.floor((xpForNextLevel(level) * reward.xpPercent) / 100);
}

export function applyReward(profile: Profile, reward: Reward): Profile {
  let { level } = profile;
  let xp = addUp(profile.xp, xpOf(reward, level));
  while (xp >= xpForNextLevel(level) && level < MAX_LEVEL) xp -= xpForNextLevel(level++);
  const fishing = Math.min(MAX_FISHING_RANK, profile.fishing + reward.fishingRanks);
  return { ...profile, level, xp, fishing, prestige: addUp(profile.prestige, reward.prestigeRanks) };
}
