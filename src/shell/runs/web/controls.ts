import * as say from '../../../messages/compiled/runs-play.ts';
import { PAD } from '../../../platform/browser/gamepad.ts';
import { type Control, PAUSE_CONTROL } from '../../web/arcade.ts';

/** After a game's own moves, of which `jump` must be one. */
export const RUN_CONTROLS: readonly Control[] = [
  PAUSE_CONTROL,
  { action: 'retry', label: say.retry, keys: ['KeyR'], buttons: [PAD.x] },
  { action: 'lesson', label: say.lesson, keys: ['KeyH'], buttons: [PAD.y] },
  { action: 'cancel', label: say.forfeit, keys: ['Escape'], buttons: [PAD.select], isFixed: true },
];

export const JUMP_CONTROL: Control = {
  action: 'jump',
  label: say.jump,
  keys: ['Space', 'ArrowUp', 'KeyW'],
  buttons: [PAD.a, PAD.up],
};
