// Coins, power-ups and near misses.
import { BODY, heightOf, type Move } from './body.ts';
import type { Coin } from './coins.ts';
import { type Kind, LANE_WIDTH, type Obstacle } from './obstacles.ts';
import { FLYING_HEIGHT, PICKUP_HEIGHT } from './powers.ts';
import { hasPower, type Run } from './state.ts';

/** How far from the body a coin or a pickup is still caught. */
const GRASP = 0.6;

function touches({ body, distance }: Run, z: number, lane: number, y: number): boolean {
  return (
    Math.abs(z - distance) < BODY.halfDepth + GRASP &&
    Math.abs(lane * LANE_WIDTH - body.x) < BODY.halfWidth + GRASP &&
    y > body.y - GRASP &&
    y < body.y + heightOf(body) + GRASP
  );
}

/** Such a coin is there only for a jetpack. */
export const isAloft = ([, , y]: Coin): boolean => y > FLYING_HEIGHT + GRASP;

export function collectCoins(run: Run): void {
  const { coins } = run.around;
  const { magnetReach, coinPoints } = run.setup.tuning;
  for (let index = 0, coin = coins[0]; coin && coin[0] < run.distance + magnetReach; coin = coins[++index]) {
    const isDrawn = hasPower(run, 'magnet') && coin[0] > run.distance;
    if (isAloft(coin) !== hasPower(run, 'jetpack') || !(isDrawn || touches(run, ...coin))) continue;
    coins.splice(index--, 1);
    run.coins++;
    run.points += coinPoints * (1 + run.combo);
    run.cues.push({ kind: 'coin', coin });
  }
}

export function collectPickup(run: Run): void {
  const { around } = run;
  const pickup = around.pickups.find(({ z, lane }) => touches(run, z, lane, PICKUP_HEIGHT));
  if (!pickup) return;
  around.pickups = around.pickups.filter((other) => other !== pickup);
  run.power = { ...pickup, z: run.distance };
  run.cues.push({ kind: 'power', power: pickup.power });
}

const EVADED_BY: Partial<Record<Kind, Move>> = { hurdle: 'jump', pit: 'jump', beam: 'slide' };

/** Call it as the runner draws level with an obstacle, unharmed. */
export function scoreNearMiss(run: Run, { kind, lane, ramp }: Obstacle): void {
  const { lastMove, body } = run;
  const { nearMissTicks, nearMissPoints, maxCombo, comboTicks } = run.setup.tuning;
  if (ramp || lastMove?.lane !== lane || run.tick - lastMove.tick > nearMissTicks) return;
  if (body.lane === lane && lastMove.move !== EVADED_BY[kind]) return;
  run.lastMove = null;
  run.nearMisses++;
  run.combo = Math.min(maxCombo, run.combo + 1);
  run.comboTicks = comboTicks;
  run.points += nearMissPoints * run.combo;
  run.cues.push({ kind: 'nearMiss' });
}
