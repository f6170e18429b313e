import { ON_BY_DEFAULT, paceSetting, type Setting } from '../../progress/settings.ts';

export const FIELD_OF_VIEW: Setting<number> = {
  key: 'tract.view',
  label: 'Field of view',
  help: 'A wider view can ease motion sickness.',
  choices: [60, 70, 80, 90].map((value) => ({ value, label: `${value}°` })),
};

export const SHAKE: Setting<boolean> = {
  key: 'tract.shake',
  label: 'Shake',
  help: 'The view jolts at a blow.',
  choices: ON_BY_DEFAULT,
};

export const TILT: Setting<boolean> = {
  key: 'tract.tilt',
  label: 'Tilt',
  help: 'The view leans into turns.',
  choices: ON_BY_DEFAULT,
};

export const INVERT: Setting<boolean> = {
  key: 'tract.invert',
  label: 'Invert Y',
  help: 'Up dives, on keys and sticks.',
  choices: [...ON_BY_DEFAULT].reverse(),
};

export const AUTO_FIRE: Setting<boolean | 'touch'> = {
  key: 'tract.autoFire',
  label: 'Auto-fire',
  help: 'Shoots whatever is in the sights.',
  choices: [{ value: 'touch', label: 'By touch' }, ...ON_BY_DEFAULT],
};

export const PACE = paceSetting('tract.pace');
