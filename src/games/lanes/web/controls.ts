import * as say from '../../../messages/compiled/lanes-play.ts';
import { PAD } from '../../../platform/browser/gamepad.ts';
import { JUMP_CONTROL, RUN_CONTROLS } from '../../../shell/runs/web/controls.ts';

export const RUSH_CONTROLS = {
  path: 'rush',
  controls: [
    { action: 'left', label: say.left, keys: ['ArrowLeft', 'KeyA'], buttons: [PAD.left] },
    { action: 'right', label: say.right, keys: ['ArrowRight', 'KeyD'], buttons: [PAD.right] },
    JUMP_CONTROL,
    { action: 'slide', label: say.slide, keys: ['ArrowDown', 'KeyS'], buttons: [PAD.b, PAD.down] },
    ...RUN_CONTROLS,
  ],
};
