import * as say from '../../messages/compiled/directions.ts';
import { PAD } from '../../platform/browser/gamepad.ts';
import type { Control } from './arcade.ts';

export const DIRECTION_CONTROLS: readonly Control<'up' | 'left' | 'down' | 'right'>[] = [
  { action: 'up', label: say.up, keys: ['ArrowUp', 'KeyW'], buttons: [PAD.up] },
  { action: 'left', label: say.left, keys: ['ArrowLeft', 'KeyA'], buttons: [PAD.left] },
  { action: 'down', label: say.down, keys: ['ArrowDown', 'KeyS'], buttons: [PAD.down] },
  { action: 'right', label: say.right, keys: ['ArrowRight', 'KeyD'], buttons: [PAD.right] },
];
