import { PAD } from '../../../platform/browser/gamepad.ts';
import type { Control } from '../../../shell/web/arcade.ts';

export type Action = 'jump' | 'duck' | 'pause' | 'retry' | 'lesson' | 'cancel';

const controls: readonly Control<Action>[] = [
  { action: 'jump', label: 'Jump', keys: ['Space', 'ArrowUp', 'KeyW'], buttons: [PAD.a, PAD.up] },
  { action: 'duck', label: 'Duck', keys: ['ArrowDown', 'KeyS'], buttons: [PAD.b, PAD.down] },
  { action: 'pause', label: 'Pause', keys: ['KeyP'], buttons: [PAD.start] },
  { action: 'retry', label: 'Retry', keys: ['KeyR'], buttons: [PAD.x] },
  { action: 'lesson', label: 'Show me how', keys: ['KeyH'], buttons: [PAD.y] },
  { action: 'cancel', label: 'Forfeit', keys: ['Escape'], buttons: [PAD.select], isFixed: true },
];

export const RUNNER_CONTROLS = { path: 'run', controls };
