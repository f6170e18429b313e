// Each frame of the play screen: read the controls, move the flight on, then show and sound it.

import { MAX_FRAME_MS } from '../../../core/loop.ts';
import { onEachFrame } from '../../../platform/browser/canvas.ts';
import { coloursOf } from '../../../progress/looks.ts';
import type { Profile } from '../../../progress/profile.ts';
import { chosen } from '../../../progress/settings.ts';
import { isCalm, sound } from '../../../shell/web/preferences.ts';
import { FIELD_OF_VIEW, SHAKE, SHIP_LOOK, TILT } from '../settings.ts';
import type { Cockpit } from './cockpit.ts';
import { showFigures } from './hud/figures.ts';
import { floatScores } from './hud/floating-scores.ts';
import { listenToPads } from './input/keys-and-pads.ts';
import { listenToMouse, listenToTouch } from './input/pointers.ts';
import type { Comfort } from './scene/chase.ts';
import { openView } from './scene/view.ts';
import { listenToFlights, rehearse } from './sounds.ts';

const comfortOf = (profile: Profile): Comfort => ({
  fieldOfView: chosen(profile, FIELD_OF_VIEW).value,
  shake: chosen(profile, SHAKE).value,
  tilt: chosen(profile, TILT).value,
  isStill: isCalm(profile),
});

/** Throws a Refusal where there is no WebGL. `overlay` takes what changes too often for Preact. */
export function runPicture(
  canvas: HTMLCanvasElement,
  overlay: HTMLElement,
  cockpit: Cockpit,
  signal: AbortSignal,
): void {
  const { host } = cockpit;
  const view = openView(canvas);
  signal.addEventListener('abort', () => view.dispose());

  const readPads = listenToPads(cockpit, signal);
  const readMouse = listenToMouse(canvas, cockpit, signal);
  listenToTouch(canvas, cockpit, signal);

  const hear = listenToFlights((effect, rate) => sound(host.profile, effect, rate));
  const float = floatScores(overlay, view);
  const figures = cockpit.flight.plan.showsFigures ? showFigures(overlay, view) : undefined;
  let lastMs = performance.now();

  onEachFrame((nowMs) => {
    const frameMs = Math.max(0, nowMs - lastMs);
    lastMs = nowMs;
    readPads();
    readMouse(view);
    const { flight } = cockpit;
    cockpit.isPictureLost = view.isLost();
    if (cockpit.isPictureLost) return flight.pause();
    flight.advance(nowMs);
    const cues = flight.takeCues();
    const comfort = comfortOf(host.profile);
    const seconds = flight.phase === 'paused' ? 0 : Math.min(frameMs, MAX_FRAME_MS) / 1000;
    view.draw(flight.state, flight.lag, cues, seconds, comfort, {
      ghost: flight.ghost,
      paint: coloursOf(host.profile, SHIP_LOOK),
    });
    hear(flight.state, cues);
    float(cues, flight.state, comfort.isStill);
    figures?.(flight.state, frameMs);
    if (flight.phase !== 'playing') rehearse();
  }, signal);
}
