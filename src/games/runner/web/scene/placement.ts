// Where a runner is between two ticks, and what it does once the rules have stopped.

import { clamp } from '../../../../core/numbers.ts';
import { HEAD_ROW, RUNNER_LEFT, TICK_MS } from '../../rules/field.ts';
import { widthOf } from '../../rules/obstacles.ts';
import type { Pose } from '../../rules/pose.ts';
import { itemOf } from '../../rules/ring.ts';
import type { Run } from '../../rules/run.ts';
import { speedAt } from '../../rules/tuning.ts';
import type { RunnerArt } from './runner-art.ts';
import { gateX } from './track.ts';

export type Act = Exclude<keyof RunnerArt, 'colours'>;

export interface Placement {
  /** The runner's left edge on the track, and the row of its head when upright. */
  x: number;
  y: number;
  /** The distance of a view that follows this runner. */
  camera: number;
  act: Act;
  /** Which frame of the act, with a fraction. */
  phase: number;
  isInPit: boolean;
}

/** After a win the view glides to rest over this many columns. */
const GLIDE_COLUMNS = 6;
const PIT_GRAVITY = 0.006;

export const newPlacement = (): Placement => ({
  x: 0,
  y: 0,
  camera: 0,
  act: 'idle',
  phase: 0,
  isInPit: false,
});

/** The same sum as the rules' own steps, for any number of ticks. */
function rowAfter({ body, tuning }: Run, ticks: number): number {
  if (body.onGround) return body.y;
  return Math.min(HEAD_ROW, body.y + body.velocity * ticks + (tuning.gravity * ticks * (ticks + 1)) / 2);
}

export function place(placement: Placement, run: Run, pose: Pose, blend: number): void {
  const share = run.result ? 0 : blend;
  placement.camera = run.distance + speedAt(run.tuning, run.passed, run.distance) * share;
  placement.x = placement.camera + RUNNER_LEFT;
  placement.y = rowAfter(run, share);
  placement.act = pose === 'runA' || pose === 'runB' ? 'running' : pose;
  placement.phase = (run.tick + share) * 0.17 + placement.camera * 0.7;
  placement.isInPit = false;
}

export function standStill(placement: Placement, seconds: number): void {
  placement.act = 'idle';
  placement.phase = seconds * 6;
}

function runToGate(placement: Placement, run: Run, ticks: number): void {
  const speed = speedAt(run.tuning, run.passed, run.distance);
  const goal = gateX(run) - 1;
  const beyond = (placement.x + speed * ticks - goal) / speed;
  placement.camera += GLIDE_COLUMNS * (1 - Math.exp((-speed * ticks) / GLIDE_COLUMNS));
  placement.x = Math.min(goal, placement.x + speed * ticks);
  placement.y = rowAfter(run, ticks);
  placement.phase += ticks * (0.17 + speed * 0.7);
  if (placement.y < HEAD_ROW) placement.act = 'falling';
  else if (beyond < 0) placement.act = 'running';
  else {
    const hop = Math.sin(beyond / 7);
    placement.act = 'victory';
    placement.y -= Math.max(0, hop) * 0.45;
    placement.phase = hop > 0 ? 0 : 1;
  }
}

/** Moves a placed runner on to where it is `seconds` after its run was decided. */
export function playEnding(placement: Placement, run: Run, seconds: number): void {
  const ticks = (seconds * 1000) / TICK_MS;
  const obstacle = itemOf(run.obstacles, run.passed);
  if (run.result === 'win') runToGate(placement, run, ticks);
  else if (run.result === 'forfeit') {
    placement.y = rowAfter(run, ticks);
    if (placement.y === HEAD_ROW) standStill(placement, seconds);
  } else if (obstacle?.kind === 'pit') {
    placement.isInPit = true;
    placement.x = clamp(placement.x + ticks * 0.04, obstacle.x, obstacle.x + widthOf(obstacle) - 2);
    placement.y += ticks * 0.03 + (PIT_GRAVITY * ticks * ticks) / 2;
  }
}
