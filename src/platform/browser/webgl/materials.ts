// Light is worked out at the vertices, so that a software renderer has little to do for each pixel.
import { DoubleSide, ShaderMaterial, type ShaderMaterialParameters, Vector4 } from 'three';

export const FOG = /* glsl */ `
uniform vec4 haze;
float clarity(vec3 view) { return 1. - smoothstep(.22 * haze.w, haze.w, length(view)); }`;

const POSE = /* glsl */ `${FOG}
attribute vec4 paint, flex, place, turn, size, tint, trim;
vec3 turned(vec3 v) { return v + 2. * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v); }
vec3 viewOf(vec3 p) {
  return mat3(viewMatrix) * (place.xyz - cameraPosition + turned(p));
}`;

const LIT_VERTEX = /* glsl */ `${POSE}
varying vec3 body, rim;
varying vec4 sheen;
void main() {
  vec3 p = position, n = normal, q = p + flex.xyz;
  if (flex.w != 0.) p += flex.w * vec3(sin(place.w + 2.3 * q.y + 1.7 * q.z), cos(place.w + 2.6 * q.x + 1.3 * q.z), 0.);
  if (abs(trim.x) > .001) {
    float bend = trim.x * p.x, c = cos(bend), s = sin(bend), arm = 1. / trim.x - p.y;
    p.xy = vec2(s * arm, 1. / trim.x - c * arm);
    n.xy = vec2(c * n.x - s * n.y, s * n.x + c * n.y);
  }
  vec3 view = viewOf(p * size.xyz + flex.xyz * size.w), eye = normalize(-view);
  vec3 right = normalize(vec3(eye.z, 0., -eye.x));
  n = (mat3(viewMatrix) * turned(n)) * mat3(right, cross(eye, right), eye);
  vec3 colour = mix(paint.rgb, tint.rgb, tint.a);
  vec3 light = mix(vec3(.36, .24, .38), vec3(1.08), max(0., dot(n, vec3(-.28, .56, .78))));
  float clear = clarity(view);
  body = mix(haze.rgb, colour * mix(light, vec3(1.05), paint.a), clear);
  rim = (.6 * colour + .4) * trim.z * clear;
  sheen = vec4(n.xy, .6 * clear * (1. - .7 * paint.a), trim.y * clear);
  gl_Position = projectionMatrix * vec4(view, 1.);
}`;

const litFragment = (result: string, cut = '') => /* glsl */ `
varying vec3 body, rim;
varying vec4 sheen;
void main() {
  float edge = dot(sheen.xy, sheen.xy);
  vec2 off = sheen.xy - vec2(-.3, .46);
  float glint = sheen.z * clamp(1.3 - 38. * dot(off, off), 0., 1.);
  edge *= edge;
  ${cut}
  gl_FragColor = ${result};
}`;

/** Fades by dropping pixels in a fine pattern, the outline's last. Blending would need the parts drawn in order. */
const DITHER = `vec2 cell = mod(floor(gl_FragCoord.xy), 2.);
  if (sheen.w + edge * edge < .125 + .25 * mod(2. * cell.x + 3. * cell.y, 4.)) discard;`;

const MARK_VERTEX = /* glsl */ `${POSE}
varying vec4 ink;
void main() {
  vec3 view = viewOf(position * size.xyz + flex.xyz * size.w);
  float opacity = (1. - paint.a) * trim.y * clarity(view) * smoothstep(1.5, 4.5, -view.z);
  ink = vec4(paint.rgb * tint.rgb, tint.a) * opacity;
  gl_Position = projectionMatrix * vec4(view, 1.);
}`;

const MARK_FRAGMENT = 'varying vec4 ink; void main() { gl_FragColor = ink; }';

const MATTE_VERTEX = /* glsl */ `${POSE}
varying vec4 ink;
void main() {
  vec3 view = viewOf(position * size.xyz);
  vec3 light = mix(vec3(.52, .5, .62), vec3(1.16), max(0., dot(turned(normal), vec3(-.3, .76, .58))));
  vec3 colour = mix(paint.rgb, tint.rgb, tint.a) * mix(light, vec3(1.), paint.a);
  ink = vec4(mix(haze.rgb, colour, clarity(view)), 1.);
  gl_Position = projectionMatrix * vec4(view, 1.);
}`;

/**
 * In the order that they are drawn. A `fading` model is a solid that can fade, and a `matte` one has no shine.
 * A `hole` is unseen, but cuts away the `backdrop` behind it. A `sign` is a mark that nothing hides.
 */
export const FINISHES = ['solid', 'fading', 'matte', 'hole', 'backdrop', 'film', 'mark', 'sign'] as const;

export type Finish = (typeof FINISHES)[number];

const SHEER = { transparent: true, premultipliedAlpha: true, depthWrite: false };
export const FLAT = { ...SHEER, side: DoubleSide, forceSinglePass: true };

export function makeMaterials() {
  /** `haze` is the fog's colour and then its reach. */
  const uniforms = { haze: { value: new Vector4() } };
  const make = (vertexShader: string, fragmentShader: string, rest: ShaderMaterialParameters = {}) =>
    new ShaderMaterial({ uniforms, vertexShader, fragmentShader, ...rest });
  const solid = 'vec4(body + rim * edge * edge + glint, 1.)';
  const film = 'vec4(body * (.1 + edge) + glint, .08 + .6 * edge) * sheen.w';
  const finishes: Record<Finish, ShaderMaterial> = {
    solid: make(LIT_VERTEX, litFragment(solid)),
    fading: make(LIT_VERTEX, litFragment(solid, DITHER)),
    matte: make(MATTE_VERTEX, MARK_FRAGMENT),
    hole: make(MATTE_VERTEX, MARK_FRAGMENT, { colorWrite: false }),
    backdrop: make(MATTE_VERTEX, MARK_FRAGMENT),
    film: make(LIT_VERTEX, litFragment(film), SHEER),
    mark: make(MARK_VERTEX, MARK_FRAGMENT, FLAT),
    sign: make(MARK_VERTEX, MARK_FRAGMENT, { ...FLAT, depthTest: false }),
  };
  return { uniforms, finishes };
}
