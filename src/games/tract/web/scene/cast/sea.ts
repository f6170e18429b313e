// Acid: one ribbon for all of its zones, laid anew along the tube each frame.

import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  type IUniform,
  type Material,
  Mesh,
  ShaderMaterial,
} from 'three';
import { fraction, lerp, smooth } from '../../../../../core/numbers.ts';
import { FLAT, FOG } from '../../../../../platform/browser/webgl/materials.ts';
import { scatter } from '../../../../../platform/browser/webgl/modelling.ts';
import { courseOf } from '../../../rules/course.ts';
import { extentOf } from '../../../rules/hazards.ts';
import { BEHIND, type Hazard } from '../../../rules/state.ts';
import { type Frame, visibility } from './frame.ts';
import { forEachInZone } from './zones.ts';

const STEP = 5;
const MOST_ROWS = 160;
const FIZZ = 0xe4ff7c;

// A sea vertex has its place across the sea and down the tube in `swirl.xy`, and its opacity in `swirl.z`.
const SEA_VERTEX = /* glsl */ `${FOG}
attribute vec3 swirl;
varying vec4 flow;
void main() {
  vec3 view = mat3(viewMatrix) * (position - cameraPosition);
  flow = vec4(swirl, clarity(.85 * view));
  gl_Position = projectionMatrix * vec4(view, 1.);
}`;

const SEA_FRAGMENT = /* glsl */ `
uniform vec4 haze;
uniform float time, immersion;
varying vec4 flow;
vec2 ripple(vec2 p) { p = abs(fract(p) * 2. - 1.); return p * p * (3. - 2. * p); }
void main() {
  vec2 p = flow.xy * vec2(.11, .045);
  vec2 q = ripple(p + .36 * ripple(p.yx * vec2(1.7, .8) + time * .11) + time * .04);
  float vein = 1. - abs(q.x + q.y - 1.);
  vein *= vein;
  vec3 colour = vec3(.3, .6, .04) + vein * vec3(.14, .17, .02) + vein * vein * vein * vec3(.3, .2, .2);
  // From below, the surface is the light to steer for.
  colour = mix(colour, vec3(.72, .84, .66) + .16 * vein, immersion);
  gl_FragColor = vec4(mix(haze.rgb, colour, flow.w), 1.) * flow.z;
}`;

interface SeaRow {
  readonly ux: number;
  readonly uy: number;
  readonly offset: number;
}

const dynamicAttribute = () =>
  new BufferAttribute(new Float32Array(6 * MOST_ROWS), 3).setUsage(DynamicDrawUsage);

export class Sea {
  readonly mesh: Mesh<BufferGeometry, Material>;
  private readonly position = dynamicAttribute();
  private readonly swirl = dynamicAttribute();
  private rows = 0;
  private isNew = true;

  constructor(uniforms: Record<'haze' | 'time' | 'immersion', IUniform>) {
    const quads = Array.from({ length: MOST_ROWS - 1 }, (_, row) =>
      [0, 1, 2, 2, 1, 3].map((at) => 2 * row + at),
    );
    const geometry = new BufferGeometry().setIndex(quads.flat());
    this.mesh = new Mesh(
      geometry.setAttribute('position', this.position).setAttribute('swirl', this.swirl),
      new ShaderMaterial({ uniforms, vertexShader: SEA_VERTEX, fragmentShader: SEA_FRAGMENT, ...FLAT }),
    );
  }

  add(frame: Frame, zone: Hazard, level: SeaRow): void {
    const extent = extentOf(zone);
    const from = Math.max(extent.from, frame.ship.s - BEHIND);
    const to = Math.min(extent.to, frame.ship.s + frame.sight);
    if (to <= from || this.rows + (to - from) / STEP + 7 > MOST_ROWS) return;
    // Each end drops to the wall, and a clear row beyond it parts this zone from the next.
    const drop = 2 * zone.reach;
    this.addRow(frame, from, level, drop, 0);
    this.addRow(frame, from, level, drop, from === extent.from ? 1 : 0);
    this.addRow(frame, from, level, 0, 1);
    for (let s = STEP * Math.floor(from / STEP + 1); s < to; s += STEP) this.addRow(frame, s, level, 0, 1);
    this.addRow(frame, to, level, 0, 1);
    this.addRow(frame, to, level, 0, 0);
    this.fizz(frame, zone, level);
  }

  /** It is in the first frame even if empty, so that its shader is not first used in flight. */
  flush(): void {
    this.mesh.geometry.setDrawRange(0, 6 * Math.max(0, this.rows - 1));
    this.mesh.visible = this.isNew || this.rows > 0;
    this.isNew = false;
    this.position.needsUpdate = true;
    this.swirl.needsUpdate = true;
    this.rows = 0;
  }

  private addRow(frame: Frame, s: number, { ux, uy, offset }: SeaRow, drop: number, opacity: number): void {
    const half = courseOf(frame.state.setup).world.section(s).radius + 1;
    // It is thinner about the ship, which must still show when it dips in.
    const body = opacity * lerp(0.62, 0.96, smooth((s - frame.ship.s) / 25));
    for (let side = 0; side < 2; side++) {
      const across = (2 * side - 1) * half;
      const { position } = frame.pen.at(
        s,
        ux * (offset + drop) - uy * across,
        uy * (offset + drop) + ux * across,
      );
      this.position.setXYZ(2 * this.rows + side, position.x, position.y, position.z);
      this.swirl.setXYZ(2 * this.rows + side, across, s - 2 * drop, body);
    }
    this.rows++;
  }

  private fizz(frame: Frame, zone: Hazard, { ux, uy, offset }: SeaRow): void {
    forEachInZone(frame, zone, STEP, (s, index) => {
      const age = fraction(0.45 * frame.time + scatter(index));
      const across = 1.3 * zone.reach * (scatter(index + 0.5) - 0.5);
      const pen = frame.pen.at(s, ux * offset - uy * across, uy * offset + ux * across);
      pen
        .size((0.3 + 0.8 * age) * visibility(frame, s))
        .tint(FIZZ)
        .opacity(1.5 * smooth(6 * (1 - age)))
        .draw('bead');
    });
  }
}
