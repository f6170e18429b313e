import { PAD } from '../../platform/browser/gamepad.ts';
import type { Control } from './arcade.ts';

export const DIRECTION_CONTROLS: readonly Control<'up' | 'left' | 'down' | 'right'>[] = [
  { action: 'up', label: 'Up', keys: ['ArrowUp', 'KeyW'], buttons: [PAD.up] },
  { action: 'left', label: 'Left', keys: ['ArrowLeft', 'KeyA'], buttons: [PAD.left] },
  { action: 'down', label: 'Down', keys: ['ArrowDown', 'KeyS'], buttons: [PAD.down] },
  { action: 'right', label: 'Right', keys: ['ArrowRight', 'KeyD'], buttons: [PAD.right] },
];
