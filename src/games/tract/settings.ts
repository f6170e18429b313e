import * as say from '../../messages/compiled/tract.ts';
import { ON_BY_DEFAULT, paceSetting, type Setting } from '../../progress/settings.ts';

export const FIELD_OF_VIEW: Setting<number> = {
  key: 'tract.view',
  ...say.fieldOfView,
  choices: [60, 70, 80, 90].map((value) => ({ value, label: `${value}°` })),
};

export const SHAKE: Setting<boolean> = { key: 'tract.shake', ...say.shake, choices: ON_BY_DEFAULT };

export const TILT: Setting<boolean> = { key: 'tract.tilt', ...say.tilt, choices: ON_BY_DEFAULT };

export const INVERT: Setting<boolean> = {
  key: 'tract.invert',
  ...say.invert,
  choices: [...ON_BY_DEFAULT].reverse(),
};

export const AUTO_FIRE: Setting<boolean | 'touch'> = {
  key: 'tract.autoFire',
  ...say.autoFire,
  choices: [{ value: 'touch', label: say.byTouch }, ...ON_BY_DEFAULT],
};

export const PACE = paceSetting('tract.pace');
