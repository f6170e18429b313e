import type { Parsed } from '../../core/document.ts';
import { EMPTY_HASH, mixData } from '../../core/hash.ts';
import type { Replay } from '../../core/replay.ts';
import { formatReplay, parseReplay } from '../../core/replay-file.ts';
import type { Shelf } from '../../platform/stores.ts';
import { scoreIn } from '../leaderboard/game.ts';
import { isEndless, type Mode, type RunTypes } from './game.ts';
import { bestRunName } from './poster.ts';

/** Ghosts of chosen endless seeds share this many places, so that they cannot fill the disk. */
const GHOST_PLACES = 16;

interface Keeper<Setup> {
  readonly shelfPrefix: string;
  parse(file: Replay): Parsed<Replay<Setup>>;
}

/** One game's best runs and ghosts on a shelf. */
export function bestRuns<Setup extends RunTypes['setup']>(
  { shelfPrefix, parse }: Keeper<Setup>,
  shelf: Shelf,
) {
  const ghostName = ({ mode, seed }: RunTypes['setup']) =>
    `${shelfPrefix}ghost-${mode === 'daily' ? mode : (mixData(EMPTY_HASH, seed) >>> 0) % GHOST_PLACES}`;

  function parseStored(text: string | undefined): Parsed<Replay<Setup>> | undefined {
    if (text === undefined) return undefined;
    const replay = parseReplay(text);
    return replay.ok ? parse(replay.value) : replay;
  }

  function read(name: string): Replay<Setup> | undefined {
    const stored = parseStored(shelf.read(name));
    return stored?.ok ? stored.value : undefined;
  }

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
      const offer = (name: string, competes: (kept: Replay<Setup>) => boolean) =>
        shelf.update(name, (text) => {
          const kept = parseStored(text);
          const stays = kept?.ok
            ? competes(kept.value) && scoreIn(kept.value) > scoreIn(replay)
            : kept?.kind === 'newer';
          return stays ? undefined : formatReplay(replay);
        });
      await offer(bestRunName(shelfPrefix, setup.mode), () => true);
      if (asGhost && isEndless(setup.mode))
        await offer(ghostName(setup), (kept) => kept.setup.seed === setup.seed);
    },
  };
}
