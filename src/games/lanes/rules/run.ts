// A run from its first step to its result: all that a replay needs.
import type { Rules } from '../../../core/replay.ts';
import {
  bounceOff,
  type Contact,
  INPUTS,
  isLevelWith,
  launch,
  MOVES,
  moveBody,
  standingBody,
  steer,
} from './body.ts';
import { GAME_ID } from './identity.ts';
import type { Obstacle } from './obstacles.ts';
import { flyingHeight, type Pickup } from './powers.ts';
import { collectCoins, collectPickup, scoreNearMiss } from './rewards.ts';
import { type Result, type Run, scoreOf } from './state.ts';
import { moveOn, type Setup, surroundingsOf } from './track.ts';
import { speedAt } from './tuning.ts';

export interface Outcome {
  readonly result: Result;
  readonly score: number;
  /** In whole metres. */
  readonly distance: number;
  readonly coins: number;
}

export const start = (setup: Setup): Run => ({
  setup,
  tick: 0,
  distance: 0,
  body: standingBody(0),
  around: surroundingsOf(setup),
  coins: 0,
  points: 0,
  nearMisses: 0,
  combo: 0,
  comboTicks: 0,
  stumbleTicks: 0,
  power: null,
  lastMove: null,
  result: null,
  crash: null,
  cues: [],
});

/** Only the lanes are left to the player. The flight ends with the runner steady on the floor. */
function fly(run: Run, jetpack: Pickup, input: number): void {
  const { body } = run;
  steer(body, input, run.setup.tuning);
  body.y = flyingHeight(jetpack, run.distance);
  body.isGrounded = run.distance >= jetpack.until;
  body.rise = body.slideTicks = body.jumpBufferTicks = body.coyoteTicks = 0;
}

/** The shield breaks what it meets, or throws the runner out of a pit, and then soon gives out. */
function smash(run: Run, shield: Pickup, obstacle: Obstacle): void {
  const { around, body, setup } = run;
  run.power = { ...shield, until: Math.min(shield.until, run.distance + setup.tuning.shieldGrace) };
  if (obstacle.kind === 'pit') {
    body.y = 0;
    launch(body, setup.tuning);
  } else around.obstacles = around.obstacles.filter((other) => other !== obstacle);
  run.cues.push({ kind: 'smash', obstacle });
}

function collide(run: Run, { obstacle, isClip }: Contact): void {
  run.combo = 0;
  run.lastMove = null;
  if (isClip && run.stumbleTicks === 0) {
    bounceOff(run.body, obstacle, run.setup.tuning);
    run.stumbleTicks = run.setup.tuning.stumbleTicks;
    run.cues.push({ kind: 'stumble', obstacle });
  } else if (run.power?.power === 'shield') smash(run, run.power, obstacle);
  else {
    run.result = 'loss';
    run.crash = { obstacle, isClip };
    run.cues.push({ kind: 'crash', obstacle });
  }
}

function runOn(run: Run, from: number, input: number): void {
  const { body, distance } = run;
  const { lane, isGrounded } = body;
  const level = run.around.obstacles.filter((obstacle) => isLevelWith(obstacle, from, distance));
  const { tuning } = run.setup;
  const contact = moveBody(body, input, distance, level, tuning);
  const hasJumped = body.rise === tuning.jumpSpeed - tuning.gravity;
  const move = body.lane !== lane ? MOVES[Number(body.lane > lane)] : hasJumped ? 'jump' : undefined;
  const made = move ?? (input === INPUTS.slide ? 'slide' : undefined);
  if (made) {
    run.lastMove = { move: made, tick: run.tick, lane };
    run.cues.push({ kind: made });
  }
  if (body.isGrounded && !isGrounded) run.cues.push({ kind: 'land' });
  if (contact) collide(run, contact);
  else
    for (const obstacle of level)
      if (from < obstacle.z && obstacle.z <= distance) scoreNearMiss(run, obstacle);
}

function wearOff(run: Run): void {
  if (run.stumbleTicks > 0) run.stumbleTicks--;
  if (run.comboTicks > 0 && --run.comboTicks === 0) run.combo = 0;
}

export function step(run: Run, input: number): void {
  run.cues.length = 0;
  if (run.result) return;
  const { tuning, length = Number.POSITIVE_INFINITY } = run.setup;
  run.tick++;
  if (input === INPUTS.giveUp) {
    run.result = 'forfeit';
    return;
  }
  const from = run.distance;
  run.distance += speedAt(tuning, from);
  moveOn(run.around, run.distance);
  wearOff(run);
  if (run.power?.power === 'jetpack') fly(run, run.power, input);
  else runOn(run, from, input);
  if (run.result) return;
  collectCoins(run);
  if (run.power && run.distance >= run.power.until) {
    run.power = null;
    run.cues.push({ kind: 'powerEnd' });
  }
  collectPickup(run);
  if (run.distance < length) return;
  run.result = 'win';
  run.cues.push({ kind: 'win' });
}

export const outcome = (run: Run): Outcome | undefined =>
  run.result
    ? { result: run.result, score: scoreOf(run), distance: Math.floor(run.distance), coins: run.coins }
    : undefined;

export const LANES_RULES: Rules<Setup, Run, Outcome> = {
  id: GAME_ID,
  version: 1,
  start,
  step,
  outcome,
  fingerprint: ({ distance, body, points, stumbleTicks, power }) => [
    distance,
    body.x,
    body.y,
    body.slideTicks,
    points,
    stumbleTicks,
    power?.until ?? 0,
  ],
};
