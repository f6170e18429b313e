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

const entryFrom = (rank: number, { figures, ...row }: Pick<Score, (typeof LISTED)[number]>): Entry => ({
  rank,
  ...row,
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

async function takePlace(database: Database, score: NewScore): Promise<void> {
  const { game, day, player, name, trail, replay } = score;
  const row = { ...score, id: newToken(), folded_name: folded(name), replay_bytes: replay.length };
  await database
    .deleteFrom('scores')
    .where((where) => where.and({ game, day, player }))
    .execute();
  const holderOf = (column: 'trail' | 'folded_name', value: string) =>
    onDay(database, score).select('name').where(column, '=', value).executeTakeFirst();
  const original = await holderOf('trail', trail);
  if (original) throw new HttpRefusal(409, say.runTaken(original));
  if (await holderOf('folded_name', row.folded_name)) throw new HttpRefusal(409, say.nameTaken({ name }));
  await database.insertInto('scores').values(row).execute();
}

/** Drops the lowest places of a full day, and returns how many stay. */
async function trim(database: Database, day: GameDay): Promise<number> {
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
    await database.deleteFrom('scores').where('id', '=', last).execute();
  }
}

async function entryOf(database: Database, score: NewScore): Promise<Entry | undefined> {
  const own = await onDay(database, score)
    .select([...LISTED, 'posted_at'])
    .where('player', '=', score.player)
    .executeTakeFirst();
  if (!own) return undefined;
  const { posted_at, ...entry } = own;
  const { rank } = await onDay(database, score)
    .select(({ fn }) => fn.countAll().as('rank'))
    .where(
      sql<boolean>`(-score, -pace, posted_at, id) <= (${-own.score}, ${-own.pace}, ${posted_at}, ${own.id})`,
    )
    .executeTakeFirstOrThrow();
  return entryFrom(Number(rank), entry);
}

/** A refused score changes nothing. The database does the counting: each row that it hands over costs time. */
export function enterScore(database: Database, score: NewScore): Promise<Placing> {
  const { game, day, player } = score;
  return inTurn(database, `leaderboard ${game} ${day}`, async (transaction) => {
    const earlier = await onDay(transaction, score)
      .select('score')
      .where('player', '=', player)
      .executeTakeFirst();
    const improved = !earlier || score.score > earlier.score;
    if (improved) await takePlace(transaction, score);
    const players = await trim(transaction, score);
    const entry = await entryOf(transaction, score);
    if (entry) return { date: day, improved, entry, players };
    throw new HttpRefusal(409, say.full({ day }));
  });
}
