import type { LiveGame } from '../../../../classroom/web/host/live-game.ts';
import { type Piece, pad } from '../../../../platform/browser/music/piece.ts';
import type { Theme } from '../../../../platform/browser/music/player.ts';
import type { Summit } from '../../rules/state.ts';

const TUNE = `
  0-2-4--2 5-7-5-3- 4--2-0-2 1---4---  0-2-4--7 9-7-5-7- 8--6-4-6 7-----..
  5-7-a--7 9--7-4-- 8-a-8-5- 6---4---  5-7-a-97 9-b-9-7- 8-6-4-68 7-----..`;

/** A walking song in G major. */
export const PIECE: Piece = {
  beatsAMinute: 108,
  key: -2,
  main: {
    scale: [0, 2, 4, 5, 7, 9, 11],
    chords: '0304054030143040',
    parts: [
      ...pad(0),
      { voice: 'bass', from: 0, notes: '0-0.4-0.', followsChords: true },
      { voice: 'bell', from: 0, notes: '..4...2. ..4..742', followsChords: true },
      { voice: 'pluck', from: 0.2, notes: TUNE },
      { voice: 'hat', from: 0.35, notes: '.0.0.0.0' },
      { voice: 'kick', from: 0.5, notes: '0...0...' },
      { voice: 'snare', from: 0.7, notes: '..0...0. ..0...00' },
      { voice: 'lead', from: 0.9, notes: TUNE },
    ],
  },
};

const FULL_CLASS = 20;

/** The lobby builds as it fills. In the climb there is no tune, since pupils are thinking. */
export const themeOf = (game: LiveGame<Summit>): Theme => ({
  piece: PIECE,
  mood() {
    const phase = game.view?.phase;
    if (phase === 'lobby') return { intensity: 0.2 + game.present.length / FULL_CLASS };
    return phase === 'climbing' ? { intensity: 0 } : undefined;
  },
});
