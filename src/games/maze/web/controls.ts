import { PAD } from '../../../platform/browser/gamepad.ts';
import { type Control, DIRECTION_CONTROLS } from '../../../shell/web/arcade.ts';

export type Action = 'up' | 'right' | 'down' | 'left' | 'pause' | 'rematch' | 'cancel';

const controls: readonly Control<Action>[] = [
  ...DIRECTION_CONTROLS,
  { action: 'pause', label: 'Pause', keys: ['KeyP'], buttons: [PAD.start] },
  { action: 'rematch', label: 'Rematch', keys: ['KeyR'], buttons: [PAD.x] },
  { action: 'cancel', label: 'Resign', keys: ['Escape'], buttons: [], isFixed: true },
];

export const MAZE_CONTROLS = { path: 'maze', controls };
