import type { WebGame } from '../../../shell/web/arcade.ts';
import { TRACT_CABINET } from '../cabinet.ts';
import { GAME_ID } from '../rules/identity.ts';
import banner from './banner.webp';
import { TRACT_CONTROLS } from './controls.ts';

export const TRACT_IN_BROWSER: WebGame = {
  ...TRACT_CABINET,
  ...TRACT_CONTROLS,
  replayGame: GAME_ID,
  levelFields: ['schema', 'segments'],
  banner,
  load: async () => (await import('./tract.tsx')).TRACT_MODULE,
};
