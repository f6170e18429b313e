// What drifts in the tube: spray, bubbles and spores. They are faint and soft, so that none is taken for a shot.

import {
  AdditiveBlending,
  BufferGeometry,
  Color,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Points,
  ShaderMaterial,
  Vector3,
} from 'three';
import { mapValues } from '../../../../core/lists.ts';
import { fraction, lerp } from '../../../../core/numbers.ts';
import { nextFloat, seededRandom } from '../../../../core/random.ts';
import { TICK } from '../../rules/time.ts';
import type { Section } from '../../rules/world.ts';
import { BIOME_STYLES } from './biome-styles.ts';
import type { CastInput } from './cast.ts';
import { paint } from './wall/tile.ts';

const COUNT = 170;
/** They fill this much of the tube ahead of the camera. */
const DEPTH = 70;
/** In a narrower tube they crowd closer, and so are drawn smaller. */
const FULL_SIZE_RADIUS = 20;
const COLOURS = mapValues(BIOME_STYLES, ({ motes }) => paint(motes.colour));

const vertexShader = `
attribute vec2 mote;
uniform float size;
varying float vLight;
void main() {
  vec4 seen = viewMatrix * vec4(position, 1.);
  float pixels = size * mote.x * projectionMatrix[1][1] / max(1., -seen.z);
  gl_PointSize = max(pixels, 2.);
  vLight = mote.y * smoothstep(2., 9., -seen.z) * min(1., pixels / 2.);
  gl_Position = projectionMatrix * seen;
}`;

const fragmentShader = `
uniform vec3 colour;
uniform float hollow;
varying float vLight;
void main() {
  vec2 at = gl_PointCoord * 2. - 1.;
  float inside = max(0., 1. - dot(at, at));
  float bubble = min(1., inside * 6.) * (1.1 - inside) + max(0., 1. - 4. * length(at + .35));
  gl_FragColor = vec4(colour, vLight * mix(inside * inside * 1.3, bubble, hollow));
}`;

export function makeMotes() {
  const random = seededRandom('tract/motes', '');
  const next = () => nextFloat(random);
  const seeds = Array.from({ length: COUNT }, () => ({
    s: next(),
    x: next(),
    y: next(),
    size: 0.5 + next(),
  }));
  const vertices = new InterleavedBuffer(new Float32Array(COUNT * 5), 5).setUsage(DynamicDrawUsage);
  const position = new InterleavedBufferAttribute(vertices, 3, 0);
  const mote = new InterleavedBufferAttribute(vertices, 2, 3);
  const uniforms = { colour: { value: new Color() }, hollow: { value: 0 }, size: { value: 0 } };
  const root = new Points(
    new BufferGeometry().setAttribute('position', position).setAttribute('mote', mote),
    new ShaderMaterial({
      ...{ vertexShader, fragmentShader, uniforms },
      ...{ blending: AdditiveBlending, transparent: true, depthWrite: false },
    }),
  );
  root.frustumCulled = false;
  const point = new Vector3();
  let risen = 0;

  return {
    root,
    /** `height` is the picture's, in pixels. */
    update({ cameraS, tick, seconds, place }: CastInput, section: Section, height: number): void {
      const { biome, neighbour, blend, radius } = section;
      const own = BIOME_STYLES[biome].motes;
      const other = BIOME_STYLES[neighbour].motes;
      uniforms.colour.value.lerpColors(COLOURS[biome], COLOURS[neighbour], blend);
      uniforms.hollow.value = lerp(own.hollow, other.hollow, blend);
      uniforms.size.value =
        lerp(own.size, other.size, blend) * height * Math.min(1, radius / FULL_SIZE_RADIUS);
      risen += (lerp(own.rise, other.rise, blend) * seconds) / (2 * radius);
      seeds.forEach((seed, index) => {
        const ahead = fraction(seed.s - cameraS / DEPTH);
        const x = 2 * seed.x - 1 + 0.04 * Math.sin(tick * TICK * seed.size + index);
        const y = 2 * fraction(seed.y + risen * seed.size) - 1;
        place(cameraS + ahead * DEPTH, x * radius, y * radius, point);
        position.setXYZ(index, point.x, point.y, point.z);
        mote.setXY(index, seed.size, (1 - ahead * ahead) * Math.min(1, 6 * (1 - Math.abs(y))));
      });
      vertices.needsUpdate = true;
    },
  };
}
