import type { BoardScreens } from '../../../../classroom/web/host/screens.ts';
import * as summit from '../../../../messages/compiled/summit.ts';
import * as say from '../../../../messages/compiled/summit-board.ts';
import { SUMMIT_TILE } from '../../rules/mountain.ts';
import type { Summit } from '../../rules/state.ts';
import { SUMMIT } from '../../rules/summit.ts';
import { AvalancheDialog } from './avalanche-dialog.tsx';
import { ExpectedLength } from './expected-length.tsx';
import { Mountain, Picture } from './mountain.tsx';
import { MountainFields } from './mountain-fields.tsx';
import { paintPanorama } from './scene/landscape.ts';
import { coatOf } from './scene/palette.ts';
import { championOf, figureOf } from './scene/sprites.ts';
import { WORDS } from './sentences.ts';
import { SoundDialog } from './sound-dialog.tsx';
import './mountain.css';

export const SUMMIT_BOARD: BoardScreens<Summit> = {
  title: summit.title,
  motto: say.motto,
  rules: SUMMIT,
  goal: SUMMIT_TILE,
  dialogs: [
    { label: say.avalanche, isMove: true, Dialog: AvalancheDialog },
    { label: say.sound, Dialog: SoundDialog },
  ],
  words: WORDS,
  tones: {
    avalanche: 'fall',
    hostAvalanche: 'fall',
    summit: 'glory',
    checkpoint: 'glory',
    tunnelJumped: 'luck',
    shieldEarned: 'luck',
    shieldUsed: 'luck',
    compassWon: 'luck',
  },
  headlines: ['summit', 'tunnelJumped'],
  colourOf: coatOf,
  Avatar({ id, team, pose }) {
    const coat = coatOf({ id, team });
    const { steps, cheering } = figureOf(coat, id);
    return <Picture art={pose === 'champion' ? championOf(coat, id) : (!pose && steps[0]) || cheering} />;
  },
  Cover: () => (
    <div class="panorama">
      <Picture art={paintPanorama()} />
    </div>
  ),
  Scene: Mountain,
  Forecast: ExpectedLength,
  Options: MountainFields,
};
