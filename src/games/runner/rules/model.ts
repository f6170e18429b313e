// A model of a player: it aims each jump at the best possible tick, and misses by a normal error.
import { at } from '../../../core/lists.ts';
import { sum } from '../../../core/numbers.ts';
import { afterJump } from './blame.ts';
import { jumpMemory } from './body.ts';
import { TICK_MS } from './field.ts';
import type { Hazard, Timetable } from './hazards.ts';
import type { Tuning } from './tuning.ts';

const DEVIATIONS_COUNTED = 4;

/** e to the power of -x, as a limit, since `Math.exp` differs between engines. */
function decay(x: number): number {
  let power = 1 - x / 0x100000;
  for (let squarings = 0; squarings < 20; squarings++) power *= power;
  return power;
}

/** The chance of each error in whole ticks, from the earliest to the latest. */
function errorChances(errorMs: number): number[] {
  const deviation = errorMs / TICK_MS;
  const reach = Math.ceil(DEVIATIONS_COUNTED * deviation);
  const weights = Array.from({ length: 2 * reach + 1 }, (_, index) => (index - reach) / deviation).map((z) =>
    decay((z * z) / 2),
  );
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** The model's exact chance of winning, worked back from the last jump. It never misses a duck. */
export function modelWinChance(timetable: Timetable, tuning: Tuning, errorMs: number): number {
  const errors = errorChances(errorMs);
  const reach = errors.length >> 1;
  const known = new Map<Hazard, { afterTakeOff: number[]; byReady: Map<number, number> }>();

  function chanceFrom(ahead: Timetable): number {
    const target = ahead.hazards.find((hazard) => !hazard.duckable);
    if (!target) return 1;
    const { first, last } = target.takeOffs;
    const memory = known.get(target) ?? { afterTakeOff: [], byReady: new Map() };
    known.set(target, memory);
    // Every landing before the first take-off that clears is as good as any other.
    const ready = Math.max(ahead.ready, first - 1);

    function afterPress(tick: number): number {
      const takeOff = Math.max(tick, ready);
      if (tick < ready - jumpMemory(tuning) || takeOff < first || takeOff > last) return 0;
      memory.afterTakeOff[takeOff - first] ??= chanceAfter(ahead, takeOff);
      return at(memory.afterTakeOff, takeOff - first);
    }

    const chance = memory.byReady.get(ready) ?? bestAim(ready - jumpMemory(tuning), last, afterPress);
    memory.byReady.set(ready, chance);
    return chance;
  }

  function chanceAfter(ahead: Timetable, takeOff: number): number {
    const rest = afterJump(ahead, takeOff);
    return rest ? chanceFrom(rest) : 0;
  }

  function bestAim(first: number, last: number, afterPress: (tick: number) => number): number {
    const chances = Array.from({ length: Math.max(0, last - first + 1) }, (_, offset) =>
      afterPress(first + offset),
    );
    let best = 0;
    for (let aim = 0; aim < chances.length; aim++) {
      let chance = 0;
      const latest = Math.min(aim + reach, chances.length - 1);
      for (let press = Math.max(0, aim - reach); press <= latest; press++) {
        chance += at(errors, press - aim + reach) * at(chances, press);
      }
      best = Math.max(best, chance);
    }
    return best;
  }

  return chanceFrom(timetable);
}
