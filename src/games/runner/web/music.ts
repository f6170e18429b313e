import { MINOR, type Piece, pad } from '../../../platform/browser/music/piece.ts';
import type { Theme } from '../../../platform/browser/music/player.ts';
import type { Run } from '../rules/modes.ts';
import { speedAt, TIER_PLANS } from '../rules/tuning.ts';

const TUNE = `
  4-0-4.7- 6-4-2--- 2-5-7.5- 6-3-1---  4-0-4.7- 9-8-7.47 9-7-5-2- 4---1-..
  5-7-9-75 8-6-3-68 7-4-2-47 9-----.. 9-7-5-79 a-8-6-8a b---8--- 6-4-1-..`;

/** A chase in A minor. */
export const PIECE: Piece = {
  beatsAMinute: 132,
  key: 0,
  main: {
    scale: MINOR,
    chords: '0056005456005644',
    parts: [
      { voice: 'bass', from: 0, notes: '0.0.7.0. 0.0.7.04', followsChords: true },
      { voice: 'pluck', from: 0, notes: TUNE },
      { voice: 'kick', from: 0, notes: '0...0...' },
      { voice: 'hat', from: 0.1, notes: '.0.0.0.0' },
      { voice: 'snare', from: 0.25, notes: '..0...0. ..0...0. ..0...0. ....0.......0.00' },
      ...pad(0.4),
      { voice: 'lead', from: 0.55, notes: TUNE },
      { voice: 'bass', from: 0.7, notes: '.0.0.0..', followsChords: true },
      { voice: 'bell', from: 0.85, notes: '0247420402474204', followsChords: true },
    ],
  },
};

const [SLOWEST, FASTEST] = [TIER_PLANS.novice.tuning.baseSpeed, TIER_PLANS.master.tuning.maxSpeed];

export const themeOf = (run: Run): Theme => ({
  piece: PIECE,
  mood: () => ({
    intensity: (speedAt(run.tuning, run.passed, run.distance) - SLOWEST) / (FASTEST - SLOWEST),
  }),
});
