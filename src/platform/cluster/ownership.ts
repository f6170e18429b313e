// Which process may write to a game. Its row names an owner, and that counts only while the roster has it.
import { sql } from 'kysely';
import { type Database, forShare } from '../storage/database.ts';

const TABLE = 'summit_games';

export type Ownership = ReturnType<typeof ownershipIn>;

/** As the process whose id `self` gives. */
export function ownershipIn(database: Database, self: () => string) {
  const update = (id: string) => database.updateTable(TABLE).where('id', '=', id);
  const updateOwn = (id: string) => update(id).where('owner', '=', self());
  return {
    /** An update of the game's row, which changes nothing unless this process owns it. */
    updateOwn,
    release: (id: string) => updateOwn(id).set({ owner: null }).execute(),

    /** The fence: a condition that this process owns the game, which then holds until its statement commits. */
    owns: (idColumn: string) =>
      sql<boolean>`(select owner from ${sql.table(TABLE)} where id = ${sql.ref(idColumn)} ${forShare(database)}) = ${self()}`,

    /** Undefined if no living process owns it. */
    async ownerOf(id: string): Promise<string | undefined> {
      const owners = database
        .selectFrom(TABLE)
        .innerJoin('servers', 'servers.id', 'owner')
        .select('servers.id');
      return (await owners.where(`${TABLE}.id`, '=', id).executeTakeFirst())?.id;
    },

    /** Whether any process, living or not, has it open. */
    isClaimed: async (id: string): Promise<boolean> =>
      Boolean(
        (await database.selectFrom(TABLE).select('owner').where('id', '=', id).executeTakeFirst())?.owner,
      ),

    /** Makes the game this process's, unless a living one has it. */
    async claim(id: string): Promise<boolean> {
      const others = database.selectFrom('servers').select('id').where('id', '!=', self());
      const { numUpdatedRows } = await update(id)
        .set({ owner: self() })
        .where((row) => row.or([row('owner', 'is', null), row('owner', 'not in', others)]))
        .executeTakeFirstOrThrow();
      return numUpdatedRows > 0;
    },
  };
}
