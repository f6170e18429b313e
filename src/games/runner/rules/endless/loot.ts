import { approach } from '../../../../core/numbers.ts';
import { type Body, bottomRow, topRow } from '../body.ts';
import { columnOf, FIELD_COLUMNS, RUNNER_LEFT, RUNNER_RIGHT } from '../field.ts';
import { itemOf, type Ring, recycle } from '../ring.ts';
import { speedAt } from '../tuning.ts';
import type { EndlessRun } from './state.ts';
import type { Coin } from './track.ts';

const SKY_COIN_SPACING = 2;
const FIRST_SKY_COIN_COLUMN = 14;

function touches(body: Body, column: number, y: number): boolean {
  const row = Math.round(y);
  return column >= RUNNER_LEFT && column <= RUNNER_RIGHT && row >= topRow(body) && row <= bottomRow(body);
}

/** Returns the number of the first coin that is still on the screen. */
export function gatherCoins(run: EndlessRun, coins: Ring<Coin>, from: number): number {
  const { endless, body, distance } = run;
  const { magnetReach, magnetPull } = endless.perks;
  const magnetic = endless.power === 'magnet';
  const reach = RUNNER_RIGHT + (magnetic ? magnetReach : 0);
  let first = from;
  for (let number = from, coin = itemOf(coins, number); coin; coin = itemOf(coins, ++number)) {
    const column = columnOf(coin.x, distance);
    if (column > reach) break;
    if (number === first && (coin.taken || column < -1)) first++;
    if (coin.taken) continue;
    if (magnetic) {
      coin.x = approach(coin.x, distance + RUNNER_RIGHT, magnetPull);
      coin.y = approach(coin.y, bottomRow(body), magnetPull);
    }
    coin.taken = touches(body, columnOf(coin.x, distance), coin.y);
    if (coin.taken) endless.coins += 1 + endless.combo;
  }
  return first;
}

export function takePickup(run: EndlessRun): void {
  const { endless } = run;
  const pickup = itemOf(endless.track.pickups, endless.nextPickup);
  if (!pickup) return;
  const column = columnOf(pickup.x, run.distance);
  if (column < -1) endless.nextPickup++;
  else if (touches(run.body, column, pickup.y)) {
    endless.nextPickup++;
    endless.power = pickup.power;
    endless.powerFrom = run.tick;
    endless.powerUntil = pickup.until;
  }
}

/** A zigzag across the jetpack's rows, as far as its fuel reaches. */
export function laySkyCoins(run: EndlessRun): void {
  const { skyCoins, perks, powerUntil } = run.endless;
  const fuelColumns = (powerUntil - run.tick) * speedAt(run.tuning, run.passed, run.distance);
  const limit = run.distance + Math.min(FIELD_COLUMNS + 2, fuelColumns);
  const lastX = itemOf(skyCoins, skyCoins.laid - 1)?.x ?? 0;
  const x = Math.max(lastX + SKY_COIN_SPACING, Math.floor(run.distance) + FIRST_SKY_COIN_COLUMN);
  if (x > limit) return;
  const rows = perks.jetBottomRow - perks.jetTopRow;
  const rise = Math.abs(((skyCoins.laid + rows) % (2 * rows)) - rows);
  const coin = recycle(skyCoins);
  coin.x = x;
  coin.y = perks.jetBottomRow + 1 - rise;
  coin.taken = false;
}
