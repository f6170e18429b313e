import { at, cyclic } from '../../../../core/lists.ts';
import type { Span } from '../../../../core/playback.ts';
import { nextInt, pickWeighted, type Random, seededRandom } from '../../../../core/random.ts';
import { jumpMemory } from '../body.ts';
import { FIELD_COLUMNS } from '../field.ts';
import { type Hazard, measureArc, passObstacle, type Scroll, startLine } from '../hazards.ts';
import type { Family, Obstacle } from '../obstacles.ts';
import { extendProof, jumpWindows, type Proof, startProof } from '../prover.ts';
import { recycle } from '../ring.ts';
import { drawColumns } from '../spacing.ts';
import { GAP_JITTER } from '../tuning.ts';
import { ENDLESS_TUNING, leastGapAt, windowFloorAt } from './ramp.ts';
import { OPENING, SEGMENT_KINDS, type SegmentKind, SHRINE, VARIANTS } from './segments.ts';
import { POWERS, protects, type Track } from './track.ts';
import { jumpForPower, jumpWithCoins, newScout, rollLine, runTo, type Scout } from './treasure.ts';

const ARC = measureArc(ENDLESS_TUNING);

const FIRST_SHRINE_X = 130;
const SHRINE_SPACING = { least: 260, jitter: 120 };

/** Time for a jump buffered on a power-up's last tick to land, and for the player to take stock. */
const RUNWAY_TICKS = jumpMemory(ENDLESS_TUNING) + ARC.airTicks + 12;

/** All that the next segment needs to know of the track before it. It never grows. */
export interface Builder {
  readonly random: Random;
  readonly scout: Scout;
  /** Where the track stands when the last obstacle has scored. */
  scroll: Scroll;
  /** The first tick on which the runner can take off, wherever earlier jumps fell in their windows. */
  ready: number;
  lastX: number;
  nextShrineX: number;
  nextPower: number;
  /** The last tick of a protecting power-up whose runway is not yet laid. */
  protectionEnds: number | null;
}

export function newBuilder(seed: string): Builder {
  const random = seededRandom('runner/endless', seed);
  return {
    random,
    scout: newScout(FIELD_COLUMNS / 2),
    scroll: startLine(),
    ready: 1,
    lastX: 0,
    nextShrineX: FIRST_SHRINE_X,
    nextPower: nextInt(random, POWERS.length),
    protectionEnds: null,
  };
}

export function laySegment(builder: Builder, track: Track): void {
  const kind = chooseKind(builder);
  const window = windowFloorAt(builder.lastX);
  const proof = startProof(ARC.airTicks, builder.ready);
  const startX = builder.lastX;
  const reachedRunway = !kind.pattern.every((family, index) => {
    const obstacle = placeObstacle(builder, proof, family, window, index === 0 ? (kind.rest ?? 0) : 0);
    if (obstacle && kind !== SHRINE) Object.assign(recycle(track.obstacles), { width: 0 }, obstacle);
    return obstacle;
  });
  if (proof.hazards.length > 0) {
    Object.assign(recycle(track.segments), { x: startX, name: kind.name });
    followPlan(builder, track, kind, proof, window);
  }
  if (reachedRunway) {
    builder.ready = Math.max(builder.ready, (builder.protectionEnds ?? 0) + RUNWAY_TICKS);
    builder.protectionEnds = null;
  }
}

function chooseKind(builder: Builder): SegmentKind {
  if (builder.lastX >= builder.nextShrineX) return SHRINE;
  const unlocked = SEGMENT_KINDS.filter((kind) => kind.from <= builder.lastX);
  return pickWeighted(builder.random, unlocked) ?? OPENING;
}

/** Widens the gap until the proof holds. Places nothing where a power-up would already have ended. */
function placeObstacle(
  builder: Builder,
  proof: Proof,
  family: Family,
  window: number,
  rest: number,
): Obstacle | undefined {
  const variants = VARIANTS[family];
  const gap = rest + drawColumns(builder.random, leastGapAt(builder.lastX), GAP_JITTER);
  let x = builder.lastX === 0 ? FIELD_COLUMNS : builder.lastX + gap;
  let variant = nextInt(builder.random, variants.length);
  for (;;) {
    const obstacle = { x, ...at(variants, variant) };
    const scroll = { ...builder.scroll };
    const hazard = passObstacle(scroll, obstacle, ENDLESS_TUNING, ARC);
    if (hazard.contact.last >= (builder.protectionEnds ?? Number.POSITIVE_INFINITY)) return undefined;
    if (variant > 0 && isTooWide(hazard, window)) variant--;
    else if (!extendProof(proof, hazard, window)) x++;
    else {
      builder.scroll = scroll;
      builder.lastX = x;
      return obstacle;
    }
  }
}

const isTooWide = ({ takeOffs, duckable }: Hazard, window: number) =>
  !duckable && takeOffs.last - takeOffs.first + 1 < window;

/** Settles on the segment's plan, lays treasure along it, and notes when it leaves the runner ready. */
function followPlan(builder: Builder, track: Track, kind: SegmentKind, proof: Proof, window: number): void {
  const { scout, random } = builder;
  const jumps =
    jumpWindows({ hazards: proof.hazards, airTicks: ARC.airTicks, ready: builder.ready }, window) ?? [];
  for (const jump of jumps) {
    if (kind === SHRINE) hangPower(builder, track, jump);
    else jumpWithCoins(scout, jump, track, random, kind.rest !== undefined);
    builder.ready = jump.last + ARC.airTicks;
  }
  const { contact, duckable } = at(proof.hazards, proof.hazards.length - 1);
  if (duckable) {
    runTo(scout, contact.last, track, rollLine(random));
    builder.ready = Math.max(builder.ready, contact.last + 1);
  }
}

function hangPower(builder: Builder, track: Track, jump: Span): void {
  const power = cyclic(POWERS, builder.nextPower++);
  const until = jumpForPower(builder.scout, jump, track, power);
  if (protects(power)) builder.protectionEnds = until;
  builder.nextShrineX =
    builder.lastX + drawColumns(builder.random, SHRINE_SPACING.least, SHRINE_SPACING.jitter);
}
