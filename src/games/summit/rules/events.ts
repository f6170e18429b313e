import type { LessonHappening, Event as Stamped } from '../../../classroom/rules/game.ts';
import type { Options } from './options.ts';

interface Move {
  readonly pupil: number;
  readonly from: number;
  readonly to: number;
}

export type Quest = 'hermit' | 'forge' | 'puzzle';

export type Happening =
  | LessonHappening<keyof Options>
  | { readonly type: 'shieldEarned' | 'compassWon' | 'compassMissed'; readonly pupil: number }
  | { readonly type: 'tunnelOffered' | 'tunnelDeclined' | 'tunnelMissed'; readonly pupil: number }
  | { readonly type: 'shieldUsed'; readonly pupil: number; readonly centre: number }
  | { readonly type: 'checkpoint'; readonly pupil: number; readonly tile: number }
  | { readonly type: 'summit'; readonly pupil: number; readonly arrival: number }
  /** `pull` is the rope's part in it. */
  | ({ readonly type: 'climbed'; readonly pull?: number } & Move)
  | { readonly type: 'stormCleared' }
  | ({ readonly type: 'compassBoost' | 'tunnelJumped' } & Move)
  | ({ readonly type: 'avalanche'; readonly centre: number } & Move)
  | ({ readonly type: 'fork'; readonly choice: 'left' | 'right' | 'compass' } & Move)
  | { readonly type: 'questChosen'; readonly pupil: number; readonly quest: Quest }
  | ({ readonly type: 'questEnded'; readonly quest: Quest; readonly isWon: boolean } & Move)
  | { readonly type: 'hostAvalanche'; readonly centre: number; readonly struck: number };

export type Event = Stamped<Happening>;
