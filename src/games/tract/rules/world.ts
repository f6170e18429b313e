// The tube. Play happens in its own coordinates: `s` along it, `x` to the right of its centre line, `y` up.
import { EMPTY_HASH, hashText, mixData } from '../../../core/hash.ts';
import { at } from '../../../core/lists.ts';
import { clamp, lerp, smooth } from '../../../core/numbers.ts';
import { cos, hypot, radians, sin, TURN } from '../../../core/trig.ts';
import { BIOMES, type BiomeId, type Wave } from './biomes.ts';
import { FLIGHT } from './flight-tuning.ts';
import type { Bend, Segment } from './level.ts';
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

function curvatureOf({ yaw = 0, pitch = 0, wind = 0, turns = 1 }: Bend, length: number, along: number) {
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

function squeezeAt({ squeeze, length }: Segment, along: number, usualSpan: number): number {
  if (!squeeze) return 0;
  const middle = (squeeze.at ?? 0.5) * length;
  const reach = Math.min((squeeze.span ?? usualSpan) / 2, middle, length - middle);
  return reach > 0 ? squeeze.amount * smooth(1 - Math.abs(along - middle) / reach) : 0;
}

export function makeWorld(
  segments: readonly Segment[],
  { wall, waves, flight }: WorldTuning = { wall: WALL, waves: BIOMES, flight: FLIGHT },
): World {
  let length = 0;
  const starts = segments.map((segment) => {
    const start = length;
    length += segment.length;
    return start;
  });
  const margin = wall.skin + flight.hullRadius;

  function beatAt(s: number): number {
    let beat = starts.length - 1;
    while (beat > 0 && at(starts, beat) > s) beat--;
    return beat;
  }

  function section(s: number): Section {
    const beat = beatAt(s);
    const own = at(segments, beat);
    const along = clamp(s - at(starts, beat), 0, own.length);
    const other = segments[along < own.length / 2 ? beat - 1 : beat + 1] ?? own;
    const fromEdge = Math.min(along, own.length - along);
    const blend = smooth(0.5 - fromEdge / Math.min(wall.blend, own.length, other.length));
    const from = own.squeeze?.from;
    return {
      s,
      beat,
      biome: own.biome,
      neighbour: other.biome,
      blend,
      radius: lerp(own.radius, other.radius, blend),
      amp: lerp(waves[own.biome].amp, waves[other.biome].amp, blend),
      breathe: lerp(waves[own.biome].breathe, waves[other.biome].breathe, blend),
      squeeze: squeezeAt(own, along, wall.squeezeSpan),
      fromX: from === undefined ? 0 : cos(radians(from)),
      fromY: from === undefined ? 0 : sin(radians(from)),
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
    curvature(s) {
      const beat = beatAt(s);
      const { bend = {}, length: span } = at(segments, beat);
      return curvatureOf(bend, span, clamp(s - at(starts, beat), 0, span));
    },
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
