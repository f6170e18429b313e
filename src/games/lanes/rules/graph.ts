// Where each move leads. A lane has one surface at any place, so a steady runner is told wholly by its tick and
// its lane: that pair is a node. Each edge is found by moving the real body until it is steady again.
import { at } from '../../../core/lists.ts';
import { type Body, INPUTS, isLevelWith, isSteady, moveBody, standingBody } from './body.ts';
import { type Kind, LANES, type Obstacle } from './obstacles.ts';
import { speedAt, type Tuning } from './tuning.ts';

/** A piece of track, and the ticks in which it is run. */
export interface Stretch {
  readonly tuning: Tuning;
  readonly firstTick: number;
  /** The runner's distance before each tick, and after the last. */
  readonly distances: readonly number[];
  /** In order of `z`. */
  readonly obstacles: readonly Obstacle[];
}

export interface Graph extends Stretch {
  /** For each tick, the obstacles that the runner is level with. */
  readonly level: readonly (readonly Obstacle[])[];
  /** For each input, the node that it leads to from each node, or `NO_EDGE`, or a crash. */
  readonly edges: readonly Int32Array[];
}

export const NO_EDGE = -1;
const crashInto = (obstacle: number) => NO_EDGE - 1 - obstacle;
/** The number of the obstacle that ends an edge. */
export const obstacleOf = crashInto;

/** `index` counts ticks from the start of the stretch. */
export const nodeAt = (index: number, lane: number): number => index * LANES.length + lane + 1;
export const indexOf = (node: number): number => Math.floor(node / LANES.length);
export const laneOf = (node: number): number => (node % LANES.length) - 1;

export const farEnd = ({ distances }: Stretch): number => at(distances, distances.length - 1);

export function distancesFrom(tuning: Tuning, start: number, ticks: number): number[] {
  const distances = [start];
  for (let distance = start; distances.length <= ticks; distances.push(distance)) {
    distance += speedAt(tuning, distance);
  }
  return distances;
}

/** The first tick of a stretch at which the runner is at `distance` or beyond, counted from its start. */
export function indexAt(distances: readonly number[], distance: number): number {
  let [low, high] = [0, distances.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (at(distances, middle) < distance) low = middle + 1;
    else high = middle;
  }
  return low;
}

function levelByTick({ distances, obstacles }: Stretch): Obstacle[][] {
  const level = distances.slice(1).map((): Obstacle[] => []);
  for (const obstacle of obstacles) {
    const last = Math.min(level.length - 1, indexAt(distances, obstacle.z + obstacle.length + 1));
    for (let index = Math.max(0, indexAt(distances, obstacle.z - 1) - 1); index <= last; index++) {
      if (isLevelWith(obstacle, at(distances, index), at(distances, index + 1)))
        at(level, index).push(obstacle);
    }
  }
  return level;
}

/** No jump or slide lasts longer on level ground, so one made earlier clears nothing. */
const LONGEST_MOVE_TICKS = 46;

/** `next` is what comes next in the lane, if a jump or a slide could reach it. */
function inputsToTry(lane: number, next: Kind | undefined, isOnRoof: boolean): number[] {
  const inputs: number[] = [INPUTS.none];
  if (lane > -1) inputs.push(INPUTS.left);
  if (lane < 1) inputs.push(INPUTS.right);
  if (next === 'beam') inputs.push(INPUTS.slide);
  if (next === 'hurdle' || next === 'pit' || (next && isOnRoof)) inputs.push(INPUTS.jump);
  return inputs;
}

/** All that can be reached, one move at a time, from the steady bodies in `starts`. */
export function graphOf(
  stretch: Stretch,
  starts: readonly Body[] = LANES.map((lane) => standingBody(lane)),
): Graph {
  const { distances, obstacles, tuning } = stretch;
  const level = levelByTick(stretch);
  const nodes = nodeAt(level.length, 1) + 1;
  const edges = Array.from({ length: INPUTS.slide + 1 }, () => new Int32Array(nodes).fill(NO_EDGE));
  const heights = new Float64Array(nodes).fill(Number.NaN);
  for (const { lane, y } of starts) heights[nodeAt(0, lane)] = y;

  function follow(node: number, input: number): number {
    const body = standingBody(laneOf(node), heights[node]);
    for (let index = indexOf(node), pressed = input; index < level.length; pressed = INPUTS.none) {
      const beside = level[index++] ?? [];
      const contact = moveBody(body, pressed, distances[index] ?? 0, beside, tuning);
      if (contact) return crashInto(obstacles.indexOf(contact.obstacle));
      if (!isSteady(body)) continue;
      heights[nodeAt(index, body.lane)] = body.y;
      return nodeAt(index, body.lane);
    }
    return NO_EDGE;
  }

  const ahead = LANES.map((lane) => obstacles.filter((obstacle) => obstacle.lane === lane).reverse());
  for (let node = 0; indexOf(node) < level.length; node++) {
    if (Number.isNaN(heights[node])) continue;
    const [index, lane] = [indexOf(node), laneOf(node)];
    const inLane = at(ahead, lane + 1);
    while ((inLane.at(-1)?.z ?? Number.POSITIVE_INFINITY) < at(distances, index) - 1) inLane.pop();
    const next = inLane.at(-1);
    const kind = next && next.z <= (distances[index + LONGEST_MOVE_TICKS] ?? next.z) ? next.kind : undefined;
    for (const input of inputsToTry(lane, kind, heights[node] !== 0))
      at(edges, input)[node] = follow(node, input);
  }
  return { ...stretch, level, edges };
}
