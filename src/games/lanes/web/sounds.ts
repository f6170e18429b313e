import { cyclic } from '../../../core/lists.ts';
import { prepareSound, type Sound } from '../../../platform/browser/sound.ts';
import { RUN_SOUNDS } from '../../../shell/runs/web/sounds.ts';
import type { Cue, Run } from '../rules/state.ts';

const SWISH: Sound = [0.22, 0, 900, 0.01, 0.02, 0.07, 4, 0.5, -9, 0, 0, 0, 0, 4];
const STUMBLE: Sound = [0.8, 0, 150, 0, 0.04, 0.16, 4, 1.8, -2, 0, 0, 0, 0, 0.7];

const SOUNDS: Readonly<Record<Cue['kind'], Sound>> = {
  ...RUN_SOUNDS,
  left: SWISH,
  right: SWISH,
  stumble: STUMBLE,
};

/** Coins in a row climb a scale. */
const COIN_STEPS = [0, 2, 4, 5, 7, 9, 11, 12];
const COIN_ROW_TICKS = 30;

/** Returns the function to call with each frame's cues. */
export function listenToRuns(play: (sound: Sound, rate?: number) => void) {
  let [row, lastCoinTick] = [0, 0];
  return ({ tick }: Run, cues: readonly Cue[]): void => {
    for (const kind of new Set(cues.map((cue) => cue.kind))) {
      if (kind === 'coin')
        [row, lastCoinTick] = [Math.abs(tick - lastCoinTick) < COIN_ROW_TICKS ? row + 1 : 0, tick];
      play(SOUNDS[kind], kind === 'coin' ? 2 ** (cyclic(COIN_STEPS, row) / 12) : 1);
    }
  };
}

/** Makes one sound ahead of its first use, so that none is made in mid-run. */
export const rehearse = () => Object.values(SOUNDS).some(prepareSound);
