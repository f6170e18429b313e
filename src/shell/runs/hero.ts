// The hero's looks, which both games on a track share.

import * as say from '../../messages/compiled/looks.ts';
import * as runner from '../../messages/compiled/runner-challenge.ts';
import type { Setting } from '../../progress/settings.ts';

export const OUTFIT = {
  key: 'runner.look',
  wearer: 'hero',
  label: say.hero,
  help: say.heroHelp,
  choices: [
    { value: 'scout', label: runner.outfits.scout, colours: ['#ffc94d', '#3fe0cf'] },
    { value: 'frost', label: runner.outfits.frost, colours: ['#a8e4ff', '#ff7a45'], prestige: 2 },
    { value: 'moss', label: runner.outfits.moss, colours: ['#84cc5a', '#f4ecd8'], prestige: 4 },
    { value: 'royal', label: runner.outfits.royal, colours: ['#9b78ff', '#ffc94d'], prestige: 8 },
    { value: 'rose', label: say.names.rose, colours: ['#ff8fb8', '#f4ecd8'], price: 100 },
    { value: 'cinder', label: say.names.cinder, colours: ['#ff5a3c', '#ffc94d'], price: 500 },
    { value: 'shade', label: say.names.shade, colours: ['#8088a8', '#ff3b52'], price: 1500 },
  ],
} as const satisfies Setting;

export type Outfit = (typeof OUTFIT)['choices'][number]['value'];
