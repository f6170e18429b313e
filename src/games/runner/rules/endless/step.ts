import { fall, JUMP, sharesRow, takeInput } from '../body.ts';
import { columnOf, RUNNER_LEFT } from '../field.ts';
import { advanceScroll } from '../hazards.ts';
import { isBehind, type Obstacle, SHAPES, threatens } from '../obstacles.ts';
import { itemOf } from '../ring.ts';
import { gatherCoins, laySkyCoins, takePickup } from './loot.ts';
import { buildAhead, type EndlessRun } from './state.ts';
import { protects } from './track.ts';

export function stepEndlessRun(run: EndlessRun, input: number): void {
  const { body, endless, tuning } = run;
  if (endless.power === 'jetpack') fly(run, input);
  else takeInput(body, input, tuning);
  const wasOnFoot = body.onGround;
  fall(body, tuning);
  advanceScroll(run, tuning);
  buildAhead(run);
  const obstacle = itemOf(run.obstacles, run.passed);
  if (obstacle) meet(run, obstacle, wasOnFoot);
  if (run.result) return;
  endless.nextCoin = gatherCoins(run, endless.track.coins, endless.nextCoin);
  endless.nextSkyCoin = gatherCoins(run, endless.skyCoins, endless.nextSkyCoin);
  takePickup(run);
  runTimers(run);
}

/** Each jump is a burst upward; between bursts the runner sinks, but never to the traps. */
function fly(run: EndlessRun, input: number): void {
  const { body, tuning } = run;
  const { jetTopRow, jetBottomRow } = run.endless.perks;
  if (input & JUMP) body.velocity = tuning.jumpImpulse;
  if (body.y > jetBottomRow)
    body.velocity = Math.min(body.velocity, (jetBottomRow - body.y) / 8 - tuning.gravity);
  if (body.y + body.velocity < jetTopRow) body.velocity = 0;
  body.onGround = false;
  body.wantsDuck = false;
  body.jumpBuffer = 0;
  laySkyCoins(run);
}

function meet(run: EndlessRun, obstacle: Obstacle, wasOnFoot: boolean): void {
  const { body, endless } = run;
  const column = columnOf(obstacle.x, run.distance);
  const isPit = obstacle.kind === 'pit';
  const exposed = isPit ? body.onGround : sharesRow(body, SHAPES[obstacle.kind]);
  if (exposed) endless.exposedAt = run.tick;
  if (!threatens(obstacle, column)) {
    endless.coyoteSpent = 0;
    if (isBehind(obstacle, column)) run.passed++;
  } else if (protects(endless.power)) {
    if (exposed && !isPit) endless.smashed = run.passed;
  } else if (!exposed) {
    noteNearMiss(run);
  } else if (!(isPit && wasOnFoot && ++endless.coyoteSpent <= run.tuning.coyoteTicks)) {
    run.result = 'loss';
  }
}

function noteNearMiss({ endless, tick, passed }: EndlessRun): void {
  const { nearMissTicks, comboTicks, maxCombo } = endless.perks;
  if (endless.grazed === passed || tick - endless.exposedAt > nearMissTicks) return;
  endless.grazed = passed;
  endless.nearMisses++;
  endless.combo = Math.min(maxCombo, endless.combo + 1);
  endless.comboUntil = tick + comboTicks;
}

function runTimers({ endless, body, tick, distance }: EndlessRun): void {
  if (tick >= endless.comboUntil) endless.combo = 0;
  if (tick >= endless.powerUntil) {
    // A last burst would keep the runner in the air past the clear stretch that is laid for the landing.
    if (endless.power === 'jetpack') body.velocity = Math.max(0, body.velocity);
    endless.power = null;
  }
  const coming = itemOf(endless.track.segments, endless.segment + 1);
  if (coming && columnOf(coming.x, distance) < RUNNER_LEFT) endless.segment++;
}
