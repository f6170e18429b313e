import { type Piece, pad } from '../../../platform/browser/music/piece.ts';
import type { Theme } from '../../../platform/browser/music/player.ts';
import type { Run } from '../rules/state.ts';
import { speedAt, tuningOf } from '../rules/tuning.ts';

const TUNE = `
  7.7.4-79 -.9-7-4. 6.6.8-a8 7-5-3-..  7.7.4-79 b-9-7-9b a-8-6-8a 8---4-..
  9--7--5- a--7--5- 9--7--4- 8-6-4-68  9--7--5- a--c--a- d-a-8-a- 8-6-3-46`;

/** A mine cart's romp, in D with a flat seventh. */
export const PIECE: Piece = {
  beatsAMinute: 144,
  key: -7,
  main: {
    scale: [0, 2, 4, 5, 7, 9, 10],
    chords: '0063006453045366',
    parts: [
      { voice: 'bass', from: 0, notes: '7..7..7.4...7.b.', followsChords: true },
      { voice: 'pluck', from: 0, notes: TUNE },
      { voice: 'kick', from: 0, notes: '0..0..0.' },
      { voice: 'hat', from: 0, notes: '0.000.000.000.00' },
      { voice: 'snare', from: 0.2, notes: '..0...0. ..0...0. ..0...0. ....0..0..0.0.00' },
      { voice: 'lead', from: 0.4, notes: TUNE },
      ...pad(0.6),
      { voice: 'bell', from: 0.8, notes: '.4.7.9.7', followsChords: true },
    ],
  },
};

const [SLOWEST, FASTEST] = [
  speedAt(tuningOf('novice'), 0),
  speedAt(tuningOf('endless'), Number.MAX_SAFE_INTEGER),
];
/** After a stumble the pursuer is close. */
const PURSUED = 0.5;

export const themeOf = (run: Run): Theme => ({
  piece: PIECE,
  mood: () => ({
    intensity:
      (speedAt(run.setup.tuning, run.distance) - SLOWEST) / (FASTEST - SLOWEST) +
      (run.stumbleTicks > 0 ? PURSUED : 0),
  }),
});
