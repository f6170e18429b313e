// Threads of light that rush past the edge of the picture on a boost.
import { AdditiveBlending, BufferAttribute, BufferGeometry, DoubleSide, Mesh, ShaderMaterial } from 'three';
import { nextFloat, seededRandom } from '../../../../core/random.ts';
import { TURN } from '../../../../core/trig.ts';

const COUNT = 36;

/** `position` is a streak's angle, its head start, and which corner of its sliver this is. */
const vertexShader = `
uniform float flown, rush;
varying float vLight;
void main() {
  float age = fract(position.y + flown / 11.), isTail = 1. - abs(position.z);
  float angle = position.x + floor(position.y + flown / 11.) * 2.4 + position.z * .004;
  vLight = rush * .45 * age * (1. - isTail);
  gl_Position = vec4(vec2(cos(angle), sin(angle)) * (.6 + age * age) * (1. - .35 * isTail), 0., 1.);
}`;

const fragmentShader = `
varying float vLight;
void main() { gl_FragColor = vec4(1., 1., 1., vLight); }`;

export function makeStreaks() {
  const random = seededRandom('tract/streaks', '');
  const corners = Array.from({ length: COUNT }, (_, index) => {
    const headStart = nextFloat(random);
    return [-1, 0, 1].flatMap((corner) => [(TURN * index) / COUNT, headStart, corner]);
  });
  const uniforms = { flown: { value: 0 }, rush: { value: 0 } };
  const root = new Mesh(
    new BufferGeometry().setAttribute('position', new BufferAttribute(new Float32Array(corners.flat()), 3)),
    new ShaderMaterial({
      ...{ vertexShader, fragmentShader, uniforms, side: DoubleSide, forceSinglePass: true },
      ...{ blending: AdditiveBlending, transparent: true, depthTest: false },
    }),
  );
  root.frustumCulled = false;
  return {
    root,
    update(flown: number, rush: number): void {
      uniforms.flown.value = flown;
      uniforms.rush.value = rush;
      root.visible = rush > 0.02;
    },
  };
}
