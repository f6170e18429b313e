import { clockText } from '../../core/text.ts';
import { TICK_MS } from '../../games/runner/rules/field.ts';
import { paceMark } from '../../progress/records.ts';
import type { Board, Entry, Placing } from './protocol.ts';

export const BOARD_TITLE = 'Daily leaderboard';
export const PROOF_NOTE = 'A verified replay proves a legal run, not a human one.';
export const POSTING_NOTE = 'Your name and replay will be public on this server.';

export const emptyText = ({ date, today }: Board): string =>
  date === today ? 'Nobody has posted a score today. Be the first.' : 'Nobody posted a score that day.';

/** Such as "2:05", at full speed. */
export const timeText = ({ ticks }: Entry): string => clockText(Math.round((ticks * TICK_MS) / 1000));

export function placingText({ improved, entry, players }: Placing): string {
  const place = `${entry.name} is number ${entry.rank} of ${players}, with ${entry.score}${paceMark(entry.pace)}.`;
  return improved ? `Posted: ${place}` : `Your earlier run stands: ${place}`;
}
