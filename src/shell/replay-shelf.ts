import type { Parsed } from '../core/document.ts';
import type { Replay } from '../core/replay.ts';
import { formatReplay, parseReplay } from '../core/replay-file.ts';
import type { Shelf } from '../platform/stores.ts';

/** One game's replays on a shelf. One that is damaged counts as absent. */
export function replaysOn<Setup>(shelf: Shelf, parse: (file: Replay) => Parsed<Replay<Setup>>) {
  function parseStored(text: string | undefined): Parsed<Replay<Setup>> | undefined {
    const replay = text === undefined ? undefined : parseReplay(text);
    return replay?.ok ? parse(replay.value) : replay;
  }
  return {
    read(name: string): Replay<Setup> | undefined {
      const stored = parseStored(shelf.read(name));
      return stored?.ok ? stored.value : undefined;
    },
    /** Stores `replay`, unless what is there is better or comes from a newer release. */
    offer: (name: string, replay: Replay<Setup>, isBetter: (kept: Replay<Setup>) => boolean) =>
      shelf.update(name, (text) => {
        const kept = parseStored(text);
        return (kept?.ok ? isBetter(kept.value) : kept?.kind === 'newer') ? undefined : formatReplay(replay);
      }),
  };
}
