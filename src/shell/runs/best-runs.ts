import { EMPTY_HASH, mixData } from '../../core/hash.ts';
import type { Replay } from '../../core/replay.ts';

import type { Shelf } from '../../platform/stores.ts';
import { scoreIn } from '../leaderboard/game.ts';
import { replaysOn } from '../replay-shelf.ts';
import { isEndless, type LateRules, type Mode, type RunGame, type RunTypes } from './game.ts';
import { bestRunName } from './poster.ts';

/** Ghosts of chosen endless seeds share this many places, so that they cannot fill the disk. */
const GHOST_PLACES = 16;

type Keeper<T extends RunTypes> = Pick<RunGame<T> & LateRules<T>, 'shelfPrefix' | 'parse'>;

/** One game's best runs and ghosts on a shelf. */
export function bestRuns<T extends RunTypes>({ shelfPrefix, parse }: Keeper<T>, shelf: Shelf) {
  type Setup = T['setup'];
  const { read, offer } = replaysOn(shelf, parse);
  const ghostName = ({ mode, seed }: RunTypes['setup']) =>
    `${shelfPrefix}ghost-${mode === 'daily' ? mode : (mixData(EMPTY_HASH, seed) >>> 0) % GHOST_PLACES}`;

  const best = (mode: Mode) => read(bestRunName(shelfPrefix, mode));

  return {
    best,

    /** The best kept run on the same endless track. */
    ghostFor(setup: RunTypes['setup']): Replay<Setup> | undefined {
      if (!isEndless(setup.mode)) return undefined;
      return [read(ghostName(setup)), best(setup.mode)]
        .flatMap((replay) => (replay?.setup.seed === setup.seed ? replay : []))
        .sort((left, right) => scoreIn(right) - scoreIn(left))[0];
    },

    /** Keeps the run if it is the best of its mode, and with `asGhost` if it is the best on its track. */
    async keep(replay: Replay<Setup>, asGhost: boolean): Promise<void> {
      const { setup } = replay;
      const scoresMore = (kept: Replay) => scoreIn(kept) > scoreIn(replay);
      await offer(bestRunName(shelfPrefix, setup.mode), replay, scoresMore);
      if (asGhost && isEndless(setup.mode))
        await offer(ghostName(setup), replay, (kept) => kept.setup.seed === setup.seed && scoresMore(kept));
    },
  };
}
