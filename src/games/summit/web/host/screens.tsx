import type { BoardScreens } from '../../../../classroom/web/host/screens.ts';
import * as summit from '../../../../messages/compiled/summit.ts';
import * as say from '../../../../messages/compiled/summit-board.ts';
import type { Event } from '../../rules/events.ts';
import { SUMMIT_TILE } from '../../rules/mountain.ts';
import type { Summit } from '../../rules/state.ts';
import { SUMMIT } from '../../rules/summit.ts';
import { coatOf } from '../climber-art.ts';
import { AvalancheDialog } from './avalanche-dialog.tsx';
import { ExpectedLength } from './expected-length.tsx';
import { Mountain, Picture } from './mountain.tsx';
import { MountainFields } from './mountain-fields.tsx';
import { paintPanorama } from './scene/landscape.ts';
import { championOf, figureOf } from './scene/sprites.ts';
import { WORDS } from './sentences.ts';
import { SoundDialog } from './sound-dialog.tsx';
import './mountain.css';

const SETBACKS: readonly Event['type'][] = [
  'avalanche',
  'compassMissed',
  'tunnelMissed',
  'tunnelDeclined',
  'shieldUsed',
];

function isSetback(event: Event): boolean {
  if (event.type === 'fork') return event.to <= event.from;
  return event.type === 'questEnded' ? !event.isWon : SETBACKS.includes(event.type);
}

export const SUMMIT_BOARD: BoardScreens<Summit> = {
  title: summit.title,
  motto: say.motto,
  rules: SUMMIT,
  usualOptions: { ...SUMMIT.options.defaults, roped: true },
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
  isSetback,
  colourOf: coatOf,
  Avatar({ look, team, pose }) {
    const coat = coatOf({ look, team });
    const { steps, cheering } = figureOf(coat, look);
    return <Picture art={pose === 'champion' ? championOf(coat, look) : (!pose && steps[0]) || cheering} />;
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
