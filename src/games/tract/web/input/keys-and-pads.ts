import { pollGamepads } from '../../../../platform/browser/gamepad.ts';
import type { GameInput } from '../../../../shell/web/use-session.ts';
import type { Cockpit } from '../cockpit.ts';
import type { Action, Move } from '../controls.ts';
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

const isMove = (action: Action): action is Move => action !== 'pause' && action !== 'cancel';

export const keysAndButtons = (cockpit: Cockpit): GameInput<Action> => ({
  press(action, _isRepeat, isKey) {
    const { flight, hands } = cockpit;
    if (!flight.isInMotion || !isMove(action)) return false;
    // One hand may be on the mouse and the other on the keys.
    if (hands.device !== 'mouse' || STEERING.includes(action)) hands.use(isKey ? 'keys' : 'pad');
    cockpit.press(action);
    return true;
  },
  release: (action) => isMove(action) && cockpit.release(action),
});

/** Returns what to call at the start of each frame, since gamepads send no events. */
export function listenToPads(cockpit: Cockpit, signal: AbortSignal): () => void {
  const { hands } = cockpit;
  addEventListener('gamepaddisconnected', () => hands.device === 'pad' && cockpit.flight.pause(), { signal });
  return () => {
    pollGamepads();
    // Some browsers keep gamepads from plain HTTP.
    hands.stick = stickOf(navigator.getGamepads?.() ?? []);
    if (hands.stick) hands.use('pad');
  };
}
