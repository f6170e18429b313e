// Each frame of the play screen: read the controls, move the flight on, then show and sound it.
import { onEachFrame } from '../../../platform/browser/canvas.ts';
import type { Profile } from '../../../progress/profile.ts';
import { chosen } from '../../../progress/settings.ts';
import { isCalm, sound } from '../../../shell/web/preferences.ts';
import { FIELD_OF_VIEW, SHAKE, TILT } from '../settings.ts';
import { LONGEST_FRAME_MS } from './flight.ts';
import { showFigures } from './hud/figures.ts';
import { floatScores } from './hud/floating-scores.ts';
import { listenToKeysAndPads } from './input/keys-and-pads.ts';
import { listenToMouse, listenToTouch } from './input/pointers.ts';
import { openStage } from './scene/open-stage.ts';
import type { Comfort } from './scene/stage.ts';
import type { Sitting } from './sitting.ts';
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
  sitting: Sitting,
  signal: AbortSignal,
): void {
  const { host } = sitting;
  const stage = openStage(canvas, {
    onLost() {
      sitting.isPictureLost = true;
      sitting.pause();
    },
    onRestored() {
      sitting.isPictureLost = false;
    },
  });
  signal.addEventListener('abort', () => stage.dispose());

  const readPads = listenToKeysAndPads(sitting, signal);
  const readMouse = listenToMouse(canvas, sitting, signal);
  listenToTouch(canvas, sitting, signal);
  // The view changes shape under the player's thumbs.
  matchMedia('(orientation: portrait)').addEventListener('change', () => sitting.pause(), { signal });

  const hear = listenToFlights((effect, rate) => sound(host.profile, effect, rate));
  const float = floatScores(overlay, stage);
  const figures = sitting.flight.order.showsFigures ? showFigures(overlay, stage) : undefined;
  let lastMs = performance.now();

  onEachFrame((nowMs) => {
    const frameMs = Math.max(0, nowMs - lastMs);
    lastMs = nowMs;
    readPads();
    readMouse(stage);
    sitting.catchUp(nowMs);
    if (sitting.isPictureLost) return;
    const { flight } = sitting;
    const cues = flight.takeCues();
    const comfort = comfortOf(host.profile);
    const seconds = flight.phase === 'paused' ? 0 : Math.min(frameMs, LONGEST_FRAME_MS) / 1000;
    stage.draw(flight.state, flight.lag, cues, seconds, comfort);
    hear(flight.state, cues);
    float(cues, flight.state, comfort.isStill);
    figures?.(flight.state, frameMs);
    if (flight.phase !== 'flying') rehearse();
  }, signal);
}
