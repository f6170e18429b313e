// Hazards, posed from the shapes that collide. Once past the ship they draw back, out of the camera's way.
import { TURN } from '../../../../../core/trig.ts';
import { scatter } from '../../../../../platform/browser/webgl/modelling.ts';
import type { HazardKind } from '../../../rules/balance.ts';
import { extentOf, type Shape, shapeOf } from '../../../rules/hazards.ts';
import type { Hazard } from '../../../rules/state.ts';
import { SAFE, WHITE } from './colours.ts';
import { type Frame, fadeBehind, nearestOf, visibility } from './frame.ts';
import { MOST_HAZARDS, type ModelId } from './models/index.ts';
import type { Sea } from './sea.ts';
import { drawPool, drawWind } from './zones.ts';

type ShapeOf<Form> = Extract<Shape, { form: Form }>;

/** What each is chiefly made of. A new kind of hazard does not compile until it has a model. */
const MODEL_OF = {
  teeth: 'molar',
  tongue: 'tongue',
  saliva: 'bubble',
  valve: 'valve',
  lump: 'lump',
  villus: 'villus',
  acid: 'bead',
  current: 'streak',
  surge: 'surge',
  sweep: 'sweep',
  clench: 'clench',
  lash: 'lash',
  coil: 'coil',
  rubble: 'ember',
  crush: 'crag',
  gas: 'glow',
} as const satisfies Record<HazardKind, ModelId>;

function halfDepthOf(hazard: Hazard): number {
  const { from, to } = extentOf(hazard);
  return (to - from) / 2;
}

/** A barrier this many times its tube's radius across meets the wall wherever its opening is. */
const SPAN = 2.1;
const TEETH_A_SIDE = 4;
/** Teeth fade to this colour as they draw back: white ones would flash across the picture. */
const CHEEK = 0xd06c80;

function drawSlit(frame: Frame, hazard: Hazard, s: number, { ux, uy, offset, half }: ShapeOf<'slit'>): void {
  const { kind, reach } = hazard;
  const solid = fadeBehind(frame, s);
  const gape = half + SPAN * reach * (1 - solid);
  const depth = halfDepthOf(hazard);
  const width = (1.1 * reach) / (2 * TEETH_A_SIDE + 1);
  const height = Math.min(1.3, width);
  for (let jaw = 0; jaw < 2; jaw++) {
    const pen = frame.pen.at(s, ux * offset, uy * offset).roll(Math.atan2(uy, ux) + Math.PI * jaw);
    pen
      .move(gape + height, 0)
      .rim(0)
      .size(SPAN * reach, 1.2 * reach, 0.7 * depth);
    pen.draw(kind === 'teeth' ? 'gum' : 'bedrock').rim(0.2);
    if (kind === 'teeth') pen.tint(CHEEK, 1 - solid ** 6);
    pen.move(-height, -2 * width * TEETH_A_SIDE).size(height, width, depth);
    for (let tooth = -TEETH_A_SIDE; tooth <= TEETH_A_SIDE; tooth++) {
      const isInWall = Math.hypot(gape + (jaw ? -offset : offset), (2 * Math.abs(tooth) - 1) * width) > reach;
      if (!isInWall || tooth === 0) pen.draw(MODEL_OF[kind]);
      pen.move(0, 2 * width);
    }
  }
}

function drawHole(frame: Frame, hazard: Hazard, s: number, { x, y, radius }: ShapeOf<'hole'>): void {
  const { kind, reach } = hazard;
  const solid = fadeBehind(frame, s);
  const depth = halfDepthOf(hazard);
  const spin = kind === 'valve' ? (2 * radius) / reach : frame.isStill ? 0 : 0.5 * frame.time;
  const pen = frame.pen.at(s, x, y).roll(spin).rim(0.15);
  pen
    .size(SPAN * reach, SPAN * reach, depth)
    .girth(radius + SPAN * reach * (1 - solid))
    .draw(MODEL_OF[kind]);
  pen
    .move(0, 0, depth + 0.6)
    .size(radius + 0.3)
    .girth(0.7)
    .tint(SAFE, 0.2)
    .opacity(0.25 * solid ** 4)
    .draw('halo');
}

function drawRod(frame: Frame, hazard: Hazard, s: number, { x, y, toX, toY, radius }: ShapeOf<'rod'>): void {
  const { kind, id } = hazard;
  const girth = radius * visibility(frame, s);
  const length = Math.hypot(toX - x, toY - y);
  const pen = frame.pen.at(s, x, y).rim(0.45);
  if (length > 0) {
    // Its root is open, so it starts inside the wall.
    pen
      .roll(Math.atan2(toY - y, toX - x))
      .move(-radius, 0)
      .size(length + radius)
      .girth(girth);
  } else {
    const tumble = TURN * scatter(id) + (kind === 'rubble' ? 3 : 0.3) * frame.time;
    if (kind === 'rubble')
      pen
        .move(0, 0, -girth)
        .glow(1.9 * girth, 0xff7a28, 0.9)
        .move(0, 0, girth)
        .pitch(tumble);
    pen
      .roll(tumble)
      .tint(WHITE, 0)
      .phase(3 * frame.time)
      .size(girth);
  }
  pen.draw(MODEL_OF[kind]);
}

function drawHazard(frame: Frame, hazard: Hazard, sea: Sea): void {
  const s = hazard.s - hazard.vs * frame.behind;
  if (s > frame.ship.s + frame.sight) return;
  const shape = shapeOf(hazard, frame.tick);
  if (shape.form === 'sea') sea.add(frame, hazard, shape);
  else if (shape.form === 'pool') drawPool(frame, hazard, shape);
  else if (shape.form === 'wind') drawWind(frame, hazard, shape);
  else if (fadeBehind(frame, s) === 0) return;
  else if (shape.form === 'slit') drawSlit(frame, hazard, s, shape);
  else if (shape.form === 'hole') drawHole(frame, hazard, s, shape);
  else drawRod(frame, hazard, s, shape);
}

const nearest: Hazard[] = [];

export function drawHazards(frame: Frame, sea: Sea): void {
  for (const hazard of nearestOf(frame.state.hazards, MOST_HAZARDS, nearest)) drawHazard(frame, hazard, sea);
}
