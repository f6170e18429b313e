// Chooses the point of the cross-section to make for.
import { cos, hypot, sin, TURN } from '../../../../core/trig.ts';
import { courseOf } from '../course.ts';
import { distanceTo } from '../hazards.ts';
import type { Body, Point, State } from '../state.ts';
import type { Threat } from './threats.ts';

export interface Lane {
  readonly x: number;
  readonly y: number;
}

const GRID: readonly Lane[] = [0.35, 0.65, 0.92].flatMap((share, ring) =>
  Array.from({ length: 8 + 2 * ring }, (_, index) => {
    const angle = (TURN * index) / (8 + 2 * ring) + ring;
    return { x: share * cos(angle), y: share * sin(angle) };
  }),
);

const CENTRE: Lane = { x: 0, y: 0 };
const WALL_SAMPLE_SECONDS = [0.3, 0.8];
/** The ship takes about this long to answer the stick. */
export const LAG_SECONDS = 0.09;
const SAFE_GAP = 1.4;
const GOAL_PULL = 0.035;
const LANE_CHANGE_COST = 0.008;

/** The next thing worth being in line with. */
function goalOf(state: State, ship: Body): Lane {
  const { boss } = state;
  const ahead = (least: number, most: number) => (thing: Point) =>
    thing.s > ship.s + least && thing.s < ship.s + most;
  const prizes = [...state.pickups, ...state.gates].filter(ahead(0, 26)).sort((a, b) => a.s - b.s);
  const [foe] = state.foes.filter(ahead(14, state.setup.tuning.ship.range)).sort((a, b) => a.s - b.s);
  return prizes[0] ?? foe ?? (boss && boss.stance !== 'waiting' ? boss : CENTRE);
}

const dangerCost = (gap: number) =>
  gap < 0 ? 1 - 0.2 * gap : gap < SAFE_GAP ? 0.4 * (1 - gap / SAFE_GAP) : 0;

export function chooseLane(state: State, ship: Body, threats: readonly Threat[], current: Lane): Lane {
  const { world } = courseOf(state.setup);
  const { steerSpeed, hullRadius, mired } = state.setup.tuning.flight;
  const pace = 0.8 * steerSpeed * (state.ship.isMired ? mired : 1);
  const walls = WALL_SAMPLE_SECONDS.map((seconds) => world.section(ship.s + ship.vs * seconds));
  const room = Math.min(...walls.map((section) => world.safeRho(section, -section.fromX, -section.fromY)));
  const goal = goalOf(state, ship);
  const fromX = ship.x + ship.vx * LAG_SECONDS;
  const fromY = ship.y + ship.vy * LAG_SECONDS;

  function costOf({ x, y }: Lane): number {
    const way = hypot(x - fromX, y - fromY) || 1;
    let cost =
      GOAL_PULL * hypot(x - goal.x, y - goal.y) + LANE_CHANGE_COST * hypot(x - current.x, y - current.y);
    for (const section of walls) cost += 0.5 * dangerCost(3 * (world.safeRho(section, x, y) - hypot(x, y)));
    for (const { seconds, shape, weight } of threats) {
      const share = Math.min(1, (pace * Math.max(0, seconds - LAG_SECONDS)) / way);
      const gap = distanceTo(shape, fromX + (x - fromX) * share, fromY + (y - fromY) * share) - hullRadius;
      cost += (weight * dangerCost(gap)) / (0.4 + seconds * seconds);
    }
    return cost;
  }

  const openings = threats.flatMap(({ shape }) => (shape.form === 'hole' ? [shape] : []));
  const spread = threats.length > 0 ? GRID.map(({ x, y }) => ({ x: x * room, y: y * room })) : [];
  const nearGoal = { x: 0.8 * goal.x, y: 0.8 * goal.y };
  let best = current;
  let least = costOf(current);
  for (const lane of [goal, nearGoal, CENTRE, ...openings, ...spread]) {
    const cost = costOf(lane);
    if (cost >= least) continue;
    least = cost;
    best = lane;
  }
  return { x: best.x, y: best.y };
}
