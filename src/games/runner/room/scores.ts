// The leaderboard's rows: one place for each player, name and run a day, within a bounded size.

import { HttpRefusal } from '../../../platform/rooms/http.ts';
import type { Database } from '../../../platform/storage/database.ts';
import type { RunnerScore } from '../../../platform/storage/tables.ts';
import { type Entry, firstDayKept, newToken, PLACES_A_DAY, type Placing } from '../leaderboard/protocol.ts';
import type { Verdict } from './judge.ts';

const REPLAY_BYTES_A_DAY = 32_000_000;

export type NewScore = Verdict & Pick<RunnerScore, 'player' | 'name' | 'pace' | 'posted_at'>;

/** "Sam", "SAM" and "S a m" are one name. */
const folded = (name: string) => name.normalize('NFKC').toLowerCase().replaceAll(' ', '');

/** Best first. A tie goes to the faster game, then to the earlier post. */
const ranked = (database: Database, day: string) =>
  database
    .selectFrom('runner_scores')
    .where('day', '=', day)
    .orderBy('score', 'desc')
    .orderBy('pace', 'desc')
    .orderBy('posted_at')
    .orderBy('id');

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

async function takePlace(database: Database, score: NewScore): Promise<string> {
  const { day, player, name, trail, replay } = score;
  const row = { ...score, id: newToken(), folded_name: folded(name), replay_bytes: replay.length };
  await database.deleteFrom('runner_scores').where('day', '=', day).where('player', '=', player).execute();
  const holderOf = (column: 'trail' | 'folded_name', value: string) =>
    database
      .selectFrom('runner_scores')
      .select('name')
      .where('day', '=', day)
      .where(column, '=', value)
      .executeTakeFirst();
  const original = await holderOf('trail', trail);
  if (original) throw new HttpRefusal(409, `That run is already on the board, posted by ${original.name}.`);
  if (await holderOf('folded_name', row.folded_name)) {
    throw new HttpRefusal(409, `Another player has the name ${name} today, so add an initial or a number.`);
  }
  await database.insertInto('runner_scores').values(row).execute();
  return row.id;
}

/** Drops the lowest places of a full day. Returns the ids that stay, best first. */
async function trim(database: Database, day: string): Promise<string[]> {
  const rows = await ranked(database, day).select(['id', 'replay_bytes']).execute();
  let bytes = 0;
  const cut = rows.findIndex(({ replay_bytes }, index) => {
    bytes += replay_bytes;
    return index >= PLACES_A_DAY || bytes > REPLAY_BYTES_A_DAY;
  });
  const ids = rows.map(({ id }) => id);
  if (cut >= 0) await database.deleteFrom('runner_scores').where('id', 'in', ids.splice(cut)).execute();
  return ids;
}

/** A refused score changes nothing. */
export function enterScore(database: Database, score: NewScore): Promise<Placing> {
  const { day, player } = score;
  return database.transaction().execute(async (transaction) => {
    const own = ranked(transaction, day).select(LISTED).where('player', '=', player);
    const earlier = await own.executeTakeFirst();
    const improved = !earlier || score.score > earlier.score;
    const id = improved ? await takePlace(transaction, score) : earlier.id;
    const places = await trim(transaction, day);
    const rank = places.indexOf(id) + 1;
    if (rank === 0)
      throw new HttpRefusal(
        409,
        `The leaderboard of ${day} is full, and that score is below its last place.`,
      );
    return {
      date: day,
      improved,
      entry: { rank, ...(await own.executeTakeFirstOrThrow()) },
      players: places.length,
    };
  });
}
