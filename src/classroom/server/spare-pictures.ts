import { mapInSlices } from '../../platform/slices.ts';
import type { Database } from '../../platform/storage/database.ts';
import { picturesIn } from '../../questions/pictures.ts';

/** A deleted set's pictures stay for as long as a stored game shows them. */
export async function deleteSparePictures(database: Database): Promise<void> {
  const orphans = await database
    .selectFrom('summit_pictures')
    .select('id')
    .where('set_id', 'is not', null)
    .where('set_id', 'not in', database.selectFrom('summit_sets').select('id'))
    .execute();
  if (orphans.length === 0) return;
  const games = await database.selectFrom('summit_setups').select('game_id').execute();
  const pictures = await mapInSlices(games, async ({ game_id }) => {
    const game = await database
      .selectFrom('summit_setups')
      .select('setup')
      .where('game_id', '=', game_id)
      .where('setup', 'like', '%"picture":%')
      .executeTakeFirst();
    return game ? picturesIn(JSON.parse(game.setup)) : [];
  });
  const shown = new Set(pictures.flat());
  const spare = orphans.map(({ id }) => id).filter((id) => !shown.has(id));
  if (spare.length > 0) await database.deleteFrom('summit_pictures').where('id', 'in', spare).execute();
}
