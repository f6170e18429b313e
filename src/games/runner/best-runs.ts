import type { Parsed } from '../../core/document.ts';
import { EMPTY_HASH, mixData } from '../../core/hash.ts';
import type { Replay } from '../../core/replay.ts';
import { formatReplay, parseReplay } from '../../core/replay-file.ts';
import type { Shelf } from '../../platform/stores.ts';
import { scoreIn } from '../../shell/leaderboard/game.ts';
import { bestRunName } from './cabinet.ts';
import type { RunReplay } from './rules/recording.ts';
import { parseRunReplay } from './rules/replay-schema.ts';
import { isEndlessSetup, type Mode, type Setup } from './rules/run.ts';

/** Ghosts of chosen endless seeds share this many places, so that they cannot fill the disk. */
const GHOST_PLACES = 16;

const ghostName = ({ mode, seed }: Setup) =>
  mode === 'daily' ? 'ghost-daily' : `ghost-${(mixData(EMPTY_HASH, seed) >>> 0) % GHOST_PLACES}`;

function parseStored(text: string | undefined): Parsed<Replay<Setup>> | undefined {
  if (text === undefined) return undefined;
  const replay = parseReplay(text);
  return replay.ok ? parseRunReplay(replay.value) : replay;
}

function read(shelf: Shelf, name: string): Replay<Setup> | undefined {
  const stored = parseStored(shelf.read(name));
  return stored?.ok ? stored.value : undefined;
}

export const bestRun = (shelf: Shelf, mode: Mode): Replay<Setup> | undefined =>
  read(shelf, bestRunName(mode));

/** The best kept run on the same endless track. */
export function ghostFor(shelf: Shelf, setup: Setup): Replay<Setup> | undefined {
  if (!isEndlessSetup(setup)) return undefined;
  return [read(shelf, ghostName(setup)), bestRun(shelf, setup.mode)]
    .flatMap((replay) => (replay?.setup.seed === setup.seed ? replay : []))
    .sort((left, right) => scoreIn(right) - scoreIn(left))[0];
}

/** Keeps the run if it is the best of its mode, and with `asGhost` if it is the best on its track. */
export async function keepRun(shelf: Shelf, replay: RunReplay, asGhost: boolean): Promise<void> {
  const offer = (name: string, competes: (kept: Replay<Setup>) => boolean) =>
    shelf.update(name, (text) => {
      const kept = parseStored(text);
      const stays = kept?.ok
        ? competes(kept.value) && scoreIn(kept.value) > replay.outcome.score
        : kept?.kind === 'newer';
      return stays ? undefined : formatReplay(replay);
    });
  await offer(bestRunName(replay.setup.mode), () => true);
  if (asGhost && isEndlessSetup(replay.setup)) {
    await offer(ghostName(replay.setup), (kept) => kept.setup.seed === replay.setup.seed);
  }
}
