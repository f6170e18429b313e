import { chance, pickWeighted } from '../core/random.ts';
import { takesChallenges } from './board.ts';
import type { Challenge } from './challenge.ts';
import { withLog } from './log.ts';
import type { Profile } from './profile.ts';

const DISCOVERY_EVERY_MS = 30_000;
const DISCOVERY_CHANCE = 1 / 3;

/** Spends play time on discovery rolls. What is left over counts toward the next. */
export function rollDiscoveries(
  profile: Profile,
  challenges: readonly Challenge[],
  playedMs: number,
): { profile: Profile; discovered: Challenge[] } {
  const random = { ...profile.discovery.random };
  const total = profile.discovery.playedMs + Math.round(playedMs);
  const discovered: Challenge[] = [];
  const rolls = takesChallenges(profile) ? Math.floor(total / DISCOVERY_EVERY_MS) : 0;
  let open = challenges.filter(({ gameType }) => !profile.waiting.includes(gameType));
  for (let roll = 0; roll < rolls && open.length > 0; roll++) {
    const found = chance(random, DISCOVERY_CHANCE) ? pickWeighted(random, open) : undefined;
    if (found) discovered.push(found);
    open = open.filter((challenge) => challenge !== found);
  }
  return { profile: { ...profile, discovery: { playedMs: total % DISCOVERY_EVERY_MS, random } }, discovered };
}

export function offerChallenge(profile: Profile, challenge: Challenge): Profile {
  if (!takesChallenges(profile) || profile.waiting.includes(challenge.gameType)) return profile;
  return withLog({ ...profile, waiting: [...profile.waiting, challenge.gameType] }, challenge, 'discovery');
}
