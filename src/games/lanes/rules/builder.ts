// Deals the track a segment at a time. A segment is served only once it is proved from all three lanes.
import { at } from '../../../core/lists.ts';
import { nextInt, pick, type Random, seededRandom, shuffled } from '../../../core/random.ts';
import { BODY } from './body.ts';
import { type Coin, coinsAlong, windingCoins } from './coins.ts';
import { DEMAND_SPAN, DEMANDS, type Demand, demandsOf, gatesFor, plainGatesFor } from './demands.ts';
import { farEnd, graphOf, type Stretch } from './graph.ts';
import { layOut, rounded } from './layout.ts';
import { endOf, LANES, type Obstacle } from './obstacles.ts';
import { BREATHER, dealPiece, type Piece } from './pieces.ts';
import { FLYING_HEIGHT, LANDING_LENGTH, type Pickup, POWERS, type Power } from './powers.ts';
import { flawIn, type Proof, prove } from './prover.ts';
import { difficultyAt, type Tuning, windowAt } from './tuning.ts';

/** Each list is in order of `z`. */
export interface Track {
  readonly obstacles: readonly Obstacle[];
  readonly coins: readonly Coin[];
  readonly pickups: readonly Pickup[];
}

export interface Segment extends Track {
  readonly name: string;
  readonly proof: Proof;
}

interface Draft {
  readonly piece: Piece;
  readonly power?: Power | undefined;
  /** How often it has failed its proof. */
  failures: number;
}

export interface Builder {
  readonly tuning: Tuning;
  /** Where a tier's finish line is. */
  readonly length: number | undefined;
  readonly random: Random;
  /** Where the track ends so far, and when the runner gets there. */
  distance: number;
  tick: number;
  /** What is to be laid next, in order. */
  drafts: Draft[];
  /** The obstacles of the last segment. */
  before: readonly Obstacle[];
  recent: string[];
  /** Where each demand was last made. */
  readonly demanded: Record<Demand, number>;
  untilBreather: number;
  nextPowerTick: number;
  /** All three are dealt before any comes again. */
  powers: Power[];
}

/** How far apart a piece's rows are at each try. After the last, another piece is dealt. */
const SLACKS = [1, 1.15, 1.35, 1.6];
const NOT_AGAIN_WITHIN = 6;
const START_DELAY_TICKS = 90;
const PICKUP_TICKS = 36;
const POWER_EVERY_TICKS = 800;
/** A power's segment is at least this many beats long. */
const POWER_BEATS = 5;
const CLEAR_BEFORE_FINISH = 12;
/** The most that gates take, up to their last row. */
const GATES_LENGTH = 130;
/** The move that meets a demand is made at most this far before it. */
const RUN_UP = 20;
const FEWEST_GATES = 3;
/** The opening asks for a lane change, a jump and a slide, which lets a first run teach them. */
const OPENING: readonly Demand[] = ['leaveMiddle', 'jump', 'slide'];

export function newBuilder(seed: string, tuning: Tuning, length?: number): Builder {
  const random = seededRandom(`lanes ${tuning.headStart}`, seed);
  const due = shuffled(random, OPENING);
  const opening = tuning.headStart === 0 ? plainGatesFor(due) : gatesFor(random, due);
  return {
    tuning,
    length,
    random,
    distance: 0,
    tick: 0,
    drafts: [{ piece: opening, failures: 0 }],
    before: [],
    recent: [],
    demanded: { leaveLeft: 0, leaveMiddle: 0, leaveRight: 0, jump: 0, slide: 0 },
    untilBreather: 4,
    nextPowerTick: POWER_EVERY_TICKS / 2,
    powers: [],
  };
}

function dealPower(builder: Builder, { rows, pace }: Piece): Power | undefined {
  if (builder.tick < builder.nextPowerTick || rows.length * pace < POWER_BEATS) return undefined;
  if (builder.powers.length === 0) builder.powers = shuffled(builder.random, POWERS);
  return builder.powers.at(-1);
}

function dealDraft(builder: Builder): Draft {
  if (builder.untilBreather === 0) return { piece: BREATHER, failures: 0 };
  const piece = dealPiece(builder.random, difficultyAt(builder.tuning, builder.distance), builder.recent);
  return { piece, power: dealPower(builder, piece), failures: 0 };
}

function stretchOf(builder: Builder, { piece, power, failures }: Draft): Stretch {
  const delay = (builder.tick === 0 ? START_DELAY_TICKS : 0) + (power ? PICKUP_TICKS : 0);
  const stretch = layOut(piece, builder, at(SLACKS, failures), delay);
  const last = (builder.length ?? Number.POSITIVE_INFINITY) - CLEAR_BEFORE_FINISH;
  return { ...stretch, obstacles: stretch.obstacles.filter((obstacle) => endOf(obstacle) < last) };
}

/** A shield or a jetpack would get an idle player through, so their segments demand nothing. */
const demandsIn = ({ before }: Builder, { obstacles }: Stretch, { power }: Draft) =>
  power === 'shield' || power === 'jetpack' ? [] : demandsOf(obstacles, before);

/** The demands that could no longer be made in time were this stretch laid first, if any, and the next oldest. */
function overdue(builder: Builder, stretch: Stretch, draft: Draft): Demand[] {
  const nextChance = farEnd(stretch) + GATES_LENGTH;
  const made = demandsIn(builder, stretch, draft);
  const { demanded } = builder;
  const deadline = (demand: Demand) => demanded[demand] + DEMAND_SPAN - RUN_UP;
  const isMade = (demand: Demand) => made.some(([one, z]) => one === demand && z <= deadline(demand));
  const oldest = DEMANDS.filter((demand) => !isMade(demand)).sort(
    (one, other) => deadline(one) - deadline(other),
  );
  const late = oldest.filter((demand) => deadline(demand) < nextChance).length;
  return oldest.slice(0, late && Math.max(late, FEWEST_GATES));
}

function lootOf(
  { random }: Builder,
  proof: Proof,
  power: Power | undefined,
): Pick<Segment, 'coins' | 'pickups'> {
  const { distances, obstacles } = proof.graph;
  const coins =
    obstacles.length > 0 ? coinsAlong(random, proof) : windingCoins(random, distances, BODY.height / 2);
  if (!power) return { coins, pickups: [] };
  const z = rounded(at(distances, PICKUP_TICKS));
  const until = Math.floor(farEnd(proof.graph));
  const flight = distances.filter((distance) => distance > z && distance < until - LANDING_LENGTH);
  const aloft =
    power === 'jetpack' ? windingCoins(random, flight, rounded(FLYING_HEIGHT + BODY.height / 2)) : [];
  return {
    coins: [...coins.filter(([coinZ]) => coinZ > z + 2), ...aloft].sort(([one], [other]) => one - other),
    pickups: [{ power, lane: pick(random, LANES), z, until }],
  };
}

function accept(builder: Builder, draft: Draft, proof: Proof): Segment {
  const { name } = draft.piece;
  const { obstacles, distances } = proof.graph;
  for (const [demand, z] of demandsIn(builder, proof.graph, draft)) builder.demanded[demand] = z;
  builder.distance = farEnd(proof.graph);
  builder.tick += distances.length - 1;
  builder.before = obstacles;
  if (name === BREATHER.name) builder.untilBreather = 4 + nextInt(builder.random, 3);
  else if (name !== 'gates') {
    builder.untilBreather--;
    builder.recent = [...builder.recent, name].slice(-NOT_AGAIN_WITHIN);
  }
  if (draft.power) {
    builder.powers.pop();
    builder.nextPowerTick = builder.tick + POWER_EVERY_TICKS;
  }
  return { name, obstacles, proof, ...lootOf(builder, proof, draft.power) };
}

/** One try at the next segment, so that the work can be spread over ticks. Undefined if it failed. */
export function trySegment(builder: Builder): Segment | undefined {
  const draft = builder.drafts.shift() ?? dealDraft(builder);
  const stretch = stretchOf(builder, draft);
  const isLast = farEnd(stretch) >= (builder.length ?? Number.POSITIVE_INFINITY);
  const due = draft.piece.name === 'gates' ? [] : overdue(builder, stretch, draft);
  if (due.length > 0 && !(isLast && stretch.obstacles.length === 0)) {
    builder.drafts = [{ piece: gatesFor(builder.random, due), failures: 0 }, draft];
    return undefined;
  }
  const proof = prove(graphOf(stretch), windowAt(builder.tuning, builder.distance), builder.before);
  if (!flawIn(proof)) return accept(builder, draft, proof);
  if (++draft.failures < SLACKS.length) builder.drafts.unshift(draft);
  return undefined;
}

/** The proved segments that begin before `distance`. */
export function* segmentsTo(builder: Builder, distance: number): Generator<Segment> {
  while (builder.distance < Math.min(distance, builder.length ?? distance)) {
    const segment = trySegment(builder);
    if (segment) yield segment;
  }
}
