import * as say from '../../../messages/compiled/runner-play.ts';
import { PAD } from '../../../platform/browser/gamepad.ts';
import { JUMP_CONTROL, RUN_CONTROLS } from '../../../shell/runs/web/controls.ts';

export const RUNNER_CONTROLS = {
  path: 'run',
  controls: [
    JUMP_CONTROL,
    { action: 'duck', label: say.duck, keys: ['ArrowDown', 'KeyS'], buttons: [PAD.b, PAD.down] },
    ...RUN_CONTROLS,
  ],
};
