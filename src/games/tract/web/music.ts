import { MINOR, type Mood, type Piece, pad } from '../../../platform/browser/music/piece.ts';
import type { Theme } from '../../../platform/browser/music/player.ts';
import { isFighting, type State } from '../rules/state.ts';

const TUNE = `
  4--47--- 9-8-7-4- 5--57--- a-9-8-6-  4--47--- 9-a-b-9- c--ba-7- 8-------
  9--9b-9- a--86--- 7--7a-7- 9--74---  9--9c-9- d--a8-a- b---d--- b-8-6-4-`;

const DREAD = '7-8-7-.4 7-8-a-87 8-a-8-.5 7---4-..  b-c-b-.7 b-c-e-cb c-a-8-a8 7-.7.78.';

/** An anthem in E minor for a very small ship. A boss turns it Phrygian. */
export const PIECE: Piece = {
  beatsAMinute: 124,
  key: -5,
  main: {
    scale: MINOR,
    chords: '0056003426305644',
    parts: [
      { voice: 'bass', from: 0, notes: '7-.77-.77-.7b.7.', followsChords: true },
      { voice: 'pluck', from: 0, notes: TUNE },
      ...pad(0),
      { voice: 'kick', from: 0.15, notes: '0...0..0' },
      { voice: 'hat', from: 0.3, notes: '00000000' },
      { voice: 'snare', from: 0.45, notes: '....0.00....0... ....0.00..0.0.00' },
      { voice: 'lead', from: 0.6, notes: TUNE },
      { voice: 'bell', from: 0.8, notes: '0.4.7.420.4.7.42', followsChords: true },
    ],
  },
  boss: {
    scale: [0, 1, 3, 5, 7, 8, 10],
    chords: '00100010',
    parts: [
      { voice: 'bass', from: 0, notes: '7.77.77.7.77.78.', followsChords: true },
      { voice: 'lead', from: 0, notes: DREAD },
      { voice: 'kick', from: 0, notes: '0.0.0.0.' },
      { voice: 'snare', from: 0, notes: '..0...0. ....0.....0.0.00' },
      { voice: 'hat', from: 0.4, notes: '0000000000000000' },
      { voice: 'pluck', from: 0.4, notes: DREAD },
      ...pad(0.7),
      { voice: 'bell', from: 0.7, notes: '7874787478747874' },
    ],
  },
};

function moodOf(state: State): Mood {
  const { ship, foes, hazards, boss, setup } = state;
  if (boss && isFighting(state)) return { intensity: 0.1 + 0.35 * boss.phase, isBoss: true };
  const crowd = (foes.length + hazards.length) / 14;
  const harm = 1 - ship.hull / setup.tuning.ship.hull;
  return { intensity: 0.15 + crowd + 0.5 * harm + (state.controls.boost ? 0.2 : 0) };
}

export const themeOf = (state: State): Theme => ({ piece: PIECE, mood: () => moodOf(state) });
