// The wall's shape: rings at fixed places along the tube, which the shader moves in by the rules' swell.

import {
  BufferAttribute,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Quaternion,
  Vector3,
} from 'three';
import { at, mapValues } from '../../../../../core/lists.ts';
import { TURN } from '../../../../../core/trig.ts';
import { BIOME_IDS } from '../../../rules/biomes.ts';
import { SIGHT } from '../../../rules/state.ts';
import { type Section, wallToward } from '../../../rules/world.ts';
import type { TubePath } from '../tube-path.ts';

const SIDES = 40;
/** Without a graphics card, vertices are much of the wall's cost. The coarse wall strays by under half its skin. */
const SPACINGS = { fine: 2.5, coarse: 5 };
/** The corners stand a little outside the true wall, as the flat sides lie inside it. */
const GIRTH = 2 / (1 + Math.cos(TURN / 2 / SIDES));
/** A camera that looks into a bend sees a little of what is behind it. */
const LENGTH_BEHIND = 15;

/** From the floor, by the right, and round to the floor again. */
const SPOKES = Array.from({ length: SIDES + 1 }, (_, side) => {
  const round = side / SIDES;
  return { round, x: Math.sin(TURN * round), y: -Math.cos(TURN * round) };
});

/** Where each of a vertex's vectors starts. They describe the wall at rest, so a ring is written only once. */
const FIELDS = {
  position: 0,
  outward: 3,
  forward: 6,
  /** The share of the way round, the place along the tube, and how fast the tube widens. */
  spot: 9,
  /** The two biomes' numbers, and the second's share. */
  blend: 12,
};
const VERTEX_LENGTH = 3 * Object.keys(FIELDS).length;

function bandIndices(count: number): BufferAttribute {
  const indices: number[] = [];
  for (let ring = 0; ring < count - 1; ring++)
    for (let side = 0; side < SIDES; side += 2) {
      const near = ring * (SIDES + 1) + side;
      const far = near + SIDES + 1;
      // Two quads' four new vertices come in a row, since a software renderer shades four at a time.
      indices.push(far, near, near + 1, far + 1, near + 2, far + 2);
      indices.push(near + 1, far + 1, far, near + 1, near + 2, far + 1);
    }
  return new BufferAttribute(new Uint16Array(indices), 1);
}

export type Rings = ReturnType<typeof makeRings>;

export function makeRings(isAccelerated: boolean) {
  const spacing = isAccelerated ? SPACINGS.fine : SPACINGS.coarse;
  const behind = LENGTH_BEHIND / spacing;
  const count = behind + Math.ceil(SIGHT / spacing) + 2;
  const ringLength = SPOKES.length * VERTEX_LENGTH;
  /** Each ring's swell, how fast that grows down the tube, and its share of the wave's height. */
  const waves = new Float32Array(3 * count);
  const numbers = new Float32Array(count * ringLength);
  const vertices = new InterleavedBuffer(numbers, VERTEX_LENGTH).setUsage(DynamicDrawUsage);
  const attributes = mapValues(FIELDS, (offset) => new InterleavedBufferAttribute(vertices, 3, offset));
  const sections: Section[] = [];
  const turn = new Quaternion();
  const [origin, forward, out, point] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
  let laidOn: TubePath | undefined;

  function addRing({ world, place }: TubePath, s: number): void {
    const [section, next] = [world.section(s), world.section(s + 1)];
    const own = BIOME_IDS.indexOf(section.biome);
    const other = BIOME_IDS.indexOf(section.neighbour);
    place(s, 0, 0, origin, turn);
    forward.set(0, 0, -1).applyQuaternion(turn);
    let start = sections.length * ringLength;
    for (const { round, x, y } of SPOKES) {
      const rest = wallToward(section, x, y);
      out
        .set(x, y, 0)
        .applyQuaternion(turn)
        .toArray(numbers, start + FIELDS.outward);
      point
        .copy(origin)
        .addScaledVector(out, GIRTH * rest)
        .toArray(numbers, start + FIELDS.position);
      forward.toArray(numbers, start + FIELDS.forward);
      point.set(round, s, wallToward(next, x, y) - rest).toArray(numbers, start + FIELDS.spot);
      point.set(own, other, section.blend).toArray(numbers, start + FIELDS.blend);
      start += VERTEX_LENGTH;
    }
    sections.push(section);
  }

  function slide(tube: TubePath, first: number): void {
    const moved = tube === laidOn ? (first - at(sections, 0).s) / spacing : count;
    if (moved === 0) return;
    const passed = moved > 0 ? moved : count;
    laidOn = tube;
    sections.splice(0, passed);
    numbers.copyWithin(0, passed * ringLength);
    while (sections.length < count) addRing(tube, first + sections.length * spacing);
    vertices.needsUpdate = true;
  }

  return {
    attributes,
    waves,
    count,
    verticesEach: SPOKES.length,
    indicesPerBand: 6 * SIDES,
    index: bandIndices(count),
    sectionOf: (ring: number): Section => at(sections, ring),
    update(tube: TubePath, cameraS: number, tick: number): void {
      slide(tube, (Math.floor(cameraS / spacing) - behind) * spacing);
      let further: number | undefined;
      for (let ring = count - 1; ring >= 0; ring--) {
        const section = at(sections, ring);
        const swell = tube.world.swell(section, tick);
        waves[3 * ring] = swell;
        waves[3 * ring + 1] = ((further ?? swell) - swell) / spacing;
        waves[3 * ring + 2] = swell / (section.amp + section.breathe || 1);
        further = swell;
      }
    },
  };
}
