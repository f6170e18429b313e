import { PAD } from '../../../platform/browser/gamepad.ts';
import type { Control } from '../../../shell/web/arcade.ts';

export type Action = 'up' | 'right' | 'down' | 'left' | 'pause' | 'rematch' | 'cancel';

const controls: readonly Control<Action>[] = [
  { action: 'up', label: 'Up', keys: ['ArrowUp', 'KeyW'], buttons: [PAD.up] },
  { action: 'left', label: 'Left', keys: ['ArrowLeft', 'KeyA'], buttons: [PAD.left] },
  { action: 'down', label: 'Down', keys: ['ArrowDown', 'KeyS'], buttons: [PAD.down] },
  { action: 'right', label: 'Right', keys: ['ArrowRight', 'KeyD'], buttons: [PAD.right] },
  { action: 'pause', label: 'Pause', keys: ['KeyP'], buttons: [PAD.start] },
  { action: 'rematch', label: 'Rematch', keys: ['KeyR'], buttons: [PAD.x] },
  { action: 'cancel', label: 'Resign', keys: ['Escape'], buttons: [], isFixed: true },
];

export const MAZE_CONTROLS = { path: 'maze', controls };
