// What the hero flees. It closes in at the start, after a stumble and for the kill, and always keeps below the
// camera's line to the hero's feet, so it hides nothing that is coming.
import type { Pose } from '../../rules/pose.ts';
import type { Run } from '../../rules/state.ts';
import { eased } from './camera.ts';
import type { Moment, TrackPen } from './frame.ts';

/** From the hero to its snout. */
const GAPS = { waiting: 2.4, close: 1.9, kill: 3.4, lost: 12 };
const FIRST_CHASE_TICKS = 130;
const OUT_OF_SIGHT = 9;

function gapFor({ tick, result, stumbleTicks }: Run): number {
  if (tick === 0) return GAPS.waiting;
  if (result) return result === 'win' ? GAPS.lost : GAPS.kill;
  return tick < FIRST_CHASE_TICKS || stumbleTicks > 0 ? GAPS.close : GAPS.lost;
}

export class Pursuer {
  private gap = GAPS.waiting;
  private x = 0;
  private y = 0;

  draw(pen: TrackPen, { run, seconds }: Moment, pose: Pose, time: number, isCut: boolean): void {
    const ease = (value: number, goal: number, rate: number) =>
      isCut ? goal : eased(value, goal, rate, seconds);
    const goal = gapFor(run);
    this.gap = ease(this.gap, goal, goal > this.gap ? 0.35 : 5);
    this.x = ease(this.x, 0.8 * pose.x, 4);
    this.y = ease(this.y, pose.floor ?? 0, 5);
    if (this.gap > OUT_OF_SIGHT) return;
    const isGalloping = run.tick > 0 && !run.result;
    const [phase, vigour] = isGalloping ? [time * 12, 1] : [time * 3, 0.35];
    const snout = pose.distance - this.gap;
    const y = this.y + 0.16 * vigour * Math.abs(Math.sin(phase));
    pen
      .at(this.x, y, snout)
      .roll(0.07 * vigour * Math.sin(phase))
      .rim(0.6)
      .draw('pursuer');
    for (const side of [-1, 1]) {
      const reach = vigour * Math.sin(phase + (side * Math.PI) / 2);
      pen
        .at(this.x + side * 1.25, y + 0.9, snout - 2 + 0.45 * reach)
        .yaw(-side * 0.1)
        .pitch(0.22 * reach - 0.12)
        .draw('claw');
    }
  }
}
