// The wall's material. As much as possible is computed per vertex, since without a graphics card pixels are slow.

import {
  type Color,
  CustomBlending,
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  LinearMipmapNearestFilter,
  MirroredRepeatWrapping,
  NoBlending,
  RepeatWrapping,
  ShaderMaterial,
  Vector3,
} from 'three';
import { mapValues } from '../../../../../core/lists.ts';
import { BIOME_IDS, BIOMES, type BiomeId } from '../../../rules/biomes.ts';
import { BIOME_STYLES } from '../biome-styles.ts';
import { HEADROOM, withReliefPainted } from './painted-relief.ts';
import type { Rings } from './rings.ts';
import { paint, TILE_SIZE, WallTile } from './tile.ts';

/** What all the biomes share in a frame. */
export interface SharedUniforms {
  readonly time: { value: number };
  readonly haze: { readonly value: Color };
  readonly far: { readonly value: number };
  /** A point well down the tube, whose reflection makes the wall look wet. */
  readonly glint: { readonly value: Vector3 };
}

const VARYINGS = `
#ifdef RELIEF
varying vec4 vPlace, vLamp, vAura, vVeil;
#else
varying vec2 vPlace;
varying vec4 vLight, vVeil;
#endif
uniform vec3 lampColour, auraColour;`;

const vertexShader = `${VARYINGS}
attribute vec3 outward, forward, spot, blend;
uniform vec3 waves[RING_COUNT];
uniform vec3 tile, auraFrom, glint, haze, blur, rimColour;
uniform float time, far, biome, mirror, sway, shine, reach, blurReach;

void main() {
  vec3 wave = waves[gl_VertexID / RING_VERTICES], point = position - outward * wave.x;
  float angle = spot.x * 6.28319, s = spot.y, crest = wave.z;
  vec3 inward = normalize(forward * (spot.z - wave.y) - outward), around = normalize(cross(inward, forward));
  mat3 surface = mat3(around * mix(1., clamp(sin(angle) * 5., -1., 1.), mirror), cross(around, inward), inward);
  vec3 toEye = cameraPosition - point;
  float range = length(toEye);
  toEye /= range;

  float clear = 1. - min(range / far, 1.);
  clear *= mix(clear, 1., .35);
  float melt = .88 * (1. - smoothstep(3., blurReach, range));
  float pattern = clear * (1. - melt);
  // Wall that stands in the way is lit up, so that a squeeze or a crest shows from afar.
  float facing = -dot(inward, forward);
  float mottle = sin(s * .083 + 2. * sin(angle * 2. + s * .031)) * sin(angle * 3. - s * .047);
  vec3 toLamp = toEye * surface;
  float lamp = pattern * (1.05 + .14 * mottle + .4 * crest + 3. * clamp(facing, -.12, .14)) / (1. + range * range / (reach * reach));
  vec3 up = around * sin(angle) + inward * cos(angle);
  vec3 toAura = (up * auraFrom.y + forward * auraFrom.z) * surface;
  float shimmer = sin(s * .21 + time * 1.3 + 2. * sin(angle * 3. + time * .7));
  float pool = max(0., -cos(angle) * auraFrom.y);
  lamp *= 1. - .55 * pool;
  float aura = pattern * (.85 + .15 * shimmer) * (1. - .6 * cos(angle) * min(0., auraFrom.y));

  vec2 creep = sway * vec2(sin(s * .35 + time * 1.7 + angle * 3.), sin(angle * 5. + time * 1.1));
  vPlace.xy = vec2(spot.x * tile.x, s / tile.z) + creep / tile.yz;
  vec3 byLamp = vec3(toLamp.xy * .75, .3 + .7 * toLamp.z) * lamp;
  vec3 byAura = vec3(toAura.xy, .3 + .25 * toAura.z + .9 * pool * pool) * aura;
  float glow = sqrt(clear) * pattern * (1. + .25 * sin(s * .11 - time * 1.6 + mottle * 2.));
#ifdef RELIEF
  vPlace.zw = (normalize(toEye + normalize(glint - point)) * surface).xy;
  vLamp = vec4(byLamp, shine * min(1., lamp * 1.3));
  vAura = vec4(byAura, glow);
#else
  vLight = vec4(lampColour * max(0., byLamp.z) + auraColour * max(0., byAura.z), glow) * ${HEADROOM};
#endif
  float share = (blend.x == biome ? 1. - blend.z : 0.) + (blend.y == biome ? blend.z : 0.);
  vVeil = vec4(haze * (1. - clear) + blur * melt * (.85 + .3 * crest) + rimColour * pattern * smoothstep(0., .16, facing), share);
  gl_Position = projectionMatrix * (viewMatrix * vec4(point, 1.));
}`;

const fragmentShader = `${VARYINGS}
uniform sampler2D skinMap, reliefMap;

void main() {
  vec4 skin = texture2D(skinMap, vPlace.xy);
#ifdef RELIEF
  vec3 relief = texture2D(reliefMap, vPlace.xy).xyz;
  vec3 lean = vec3(relief.xy * 2. - 1., 1.);
  vec2 miss = lean.xy - vPlace.zw;
  float wet = max(0., 1. - dot(miss, miss) * 22.);
  vec3 light = lampColour * max(0., dot(lean, vLamp.xyz)) + auraColour * max(0., dot(lean, vAura.xyz));
  vec3 lit = skin.rgb * (light + skin.a * vAura.w) + lampColour * (wet * wet * wet * relief.z * vLamp.w);
#else
  vec3 lit = skin.rgb * (vLight.rgb + skin.a * vLight.a);
#endif
  gl_FragColor = vec4(lit + vVeil.rgb, vVeil.a);
}`;

export interface WallMaterial {
  readonly solid: ShaderMaterial;
  /** Drawn over the biome that it blends with. */
  readonly fading: ShaderMaterial;
  readonly textures: readonly DataTexture[];
}

export function makeWallMaterial(
  biome: BiomeId,
  air: SharedUniforms,
  { waves, count, verticesEach }: Rings,
  isAccelerated: boolean,
): WallMaterial {
  const { tile: size, isMirrored, lamp, aura, blur, sway, shine } = BIOME_STYLES[biome];
  const tile = new WallTile(biome, size.width, size.length);
  BIOME_STYLES[biome].paint(tile, mapValues(BIOMES[biome].palette, paint));
  const { skin, relief } = tile.bake();
  const layers = isAccelerated ? [skin, relief] : [withReliefPainted(skin, relief, shine)];
  const textures = layers.map((texels) =>
    Object.assign(new DataTexture(texels, TILE_SIZE, TILE_SIZE), {
      wrapS: isMirrored ? MirroredRepeatWrapping : RepeatWrapping,
      wrapT: RepeatWrapping,
      magFilter: LinearFilter,
      minFilter: isAccelerated ? LinearMipmapLinearFilter : LinearMipmapNearestFilter,
      anisotropy: isAccelerated ? 8 : 1,
      generateMipmaps: true,
      needsUpdate: true,
    }),
  );
  const own = {
    skinMap: textures[0],
    reliefMap: textures[1],
    waves,
    tile: new Vector3(size.round, size.width, size.length),
    biome: BIOME_IDS.indexOf(biome),
    mirror: isMirrored ? 1 : 0,
    lampColour: paint(lamp.colour),
    reach: lamp.reach,
    auraColour: paint(aura.colour),
    auraFrom: new Vector3(0, aura.up, aura.ahead),
    blur: paint(blur.colour),
    blurReach: blur.reach,
    rimColour: paint(BIOMES[biome].palette.glow).multiplyScalar(0.16),
    sway,
    shine,
  };
  const shader = {
    vertexShader,
    fragmentShader,
    defines: { RELIEF: isAccelerated, RING_COUNT: count, RING_VERTICES: verticesEach },
    uniforms: { ...air, ...mapValues(own, (value) => ({ value })) },
  };
  return {
    // With normal blending three.js would compile a second program, in flight.
    solid: new ShaderMaterial({ ...shader, blending: NoBlending }),
    fading: new ShaderMaterial({ ...shader, blending: CustomBlending }),
    textures,
  };
}
