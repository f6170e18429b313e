import { sum } from '../../../../core/numbers.ts';
import * as say from '../../../../messages/compiled/tract-hud.ts';
import { courseOf } from '../../rules/course.ts';
import type { State } from '../../rules/state.ts';
import type { FlightView } from '../scene/view.ts';

/** Any faster, and they could not be read. */
const EVERY_MS = 200;

/** The author's figures. Returns the function to call once a frame. */
export function showFigures(overlay: HTMLElement, view: FlightView): (state: State, frameMs: number) => void {
  const panel = overlay.appendChild(
    Object.assign(document.createElement('pre'), { className: 'tract-figures' }),
  );
  let frames: number[] = [];
  return ({ ship: { s, x, y }, setup, tick }, frameMs) => {
    frames.push(frameMs);
    const totalMs = sum(frames);
    if (totalMs < EVERY_MS && panel.textContent) return;
    const { world } = courseOf(setup);
    panel.textContent = say.figures({
      ...view.figures,
      s: s.toFixed(0),
      x: x.toFixed(1),
      y: y.toFixed(1),
      clearance: world.clearance(s, x, y, tick).toFixed(2),
      freeRadius: world.freeRadius(world.section(s)).toFixed(2),
      meanMs: (totalMs / frames.length).toFixed(1),
      worstMs: Math.max(...frames).toFixed(0),
    });
    frames = [];
  };
}
