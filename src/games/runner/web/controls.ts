import * as say from '../../../messages/compiled/runner-play.ts';
import { PAD } from '../../../platform/browser/gamepad.ts';
import { type Control, PAUSE_CONTROL } from '../../../shell/web/arcade.ts';

export type Action = 'jump' | 'duck' | 'pause' | 'retry' | 'lesson' | 'cancel';

const controls: readonly Control<Action>[] = [
  { action: 'jump', label: say.jump, keys: ['Space', 'ArrowUp', 'KeyW'], buttons: [PAD.a, PAD.up] },
  { action: 'duck', label: say.duck, keys: ['ArrowDown', 'KeyS'], buttons: [PAD.b, PAD.down] },
  PAUSE_CONTROL,
  { action: 'retry', label: say.retry, keys: ['KeyR'], buttons: [PAD.x] },
  { action: 'lesson', label: say.lesson, keys: ['KeyH'], buttons: [PAD.y] },
  { action: 'cancel', label: say.forfeit, keys: ['Escape'], buttons: [PAD.select], isFixed: true },
];

export const RUNNER_CONTROLS = { path: 'run', controls };
