// The leaderboard's rows: one place for each player, name and run a day, within a bounded size.

import { sql } from 'kysely';
import type { Verdict } from '../../../games/runner/room/judge.ts';
import { HttpRefusal } from '../../../platform/http/middleware.ts';
import { type Database, inTurn } from '../../../platform/storage/database.ts';
import type { RunnerScore } from '../../../platform/storage/tables.ts';
import { newToken } from '../../../platform/token.ts';
import { type Entry, firstDayKept, PLACES_A_DAY, type Placing } from '../protocol.ts';

const REPLAY_BYTES_A_DAY = 32_000_000;

export type NewScore = Verdict & Pick<RunnerScore, 'player' | 'name' | 'pace' | 'posted_at'>;

/** "Sam", "SAM" and "S a m" are one name. */
const folded = (name: string) => name.normalize('NFKC').toLowerCase().replaceAll(' ', '');

const onDay = (database: Database, day: string) =>
  database.selectFrom('runner_scores').where('day', '=', day);

/** Best first. A tie goes to the faster game, then to the earlier post. */
const ranked = (database: Database, day: string) =>
  onDay(database, day).orderBy('score', 'desc').orderBy('pace', 'desc').orderBy('posted_at').orderBy('id');

const LISTED = ['id', 'name', 'score', 'distance', 'coins', 'ticks', 'pace'] as const;

export async function entriesOf(database: Database, day: string): Promise<Entry[]> {
  const rows = await ranked(database, day).select(LISTED).execute();
  return rows.map((row, index) => ({ rank: index + 1, ...row }));
}

/** Gzipped. */
export async function storedReplay(database: Database, id: string): Promise<Uint8Array | undefined> {
  const row = await database
    .selectFrom('runner_scores')
    .select('replay')
    .where('id', '=', id)
    .executeTakeFirst();
  return row?.replay;
}

export async function forgetOldDays(database: Database, today: string): Promise<void> {
  await database.deleteFrom('runner_scores').where('day', '<', firstDayKept(today)).execute();
}

async function takePlace(database: Database, score: NewScore): Promise<void> {
  const { day, player, name, trail, replay } = score;
  const row = { ...score, id: newToken(), folded_name: folded(name), replay_bytes: replay.length };
  await database.deleteFrom('runner_scores').where('day', '=', day).where('player', '=', player).execute();
  const holderOf = (column: 'trail' | 'folded_name', value: string) =>
    onDay(database, day).select('name').where(column, '=', value).executeTakeFirst();
  const original = await holderOf('trail', trail);
  if (original) throw new HttpRefusal(409, `That run is already on the board, posted by ${original.name}.`);
  if (await holderOf('folded_name', row.folded_name)) {
    throw new HttpRefusal(409, `Another player has the name ${name} today, so add an initial or a number.`);
  }
  await database.insertInto('runner_scores').values(row).execute();
}

/** Drops the lowest places of a full day, and returns how many stay. */
async function trim(database: Database, day: string): Promise<number> {
  for (;;) {
    const totals = await onDay(database, day)
      .select(({ fn }) => [fn.countAll().as('places'), fn.sum('replay_bytes').as('bytes')])
      .executeTakeFirstOrThrow();
    const places = Number(totals.places);
    if (places <= PLACES_A_DAY && Number(totals.bytes) <= REPLAY_BYTES_A_DAY) return places;
    const last = ranked(database, day)
      .select('id')
      .limit(1)
      .offset(places - 1);
    await database.deleteFrom('runner_scores').where('id', '=', last).execute();
  }
}

async function entryOf(database: Database, { day, player }: NewScore): Promise<Entry | undefined> {
  const own = await onDay(database, day)
    .select([...LISTED, 'posted_at'])
    .where('player', '=', player)
    .executeTakeFirst();
  if (!own) return undefined;
  const { posted_at, ...entry } = own;
  const { rank } = await onDay(database, day)
    .select(({ fn }) => fn.countAll().as('rank'))
    .where(
      sql<boolean>`(-score, -pace, posted_at, id) <= (${-own.score}, ${-own.pace}, ${posted_at}, ${own.id})`,
    )
    .executeTakeFirstOrThrow();
  return { rank: Number(rank), ...entry };
}

/** A refused score changes nothing. The database does the counting: each row that it hands over costs time. */
export function enterScore(database: Database, score: NewScore): Promise<Placing> {
  const { day, player } = score;
  return inTurn(database, `leaderboard ${day}`, async (transaction) => {
    const earlier = await onDay(transaction, day)
      .select('score')
      .where('player', '=', player)
      .executeTakeFirst();
    const improved = !earlier || score.score > earlier.score;
    if (improved) await takePlace(transaction, score);
    const players = await trim(transaction, day);
    const entry = await entryOf(transaction, score);
    if (entry) return { date: day, improved, entry, players };
    throw new HttpRefusal(409, `The leaderboard of ${day} is full, and that score is below its last place.`);
  });
}
