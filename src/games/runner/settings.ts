import * as say from '../../messages/compiled/runner-challenge.ts';
import { paceSetting, type Setting } from '../../progress/settings.ts';

export type Outfit = 'scout' | 'frost' | 'moss' | 'royal';

export const OUTFIT: Setting<Outfit> = {
  key: 'runner.look',
  ...say.look,
  choices: [
    { value: 'scout', label: say.outfits.scout },
    { value: 'frost', label: say.outfits.frost, prestige: 2 },
    { value: 'moss', label: say.outfits.moss, prestige: 4 },
    { value: 'royal', label: say.outfits.royal, prestige: 8 },
  ],
};

export const PACE = paceSetting('runner.pace');
