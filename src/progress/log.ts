// The profile's log. An entry is a code with its values, so it can be worded anew, and the line that it first gave.
import * as say from '../messages/compiled/progress.ts';
import type { Challenge } from './challenge.ts';
import { LOG_LINES, type LogCode, type Profile } from './profile.ts';
import { REWARDS, type Reward, rewardText } from './rewards.ts';

export type LogEntry = string | (LogCode & { readonly text: string });

/** Undefined for what this release does not know. */
function sentenceOf({ log, achievements }: Challenge, { code, values }: LogCode): string | undefined {
  if (code === 'discovery' || code === 'loss' || code === 'forfeit') return log[code];
  if (code === 'practice') return say.log.practice({ line: log.win });
  const hasReward = Object.keys(REWARDS.novice).every((key) => Number.isInteger(values[key]));
  if (code === 'win' && hasReward)
    return say.log.win({ line: log.win, reward: rewardText(values as object as Reward) });
  const achievement = code === 'achievement' && achievements.find(({ id }) => id === values.id);
  return achievement ? say.log.achievement(achievement) : undefined;
}

export const logEntries = ({ log, logCodes = {} }: Profile): LogEntry[] =>
  log.map((text) => (Object.hasOwn(logCodes, text) ? { ...(logCodes[text] as LogCode), text } : text));

/** The fields of a profile with these entries. */
export function logFields(entries: readonly LogEntry[]): Pick<Profile, 'log' | 'logCodes'> {
  const coded = entries.filter((entry) => typeof entry !== 'string');
  return {
    log: entries.map((entry) => (typeof entry === 'string' ? entry : entry.text)),
    ...(coded.length > 0 && { logCodes: Object.fromEntries(coded.map(({ text, ...code }) => [text, code])) }),
  };
}

export function withLog(profile: Profile, challenge: Challenge, code: string, values = {}): Profile {
  const entry = { code, values: { game: challenge.gameType, ...values } };
  const entries = [...logEntries(profile), { ...entry, text: `> ${sentenceOf(challenge, entry)}` }];
  return { ...profile, ...logFields(entries.slice(-LOG_LINES)) };
}

/** Newest first, in today's words where the code and its game are known. */
export const logLines = (profile: Profile, challenges: readonly Challenge[]): string[] =>
  logEntries(profile)
    .reverse()
    .map((entry) => {
      if (typeof entry === 'string') return entry;
      const challenge = challenges.find(({ gameType }) => gameType === entry.values.game);
      const sentence = challenge && sentenceOf(challenge, entry);
      return sentence ? `> ${sentence}` : entry.text;
    });
