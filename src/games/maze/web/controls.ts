import { PAD } from '../../../platform/browser/gamepad.ts';
import type { Control } from '../../../shell/web/arcade.ts';
import { DIRECTION_CONTROLS } from '../../../shell/web/directions.ts';
import { GAME_ID } from '../rules/identity.ts';

export type Action = 'up' | 'right' | 'down' | 'left' | 'pause' | 'rematch' | 'cancel';

export const controls: readonly Control<Action>[] = [
  ...DIRECTION_CONTROLS,
  { action: 'pause', label: 'Pause', keys: ['KeyP'], buttons: [PAD.start] },
  { action: 'rematch', label: 'Rematch', keys: ['KeyR'], buttons: [PAD.x] },
  { action: 'cancel', label: 'Resign', keys: ['Escape'], buttons: [], isFixed: true },
];

export const MAZE_CONTROLS = { path: GAME_ID, controls };
