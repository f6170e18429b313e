import * as say from '../../../messages/compiled/maze-play.ts';
import { PAD } from '../../../platform/browser/gamepad.ts';
import { type Control, PAUSE_CONTROL } from '../../../shell/web/arcade.ts';
import { DIRECTION_CONTROLS } from '../../../shell/web/directions.ts';
import { GAME_ID } from '../rules/identity.ts';

export type Action = 'up' | 'right' | 'down' | 'left' | 'pause' | 'rematch' | 'cancel';

export const controls: readonly Control<Action>[] = [
  ...DIRECTION_CONTROLS,
  PAUSE_CONTROL,
  { action: 'rematch', label: say.rematch, keys: ['KeyR'], buttons: [PAD.x] },
  { action: 'cancel', label: say.resign, keys: ['Escape'], buttons: [], isFixed: true },
];

export const MAZE_CONTROLS = { path: GAME_ID, controls };
