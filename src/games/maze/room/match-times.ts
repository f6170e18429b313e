// How long real matches took. No name, address or route is kept.
import { randomUUID } from 'node:crypto';
import { counted } from '../../../core/text.ts';
import { closeDatabase, type Database, openDatabase } from '../../../platform/storage/database.ts';
import { printJson, printLines } from '../../../platform/terminal/output.ts';
import { REASONS, type Result } from '../rules/match.ts';
import type { MatchRecord } from '../rules/record.ts';

export async function storeMatchTime(database: Database, { result, players }: MatchRecord): Promise<void> {
  await database
    .insertInto('maze_matches')
    .values({
      id: randomUUID(),
      ended_at: new Date().toISOString(),
      duration_ms: result.atMs,
      ending: result.reason,
      moves: players[0].times.length + players[1].times.length,
    })
    .execute();
}

const RACED_OUT: readonly string[] = ['exit', 'draw'] satisfies Result['reason'][];

interface MatchTimes {
  readonly matches: number;
  readonly endings: Readonly<Record<string, number>>;
  /** Of the matches that were raced to an exit; null if there is none. */
  readonly seconds: { readonly p10: number; readonly median: number; readonly p90: number } | null;
}

async function readMatchTimes(database: Database): Promise<MatchTimes> {
  const rows = await database
    .selectFrom('maze_matches')
    .select(['ending', 'duration_ms'])
    .orderBy('duration_ms')
    .execute();
  const raced = rows.filter(({ ending }) => RACED_OUT.includes(ending));
  const secondsAt = (percent: number) =>
    Math.round((raced[Math.ceil((raced.length * percent) / 100) - 1]?.duration_ms ?? 0) / 1000);
  return {
    matches: rows.length,
    endings: Object.fromEntries(
      REASONS.map((reason) => [reason, rows.filter(({ ending }) => ending === reason).length]),
    ),
    seconds: raced.length > 0 ? { p10: secondsAt(10), median: secondsAt(50), p90: secondsAt(90) } : null,
  };
}

function describeMatchTimes({ matches, endings, seconds }: MatchTimes): string[] {
  if (matches === 0) return ['No maze match has been played on this server.'];
  const tally = Object.entries(endings).map(([ending, count]) => `${ending} ${count}`);
  return [
    `${counted(matches, 'maze duel')}, by ending: ${tally.join(', ')}.`,
    seconds
      ? `Raced to an exit: median ${seconds.median} s, and 80% between ${seconds.p10} s and ${seconds.p90} s.`
      : 'None was raced to an exit.',
  ];
}

export async function printMatchTimes(asJson: boolean): Promise<void> {
  const database = await openDatabase();
  const times = await readMatchTimes(database).finally(() => closeDatabase(database));
  await (asJson ? printJson(times) : printLines(describeMatchTimes(times)));
}
