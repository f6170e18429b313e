// How a dealt level is known, apart from the dealing.

import { dailySeed, dayOfSeed } from '../../../core/daily.ts';
import { isDate } from '../../../core/dates.ts';
import { EMPTY_HASH, hashText, mixData } from '../../../core/hash.ts';
import type { Level } from '../rules/level.ts';

const PREFIX = 'dealt--';

/** A seed that an id cannot hold is given by its hash. */
export const dealtId = (seed: string): string =>
  PREFIX + (/^[\w-]{1,40}$/.test(seed) ? seed : hashText(mixData(EMPTY_HASH, seed)));

export const isDealt = ({ id }: Pick<Level, 'id'>): boolean => id.startsWith(PREFIX);

/** Everyone flies the daily tube on this tier. */
export const DAILY_TIER = 'apprentice';

/** The day whose daily tube a level's id names, if it does. */
export function dayOfTube({ id }: Level): string | undefined {
  const day = dayOfSeed(id.slice(PREFIX.length));
  return isDate(day) && id === dealtId(dailySeed(day)) ? day : undefined;
}

/** As the file has them, which must be the same in every language. */
export const BEAT_NAMES = {
  opening: 'The way in',
  rise: 'The stirring',
  peak: 'The thick of it',
  rest: 'A breather',
  finale: 'The way out',
  lair: 'The lair',
};
