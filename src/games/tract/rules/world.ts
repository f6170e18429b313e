// The tube. Play happens in its own coordinates: `s` along it, `x` to the right of its centre line, `y` up.
import { EMPTY_HASH, hashText, mixData } from '../../../core/hash.ts';
import { at } from '../../../core/lists.ts';
import { clamp, lerp, smooth } from '../../../core/numbers.ts';
import { cos, hypot, radians, sin, TURN } from '../../../core/trig.ts';
import { BIOMES, type BiomeId, type Wave } from './biomes.ts';
import { FLIGHT } from './flight-tuning.ts';
import type { Segment } from './level.ts';
import { TICK } from './time.ts';

export const WALL = {
  /** The wet layer on the wall: a hull that enters it scrapes. */
  skin: 0.35,
  /** One segment becomes the next over this length. */
  blend: 60,
  squeezeSpan: 140,
  waveLength: 46,
  waveSpeed: 7,
  breathSeconds: 4.5,
};

/** All that the tube depends on, besides its segments. */
export interface WorldTuning {
  readonly wall: Readonly<typeof WALL>;
  readonly waves: Readonly<Record<BiomeId, Wave>>;
  readonly flight: { readonly hullRadius: number };
}

/** The tube's cross-section at one place, at rest. */
export interface Section extends Wave {
  readonly s: number;
  /** The segment's index. */
  readonly beat: number;
  /** It is drawn as `biome`, blended by the share `blend` toward `neighbour`'s. */
  readonly biome: BiomeId;
  readonly neighbour: BiomeId;
  readonly blend: number;
  readonly radius: number;
  /** The share of the radius lost on the side that the unit vector (`fromX`, `fromY`) points to; all round if it is 0. */
  readonly squeeze: number;
  readonly fromX: number;
  readonly fromY: number;
}

export interface World {
  readonly length: number;
  readonly segments: readonly Segment[];
  /** Where each segment starts. */
  readonly starts: readonly number[];
  /** Beyond either end, the tube runs on straight. */
  section(s: number): Section;
  /** Radians turned for each unit flown, to the right and upward. */
  curvature(s: number): { x: number; y: number };
  /** From the centre line to the wall at rest. `theta` is in radians. */
  wallRho(s: number, theta: number): number;
  /** How far the wall has moved in from rest. `tick` may be fractional. */
  swell(section: Section, tick: number): number;
  /** How far from the centre line the ship's own centre is safe, whatever the wave does. */
  safeRho(section: Section, x: number, y: number): number;
  /** The least `safeRho` in any direction. */
  freeRadius(section: Section): number;
  /** The gap between the hull and the wall at this tick. Below 0, the hull scrapes. */
  clearance(s: number, x: number, y: number, tick: number): number;
  /** Of the shape alone: names, biomes' colours and events do not change it. */
  hash(): string;
}

/** The wall at rest, in the direction of (`x`, `y`) from the centre line. */
export function wallToward({ radius, squeeze, fromX, fromY }: Section, x: number, y: number): number {
  if (fromX === 0 && fromY === 0) return radius * (1 - squeeze);
  const distance = hypot(x, y);
  const facing = distance === 0 ? 1 : (1 + (x * fromX + y * fromY) / distance) / 2;
  return radius * (1 - squeeze * facing * facing);
}

/** A segment with every default filled in, so that a tick looks nothing up. */
function beatOf(segment: Segment, start: number, { wall, waves }: WorldTuning) {
  const { length, radius, biome, bend = {}, squeeze } = segment;
  const { yaw = 0, pitch = 0, wind = 0, turns = 1 } = bend;
  const { amp, breathe } = waves[biome];
  const middle = (squeeze?.at ?? 0.5) * length;
  const reach = squeeze ? Math.min((squeeze.span ?? wall.squeezeSpan) / 2, middle, length - middle) : 0;
  const [amount, from] = [squeeze?.amount ?? 0, squeeze?.from];
  const [fromX, fromY] = from === undefined ? [0, 0] : [cos(radians(from)), sin(radians(from))];
  return {
    start,
    length,
    radius,
    biome,
    amp,
    breathe,
    yaw,
    pitch,
    wind,
    turns,
    middle,
    reach,
    amount,
    fromX,
    fromY,
  };
}

type Beat = ReturnType<typeof beatOf>;

function curvatureOf({ start, length, yaw, pitch, wind, turns }: Beat, s: number) {
  const along = clamp(s - start, 0, length);
  // Eased in and out, so that no bend starts with a jolt.
  const ease = (1 - cos((TURN * along) / length)) / length;
  const snake =
    ((radians(wind) * TURN * turns) / length) * smooth((4 * Math.min(along, length - along)) / length);
  const phase = (TURN * turns * along) / length;
  return {
    x: radians(yaw) * ease + snake * cos(phase),
    y: radians(pitch) * ease + 0.5 * snake * sin(1.5 * phase),
  };
}

export function makeWorld(
  segments: readonly Segment[],
  tuning: WorldTuning = { wall: WALL, waves: BIOMES, flight: FLIGHT },
): World {
  const { wall, flight } = tuning;
  let length = 0;
  const beats = segments.map((segment) => {
    const beat = beatOf(segment, length, tuning);
    length += segment.length;
    return beat;
  });
  const starts = beats.map(({ start }) => start);
  const margin = wall.skin + flight.hullRadius;

  function beatAt(s: number): number {
    let beat = starts.length - 1;
    while (beat > 0 && (starts[beat] ?? 0) > s) beat--;
    return beat;
  }

  function section(s: number): Section {
    const beat = beatAt(s);
    const own = at(beats, beat);
    const along = clamp(s - own.start, 0, own.length);
    const other = beats[along < own.length / 2 ? beat - 1 : beat + 1] ?? own;
    const fromEdge = Math.min(along, own.length - along);
    const blend = smooth(0.5 - fromEdge / Math.min(wall.blend, own.length, other.length));
    return {
      s,
      beat,
      biome: own.biome,
      neighbour: other.biome,
      blend,
      radius: lerp(own.radius, other.radius, blend),
      amp: lerp(own.amp, other.amp, blend),
      breathe: lerp(own.breathe, other.breathe, blend),
      squeeze: own.reach > 0 ? own.amount * smooth(1 - Math.abs(along - own.middle) / own.reach) : 0,
      fromX: own.fromX,
      fromY: own.fromY,
    };
  }

  function swell({ s, amp, breathe }: Section, tick: number): number {
    const seconds = tick * TICK;
    const crest = (1 + sin((TURN * (s - wall.waveSpeed * seconds)) / wall.waveLength)) / 2;
    return amp * crest * crest + (breathe * (1 + sin((TURN * seconds) / wall.breathSeconds))) / 2;
  }

  const safeRho = (cut: Section, x: number, y: number) =>
    wallToward(cut, x, y) - cut.amp - cut.breathe - margin;

  return {
    length,
    segments,
    starts,
    section,
    swell,
    safeRho,
    curvature: (s) => curvatureOf(at(beats, beatAt(s)), s),
    wallRho: (s, theta) => wallToward(section(s), cos(theta), sin(theta)),
    freeRadius: (cut) => safeRho(cut, cut.fromX, cut.fromY),
    clearance(s, x, y, tick) {
      const cut = section(s);
      return wallToward(cut, x, y) - swell(cut, tick) - margin - hypot(x, y);
    },
    hash() {
      const shapes = segments.map(({ length, radius, bend, squeeze }) => ({ length, radius, bend, squeeze }));
      return hashText(mixData(EMPTY_HASH, [shapes, wall.blend, wall.squeezeSpan]));
    },
  };
}
