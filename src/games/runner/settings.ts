import { paceSetting, type Setting } from '../../progress/settings.ts';

export type Outfit = 'scout' | 'frost' | 'moss' | 'royal';

export const OUTFIT: Setting<Outfit> = {
  key: 'runner.look',
  label: 'Look',
  help: 'Prestige unlocks looks, never an advantage.',
  choices: [
    { value: 'scout', label: 'Scout' },
    { value: 'frost', label: 'Frost', prestige: 2 },
    { value: 'moss', label: 'Moss', prestige: 4 },
    { value: 'royal', label: 'Royal', prestige: 8 },
  ],
};

export const PACE = paceSetting('runner.pace');
