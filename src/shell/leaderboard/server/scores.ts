// The leaderboard's rows: one place for each player, name and run a day, within a bounded size.

import { sql } from 'kysely';
import * as say from '../../../messages/compiled/codes/leaderboard.ts';
import { HttpRefusal } from '../../../platform/http/middleware.ts';
import { type Database, inTurn } from '../../../platform/storage/database.ts';
import type { Score } from '../../../platform/storage/tables.ts';
import { newToken } from '../../../platform/token.ts';
import { type Entry, firstDayKept, PLACES_A_DAY, type Placing } from '../protocol.ts';

const REPLAY_BYTES_A_DAY = 32_000_000;

type NewScore = Omit<Score, 'id' | 'folded_name' | 'replay_bytes'>;

type GameDay = Pick<Score, 'game' | 'day'>;

/** "Sam", "SAM" and "S a m" are one name. */
const folded = (name: string) => name.normalize('NFKC').toLowerCase().replaceAll(' ', '');

const onDay = (database: Database, { game, day }: GameDay) =>
  database.selectFrom('scores').where('game', '=', game).where('day', '=', day);

/** Best first. A tie goes to the faster game, then to the earlier post. */
const ranked = (database: Database, day: GameDay) =>
  onDay(database, day).orderBy('score', 'desc').orderBy('pace', 'desc').orderBy('posted_at').orderBy('id');

const LISTED = ['id', 'name', 'score', 'figures', 'ticks', 'pace'] as const;

type Listed = Pick<Score, (typeof LISTED)[number] | 'posted_at'>;

const entryFrom = (
  rank: number,
  { id, name, score, ticks, pace, figures }: Omit<Listed, 'posted_at'>,
): Entry => ({
  rank,
  id,
  name,
  score,
  ticks,
  pace,
  ...JSON.parse(figures),
});

export async function entriesOf(database: Database, day: GameDay): Promise<Entry[]> {
  const rows = await ranked(database, day).select(LISTED).execute();
  return rows.map((row, index) => entryFrom(index + 1, row));
}

/** Gzipped. */
export async function storedReplay(
  database: Database,
  game: string,
  id: string,
): Promise<Uint8Array | undefined> {
  const row = await database
    .selectFrom('scores')
    .select('replay')
    .where('game', '=', game)
    .where('id', '=', id)
    .executeTakeFirst();
  return row?.replay;
}

export async function forgetOldDays(database: Database, today: string): Promise<void> {
  await database.deleteFrom('scores').where('day', '<', firstDayKept(today)).execute();
}

/** Each has an index of its own, and no two rows of a day share one. */
const MARKS = ['player', 'trail', 'folded_name'] as const;

/** Returns the player's row: the new one, or an earlier one that is no worse. */
async function takePlace(database: Database, score: NewScore): Promise<{ row: Listed; improved: boolean }> {
  const { game, day, name, replay } = score;
  const row = { id: newToken(), folded_name: folded(name), replay_bytes: replay.length, ...score };
  const clashes = await database
    .selectFrom('scores')
    .select([...LISTED, ...MARKS, 'posted_at'])
    .where((where) => where.or(MARKS.map((mark) => where.and({ game, day, [mark]: row[mark] }))))
    .execute();
  const earlier = clashes.find(({ player }) => player === row.player);
  if (earlier && earlier.score >= row.score) return { row: earlier, improved: false };
  const others = clashes.filter((clash) => clash !== earlier);
  const original = others.find(({ trail }) => trail === row.trail);
  if (original) throw new HttpRefusal(409, say.runTaken({ name: original.name }));
  if (others.length > 0) throw new HttpRefusal(409, say.nameTaken({ name }));
  if (earlier) await database.deleteFrom('scores').where('id', '=', earlier.id).execute();
  await database.insertInto('scores').values(row).execute();
  return { row, improved: true };
}

/** Drops the lowest places of a full day. Returns how many stay, and the rank that `row` has or would have. */
async function trim(
  database: Database,
  day: GameDay,
  row: Listed,
): Promise<{ places: number; rank: number }> {
  const isAhead = sql<boolean>`(-score, -pace, posted_at, id) < (${-row.score}, ${-row.pace}, ${row.posted_at}, ${row.id})`;
  for (;;) {
    const totals = await onDay(database, day)
      .select(({ fn }) => [
        fn.countAll().as('places'),
        fn.sum('replay_bytes').as('bytes'),
        fn.countAll().filterWhere(isAhead).as('ahead'),
      ])
      .executeTakeFirstOrThrow();
    const places = Number(totals.places);
    if (places <= PLACES_A_DAY && Number(totals.bytes) <= REPLAY_BYTES_A_DAY)
      return { places, rank: Number(totals.ahead) + 1 };
    const last = ranked(database, day)
      .select('id')
      .limit(1)
      .offset(places - 1);
    await database.deleteFrom('scores').where('id', '=', last).execute();
  }
}

/** A refused score changes nothing. The database does the counting: each query, and each row of it, costs time. */
export function enterScore(database: Database, score: NewScore): Promise<Placing> {
  const { game, day } = score;
  return inTurn(database, `leaderboard ${game} ${day}`, async (transaction) => {
    const { row, improved } = await takePlace(transaction, score);
    const { places, rank } = await trim(transaction, score, row);
    if (rank > places) throw new HttpRefusal(409, say.full({ day }));
    return { date: day, improved, entry: entryFrom(rank, row), players: places };
  });
}
