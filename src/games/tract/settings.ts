import * as looks from '../../messages/compiled/looks.ts';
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

export const SHIP_LOOK: Setting<string> = {
  key: 'tract.look',
  wearer: 'ship',
  label: looks.ship,
  help: looks.shipHelp,
  choices: [
    { value: 'sugar', label: looks.names.sugar, colours: ['#fff8ec', '#6fe6ff'] },
    { value: 'mint', label: looks.names.mint, colours: ['#40f0a0', '#c8ffe0'], price: 200 },
    { value: 'cherry', label: looks.names.cherry, colours: ['#ff2860', '#ffd0e8'], price: 600 },
    { value: 'liquorice', label: looks.names.liquorice, colours: ['#282038', '#c890ff'], price: 2000 },
  ],
};
