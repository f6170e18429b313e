// The wall's shape: rings at fixed places along the tube, put each frame where the rules have the wall.
import { BufferAttribute, DynamicDrawUsage, Quaternion, Vector3 } from 'three';
import { at } from '../../../../../core/lists.ts';
import { TURN } from '../../../../../core/trig.ts';
import { BIOME_IDS } from '../../../rules/biomes.ts';
import { SIGHT } from '../../../rules/state.ts';
import { type Section, wallToward } from '../../../rules/world.ts';
import type { Track } from '../track.ts';

const SIDES = 40;
const SPACING = 2.5;
/** A camera that looks into a bend sees a little of what is behind it. */
const RINGS_BEHIND = 6;
export const RING_COUNT = RINGS_BEHIND + Math.ceil(SIGHT / SPACING) + 2;
export const INDICES_PER_BAND = SIDES * 6;

/** From the floor, by the right, and round to the floor again. */
const SPOKES = Array.from({ length: SIDES + 1 }, (_, side) => {
  const round = side / SIDES;
  return { round, x: Math.sin(TURN * round), y: -Math.cos(TURN * round) };
});

/** The part of a ring that never changes. */
interface Ring {
  readonly section: Section;
  readonly origin: Vector3;
  readonly forward: Vector3;
  readonly spokes: readonly { readonly out: Vector3; rest: number; slope: number }[];
}

function bandIndices(): BufferAttribute {
  const indices: number[] = [];
  for (let ring = 0; ring < RING_COUNT - 1; ring++)
    for (let side = 0; side < SIDES; side++) {
      const near = ring * SPOKES.length + side;
      const far = near + SPOKES.length;
      indices.push(near, near + 1, far, near + 1, far + 1, far);
    }
  return new BufferAttribute(new Uint16Array(indices), 1);
}

const perVertex = (size: number) =>
  new BufferAttribute(new Float32Array(RING_COUNT * SPOKES.length * size), size).setUsage(DynamicDrawUsage);

export function makeRings() {
  const attributes = {
    position: perVertex(3),
    normal: perVertex(3),
    forward: perVertex(3),
    /** The share of the way round, the place along the tube, and the share of the wave's height. */
    spot: perVertex(3),
    /** The two biomes' numbers, and the second's share. */
    blend: perVertex(3),
  };
  const all = Object.values(attributes);
  const rings: Ring[] = [];
  const turn = new Quaternion();
  const point = new Vector3();
  let laidOn: Track | undefined;

  /** Reuses the vectors of the ring that it replaces. */
  function ringAt({ world, place }: Track, s: number, old?: Ring): Ring {
    const {
      origin = new Vector3(),
      forward = new Vector3(),
      spokes = SPOKES.map(() => ({ out: new Vector3(), rest: 0, slope: 0 })),
    } = old ?? {};
    const [section, next] = [world.section(s), world.section(s + 1)];
    place(s, 0, 0, origin, turn);
    forward.set(0, 0, -1).applyQuaternion(turn);
    spokes.forEach((spoke, side) => {
      const { x, y } = at(SPOKES, side);
      spoke.out.set(x, y, 0).applyQuaternion(turn);
      spoke.rest = wallToward(section, x, y);
      spoke.slope = wallToward(next, x, y) - spoke.rest;
    });
    return { section, origin, forward, spokes };
  }

  function slide(track: Track, first: number): void {
    const from = rings[0]?.section.s ?? Number.NaN;
    if (track === laidOn && first >= from && first < from + RING_COUNT * SPACING) {
      for (let s = from; s < first; s += SPACING)
        rings.push(ringAt(track, s + RING_COUNT * SPACING, rings.shift()));
      return;
    }
    laidOn = track;
    for (let ring = 0; ring < RING_COUNT; ring++)
      rings[ring] = ringAt(track, first + ring * SPACING, rings[ring]);
  }

  function write({ world }: Track, index: number, tick: number): void {
    const { section, origin, forward, spokes } = at(rings, index);
    const swell = world.swell(section, tick);
    const rise = (world.swell((rings[index + 1] ?? at(rings, index)).section, tick) - swell) / SPACING;
    const crest = swell / (section.amp + section.breathe || 1);
    const own = BIOME_IDS.indexOf(section.biome);
    const other = BIOME_IDS.indexOf(section.neighbour);
    for (let side = 0; side <= SIDES; side++) {
      const { out, rest, slope } = at(spokes, side);
      const vertex = index * SPOKES.length + side;
      point.copy(origin).addScaledVector(out, rest - swell);
      attributes.position.setXYZ(vertex, point.x, point.y, point.z);
      point
        .copy(forward)
        .multiplyScalar(slope - rise)
        .sub(out);
      attributes.normal.setXYZ(vertex, point.x, point.y, point.z);
      attributes.forward.setXYZ(vertex, forward.x, forward.y, forward.z);
      attributes.spot.setXYZ(vertex, at(SPOKES, side).round, section.s, crest);
      attributes.blend.setXYZ(vertex, own, other, section.blend);
    }
  }

  return {
    attributes,
    index: bandIndices(),
    sectionOf: (ring: number): Section => at(rings, ring).section,
    update(track: Track, cameraS: number, tick: number): void {
      slide(track, (Math.floor(cameraS / SPACING) - RINGS_BEHIND) * SPACING);
      for (let ring = 0; ring < RING_COUNT; ring++) write(track, ring, tick);
      for (const attribute of all) attribute.needsUpdate = true;
    },
  };
}
