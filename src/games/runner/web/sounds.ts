import type { Sound } from '../../../platform/browser/sound.ts';
import { RUN_SOUNDS } from '../../../shell/runs/web/sounds.ts';
import type { Run } from '../rules/run.ts';

const DODGE: Sound = [0.35, 0, 660, 0, 0.015, 0.06, 0, 1.6];

const SEMITONE = 1.0595;

/** Each sound plays when its count goes up. */
const CUES: readonly (readonly [Sound, (run: Run) => number, ((run: Run) => number)?])[] = [
  [RUN_SOUNDS.jump, ({ body }) => Number(body.velocity < 0)],
  [RUN_SOUNDS.land, ({ body }) => Number(body.onGround)],
  [RUN_SOUNDS.slide, ({ body }) => Number(body.onGround && body.wantsDuck)],
  // It climbs an octave on the way to the gate.
  [DODGE, (run) => (run.endless ? 0 : run.passed), ({ passed, obstacles }) => 1 + passed / obstacles.laid],
  [
    RUN_SOUNDS.coin,
    ({ endless }) => endless?.coins ?? 0,
    ({ endless }) => SEMITONE ** (2 * (endless?.combo ?? 0)),
  ],
  [RUN_SOUNDS.nearMiss, ({ endless }) => endless?.nearMisses ?? 0],
  [RUN_SOUNDS.power, ({ endless }) => endless?.powerUntil ?? 0],
  [RUN_SOUNDS.powerEnd, ({ endless }) => Number(!endless?.power)],
  [RUN_SOUNDS.smash, ({ endless }) => endless?.smashed ?? 0],
  [RUN_SOUNDS.crash, ({ result }) => Number(result === 'loss')],
  [RUN_SOUNDS.win, ({ result }) => Number(result === 'win')],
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
