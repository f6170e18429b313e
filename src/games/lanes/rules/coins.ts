// Coins lie where the real body goes on a proved plan, so they can all be had, and never lure into a trap.
import { at } from '../../../core/lists.ts';
import { chance, nextInt, pick, type Random } from '../../../core/random.ts';
import { type Body, heightOf, INPUTS, moveBody, standingBody } from './body.ts';
import { nodeAt } from './graph.ts';
import { rounded } from './layout.ts';
import { LANES } from './obstacles.ts';
import { middleOf, planFrom } from './plan.ts';
import type { Proof } from './prover.ts';

export type Coin = readonly [z: number, lane: number, y: number];

const COIN_TICKS = 8;
/** Left bare at the start of a segment, to get into the coins' lane. */
const APPROACH_TICKS = 32;
const RISKY_SHARE = 0.7;
/** Coins are laid for moves in the middle of their room, not at its last moment. */
const LEAD_TICKS = 12;

const isCoinTick = (index: number, distances: readonly number[]) =>
  index >= APPROACH_TICKS && index < distances.length - COIN_TICKS && index % COIN_TICKS === 0;

interface Spot {
  readonly coin: Coin;
  /** In the air, in a slide or on a roof. */
  readonly isRisky: boolean;
}

const spotOf = (body: Body, distance: number): Spot => ({
  coin: [rounded(distance), body.lane, rounded(body.y + heightOf(body) / 2)],
  isRisky: body.y > 0 || body.slideTicks > 0,
});

function routeFrom(proof: Proof, lane: number): Spot[] {
  const { level, distances, firstTick, tuning } = proof.graph;
  const { moves } = planFrom(proof, nodeAt(0, lane), LEAD_TICKS);
  const inputs = new Map(moves.map((move) => [middleOf(move) - firstTick, INPUTS[move.input]]));
  const body = standingBody(lane);
  const spots: Spot[] = [];
  level.forEach((beside, index) => {
    const distance = at(distances, index + 1);
    moveBody(body, inputs.get(index) ?? INPUTS.none, distance, beside, tuning);
    if (isCoinTick(index, distances) && body.shiftTicks === 0) spots.push(spotOf(body, distance));
  });
  return spots;
}

const riskOf = (route: readonly Spot[]) => route.filter(({ isRisky }) => isRisky).length;

/** Lines and arcs along one way through a segment, most often the riskiest. */
export function coinsAlong(random: Random, proof: Proof): Coin[] {
  const routes = LANES.map((lane) => routeFrom(proof, lane)).sort(
    (one, other) => riskOf(other) - riskOf(one),
  );
  const route = chance(random, RISKY_SHARE) ? at(routes, 0) : pick(random, routes);
  const [line, gap] = [5 + nextInt(random, 4), 4 + nextInt(random, 5)];
  return route.filter(({ isRisky }, index) => isRisky || index % (line + gap) < line).map(({ coin }) => coin);
}

/** Lines that wind from lane to lane at one height, where nothing is in the way. */
export function windingCoins(random: Random, distances: readonly number[], y: number): Coin[] {
  const line = 3 + nextInt(random, 4);
  let lane: number = pick(random, LANES);
  return distances
    .filter((_, index) => isCoinTick(index, distances))
    .flatMap((distance, index): Coin[] => {
      if (index % (line + 1) < line) return [[rounded(distance), lane, y]];
      lane = lane === 0 ? pick(random, [-1, 1]) : 0;
      return [];
    });
}
