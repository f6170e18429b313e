import * as say from '../../../messages/compiled/tract.ts';
import { PAD } from '../../../platform/browser/gamepad.ts';
import { type Control, PAUSE_CONTROL } from '../../../shell/web/arcade.ts';
import { DIRECTION_CONTROLS } from '../../../shell/web/directions.ts';
import { GAME_ID } from '../rules/identity.ts';

export type Move = 'up' | 'left' | 'down' | 'right' | 'fire' | 'roll' | 'boost' | 'brake';
export type Action = Move | 'pause' | 'cancel';

export const controls: readonly Control<Action>[] = [
  ...DIRECTION_CONTROLS,
  { action: 'fire', label: say.skills.fire, keys: ['Space', 'KeyJ'], buttons: [PAD.a] },
  { action: 'roll', label: say.skills.roll, keys: ['KeyX', 'KeyK'], buttons: [PAD.b] },
  { action: 'boost', label: say.skills.boost, keys: ['KeyC', 'KeyL'], buttons: [PAD.rightTrigger, PAD.y] },
  { action: 'brake', label: say.skills.brake, keys: ['KeyZ', 'KeyH'], buttons: [PAD.leftTrigger, PAD.x] },
  PAUSE_CONTROL,
  { action: 'cancel', label: PAUSE_CONTROL.label, keys: ['Escape'], buttons: [PAD.select], isFixed: true },
];

export const TRACT_CONTROLS = { path: GAME_ID, controls };
