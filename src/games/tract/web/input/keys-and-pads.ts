import { listenToControls } from '../../../../platform/browser/controls.ts';
import { pollGamepads } from '../../../../platform/browser/gamepad.ts';
import { controlsOf } from '../../../../shell/web/arcade.ts';
import { type Action, TRACT_CONTROLS } from '../controls.ts';
import type { Sitting } from '../sitting.ts';
import type { Lane } from './hands.ts';

const DEAD_ZONE = 0.18;
const STEERING: readonly Action[] = ['up', 'left', 'down', 'right'];

/** The left stick of the first pad on which it is off centre, growing from 0 at the edge of the dead zone. */
function stickOf(pads: readonly (Gamepad | null)[]): Lane | undefined {
  for (const pad of pads) {
    const [right = 0, down = 0] = pad?.axes ?? [];
    const tilt = Math.hypot(right, down);
    if (tilt <= DEAD_ZONE) continue;
    const scale = Math.min(1, (tilt - DEAD_ZONE) / (1 - DEAD_ZONE)) / tilt;
    return { x: right * scale, y: -down * scale };
  }
  return undefined;
}

/** Returns what to call at the start of each frame, since gamepads send no events. */
export function listenToKeysAndPads(sitting: Sitting, signal: AbortSignal): () => void {
  const { hands, host } = sitting;
  let source: 'keys' | 'pad' = 'pad';

  function press(action: Action, isRepeat: boolean): boolean {
    sitting.catchUp();
    const { phase } = sitting.flight;
    if (action === 'pause' || action === 'cancel') {
      if (isRepeat) return true;
      if (phase === 'flying') sitting.pause();
      else if (phase === 'paused' && action === 'pause') sitting.fly();
      else return false;
      return true;
    }
    // A trigger that is still held must not press a card's button.
    if (phase !== 'flying') return isRepeat && action === 'fire';
    // One hand may be on the mouse and the other on the keys.
    if (hands.device !== 'mouse' || STEERING.includes(action)) hands.use(source);
    sitting.press(action);
    return true;
  }

  const note = (next: typeof source) => () => {
    source = next;
  };
  addEventListener('keydown', note('keys'), { signal, capture: true });
  listenToControls(
    controlsOf(host.profile, TRACT_CONTROLS),
    {
      press,
      release: (action) => action !== 'pause' && action !== 'cancel' && sitting.release(action),
      interrupt: () => sitting.pause(),
    },
    signal,
  );
  addEventListener('keydown', note('pad'), { signal });
  addEventListener('gamepaddisconnected', () => hands.device === 'pad' && sitting.pause(), { signal });

  return () => {
    pollGamepads();
    // Some browsers keep gamepads from plain HTTP.
    hands.stick = stickOf(navigator.getGamepads?.() ?? []);
    if (hands.stick) hands.use('pad');
  };
}
