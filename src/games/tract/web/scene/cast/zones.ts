// The hazards that are flown through: saliva, currents and gas.
import { fraction, smooth } from '../../../../../core/numbers.ts';
import { scatter } from '../../../../../platform/browser/webgl/modelling.ts';
import { extentOf } from '../../../rules/hazards.ts';
import type { Hazard } from '../../../rules/state.ts';
import { type Frame, fadeBehind, visibility } from './frame.ts';

/** Visits the places, `spacing` apart along a zone, that are in sight. Each keeps its `index` as the ship goes by. */
export function forEachInZone(
  frame: Frame,
  zone: Hazard,
  spacing: number,
  visit: (s: number, index: number) => void,
): void {
  const { from, to } = extentOf(zone);
  const start = from - zone.vs * frame.behind;
  const last = (Math.min(start + to - from, frame.ship.s + frame.sight) - start) / spacing;
  const first = Math.max(0, Math.floor((frame.ship.s - start) / spacing) - 1);
  for (let index = first; index <= last; index++) visit(start + index * spacing, index);
}

const SPITTLE = 0xcdeeff;

export function drawPool(
  frame: Frame,
  zone: Hazard,
  { x, y, radius }: { x: number; y: number; radius: number },
): void {
  const { pen, time } = frame;
  const { from, to } = extentOf(zone);
  // A string of drops that fills the zone from end to end.
  const drops = Math.ceil((to - from) / (2.5 * radius));
  const length = (to - from) / drops;
  forEachInZone(frame, zone, length, (s, index) => {
    const shown = visibility(frame, s + length / 2) * smooth((s + length - frame.ship.s) / 12);
    if (index >= drops || shown === 0) return;
    const wobble = 1 + 0.04 * Math.sin(2.4 * time + 2 * index);
    pen.at(s + length / 2, x, y).size(radius * wobble, radius / wobble, 0.55 * length);
    pen
      .tint(SPITTLE)
      .opacity(0.75 * shown)
      .draw('bubble');
  });
  forEachInZone(frame, zone, 2.5, (s, index) => {
    pen
      .at(s, x, y)
      .roll(2.4 * index + 0.3 * time)
      .move(radius * (0.5 + 0.45 * scatter(index)), 0);
    pen
      .size((0.3 + 0.5 * scatter(index + 0.5)) * visibility(frame, s))
      .tint(SPITTLE)
      .draw('bead');
  });
}

export const FUMES = 0xc8e04c;
const WATER = 0xbff0ff;

export function drawWind(frame: Frame, zone: Hazard, { ux, uy }: { ux: number; uy: number }): void {
  const isGas = zone.kind === 'gas';
  const { reach } = zone;
  const rate = (frame.state.setup.tuning.hazards[zone.kind].force / reach) * (frame.isStill ? 0.3 : 1);
  forEachInZone(frame, zone, 1.6, (s, index) => {
    const age = fraction(rate * frame.time + scatter(index));
    const shown = Math.sin(Math.PI * age) * fadeBehind(frame, s - 3);
    if (shown === 0) return;
    const pen = frame.pen.at(s, 0, 0).roll(Math.atan2(uy, ux));
    pen.move(reach * (1.7 * age - 0.85), reach * 1.5 * (scatter(index + 0.3) - 0.5));
    if (isGas && index % 2 === 0) pen.glow(3.4, FUMES, 0.55 * shown * smooth((s - frame.ship.s) / 14));
    pen
      .tint(isGas ? FUMES : WATER, 0.5)
      .opacity(0.9 * shown)
      .girth(0.13);
    pen
      .chevron(0.55, 'streak')
      .opacity(0.55 * shown)
      .line(-3.6, 0, 'streak');
  });
}
