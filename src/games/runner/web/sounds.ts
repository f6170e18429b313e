import type { Sound } from '../../../platform/browser/sound.ts';
import type { Run } from '../rules/run.ts';

const JUMP: Sound = [0.7, 0, 240, 0.005, 0.03, 0.09, 1, 1.4, 9];
const LAND: Sound = [0.35, 0, 80, 0, 0.01, 0.04, 4, 1, -2];
const SLIDE: Sound = [0.25, 0, 700, 0.01, 0.03, 0.1, 4, 0.6, -6, 0, 0, 0, 0, 3];
const DODGE: Sound = [0.35, 0, 660, 0, 0.015, 0.06, 0, 1.6];
const COIN: Sound = [0.4, 0, 1046, 0, 0.03, 0.09, 1, 1.8, 0, 0, 523, 0.03];
const NEAR_MISS: Sound = [0.55, 0, 420, 0.01, 0.06, 0.14, 2, 1, 14, 0, 210, 0.06];
const POWER_UP: Sound = [0.7, 0, 392, 0.01, 0.22, 0.2, 1, 1, 0, 0, 131, 0.06, 0.07];
const POWER_DOWN: Sound = [0.5, 0, 520, 0.01, 0.12, 0.16, 1, 1, -5];
const SMASH: Sound = [0.7, 0, 140, 0, 0.03, 0.16, 4, 1.5, -1, 0, 0, 0, 0, 1.2];
const CRASH: Sound = [1, 0, 110, 0, 0.07, 0.34, 4, 2, -1.5, 0, 0, 0, 0, 0.9];
const FANFARE: Sound = [0.8, 0, 523, 0.01, 0.42, 0.36, 1, 1, 0, 0, 131, 0.11, 0.12];

const SEMITONE = 1.0595;

/** Each sound plays when its count goes up. */
const CUES: readonly (readonly [Sound, (run: Run) => number, ((run: Run) => number)?])[] = [
  [JUMP, ({ body }) => Number(body.velocity < 0)],
  [LAND, ({ body }) => Number(body.onGround)],
  [SLIDE, ({ body }) => Number(body.onGround && body.wantsDuck)],
  // It climbs an octave on the way to the gate.
  [DODGE, (run) => (run.endless ? 0 : run.passed), ({ passed, obstacles }) => 1 + passed / obstacles.laid],
  [COIN, ({ endless }) => endless?.coins ?? 0, ({ endless }) => SEMITONE ** (2 * (endless?.combo ?? 0))],
  [NEAR_MISS, ({ endless }) => endless?.nearMisses ?? 0],
  [POWER_UP, ({ endless }) => endless?.powerUntil ?? 0],
  [POWER_DOWN, ({ endless }) => Number(!endless?.power)],
  [SMASH, ({ endless }) => endless?.smashed ?? 0],
  [CRASH, ({ result }) => Number(result === 'loss')],
  [FANFARE, ({ result }) => Number(result === 'win')],
];

/** Returns the function to call once a frame; it hears what has changed in the run since the last. */
export function listenToRuns(play: (sound: Sound, rate?: number) => void): (run: Run) => void {
  const counts: number[] = [];
  let heard: Run | undefined;
  return (run) => {
    CUES.forEach(([sound, countOf, rateOf], index) => {
      const count = countOf(run);
      if (run === heard && count > (counts[index] ?? count)) play(sound, rateOf?.(run));
      counts[index] = count;
    });
    heard = run;
  };
}
