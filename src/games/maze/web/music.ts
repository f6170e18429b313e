import { type Piece, pad } from '../../../platform/browser/music/piece.ts';
import type { Theme } from '../../../platform/browser/music/player.ts';
import type { Duel } from '../duel.ts';

const TUNE = `
  7...9.8. 7.4..... 5...7.a. 8---6...  7...9.b. 9.7..... c.a.7.5. 6---4...
  a--.9.7. 9--.7.4. 8.a.c.a. b---6...  c--.b.9. a--.7.5. 6.8.b.8. 6---....`;

/** On tiptoe, in D minor with a sharp seventh. */
export const PIECE: Piece = {
  beatsAMinute: 104,
  key: -7,
  main: {
    scale: [0, 2, 3, 5, 7, 8, 11],
    chords: '0034003430145344',
    parts: [
      { voice: 'bass', from: 0, notes: '7...4... 7...4.b.', followsChords: true },
      { voice: 'pluck', from: 0, notes: TUNE },
      ...pad(0),
      { voice: 'hat', from: 0.2, notes: '..0...0.' },
      { voice: 'kick', from: 0.35, notes: '0..0....0..0....' },
      { voice: 'bell', from: 0.5, notes: '.4.2.7.4', followsChords: true },
      { voice: 'snare', from: 0.7, notes: '..0...0. ....0.......0..0' },
      { voice: 'lead', from: 0.7, notes: TUNE },
      { voice: 'bass', from: 0.85, notes: '.777.777', followsChords: true },
    ],
  },
};

/** It builds as either player nears the end, and when they meet. */
function intensityOf({ sight }: Duel): number {
  if (!sight) return 0;
  const { hasKey, needle, things, rival } = sight;
  const seesRival = things.some(({ kind }) => kind === 'rival');
  return (
    0.4 * Number(hasKey) +
    0.2 * Number(needle !== null) +
    0.35 * Number(seesRival) +
    0.2 * (rival?.stage ?? 0)
  );
}

export const themeOf = (duel: Duel): Theme => ({
  piece: PIECE,
  mood: () => ({ intensity: intensityOf(duel) }),
});
