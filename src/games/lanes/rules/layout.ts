// Lays a piece's rows on the track. Rows are spaced in time, so a piece asks the same at any speed.
import { at } from '../../../core/lists.ts';
import { lerp } from '../../../core/numbers.ts';
import { distancesFrom, type Stretch } from './graph.ts';
import { type Kind, LANES, type Obstacle } from './obstacles.ts';
import type { Piece } from './pieces.ts';
import { difficultyAt, type Tuning, windowAt } from './tuning.ts';

const SLOWEST_BEAT_TICKS = 92;
const FASTEST_BEAT_TICKS = 60;
/** After the last obstacle, to land from a jump or a roof. */
const RUN_OUT_TICKS = 34;
const PIT_TICKS = 20;
const TRAIN_GAP_TICKS = 20;
/** How far past its last row a cart reaches, in beats. */
const CART_OVERHANG = 0.3;
const SHORTEST_CART = 3.5;

const FIXED: Readonly<Record<string, { kind: Kind; length: number }>> = {
  h: { kind: 'hurdle', length: 0.25 },
  b: { kind: 'beam', length: 0.4 },
  W: { kind: 'wall', length: 1 },
};
const ROLLING_LENGTH = 3;

export interface Place {
  readonly tuning: Tuning;
  readonly tick: number;
  readonly distance: number;
}

/** To whole decimetres, which keeps replays short. */
export const rounded = (metres: number): number => Math.round(metres * 10) / 10;

/** `slack` spreads the rows, and `delay` is extra ticks before the first. */
export function layOut(piece: Piece, place: Place, slack: number, delay: number): Stretch {
  const { tuning, tick, distance } = place;
  const { rows, pace } = piece;
  const beat = lerp(SLOWEST_BEAT_TICKS, FASTEST_BEAT_TICKS, difficultyAt(tuning, distance)) * pace * slack;
  // Enough to cross two lanes and then jump.
  const runIn = delay + 3 * (windowAt(tuning, distance) + tuning.shiftTicks) * slack;
  const tickOf = (row: number) => Math.round(runIn + row * beat);
  const lastRow = rows.at(-1) ?? '';
  const tail = /[C|G:]/.test(lastRow) ? CART_OVERHANG * beat : lastRow.includes('p') ? PIT_TICKS / 2 : 0;
  const distances = distancesFrom(
    tuning,
    distance,
    tickOf(rows.length - 1) + Math.ceil(tail) + RUN_OUT_TICKS,
  );
  const zOf = (row: number, ticks = 0) => rounded(at(distances, tickOf(row) + ticks));

  function obstacleAt(row: number, lane: number): Obstacle[] {
    const [cell = '.', ...beyond] = rows.slice(row).map((cells) => cells[lane + 1]);
    const z = zOf(row);
    const fixed = FIXED[cell];
    if (fixed) return [{ ...fixed, lane, z }];
    if (cell === 'p') return [{ kind: 'pit', length: rounded(zOf(row, PIT_TICKS) - z), lane, z }];
    if (!'CRGO'.includes(cell)) return [];
    const further = beyond.join('').search(/[^|:]|$/);
    const end =
      beyond[further] === 'G' ? zOf(row + further + 1, -TRAIN_GAP_TICKS) : zOf(row + further + CART_OVERHANG);
    if (cell === 'O') {
      return [
        { kind: 'rolling', length: ROLLING_LENGTH, lane, z, runway: rounded(end - z - ROLLING_LENGTH) },
      ];
    }

    const length = Math.max(SHORTEST_CART, rounded(end - z));
    return [{ kind: 'cart', length, lane, z, ...(cell === 'R' && { ramp: true as const }) }];
  }

  const obstacles = rows.flatMap((_, row) => LANES.flatMap((lane) => obstacleAt(row, lane)));
  return { tuning, firstTick: tick, distances, obstacles };
}
