import type { Classroom } from '../../../classroom/rules/game.ts';
import type { Event, Happening, Quest } from './events.ts';
import type { Slope } from './mountain.ts';
import type { Options } from './options.ts';

/** Only a `climb` question starts an avalanche or touches a streak. */
type Purpose = 'climb' | 'compass' | 'tunnel' | 'hermit' | 'forge';

export type Step =
  | { readonly kind: 'story'; readonly events: readonly Event[] }
  | { readonly kind: 'shield'; readonly centre: number; readonly to: number }
  | { readonly kind: 'fork' }
  | { readonly kind: 'quest' }
  | { readonly kind: 'puzzle'; tiles: readonly number[] }
  | { readonly kind: 'tunnel'; readonly jump: number };

export type Choice =
  | { readonly do: 'continue' }
  | { readonly do: 'shield'; readonly use: boolean }
  | { readonly do: 'fork'; readonly choice: 'left' | 'right' | 'compass' }
  | { readonly do: 'quest'; readonly quest: Quest }
  | { readonly do: 'slide'; readonly tile: number }
  | { readonly do: 'giveUp' }
  | { readonly do: 'tunnel'; readonly enter: boolean };

export interface Player {
  readonly id: number;
  tile: number;
  climbQuestions: number;
  streak: number;
  shield: 'none' | 'held' | 'used';
  compass: 'ahead' | 'held' | 'missed' | 'used';
  compassTile: number;
  /** Null once it has been met. */
  forkTile: number | null;
  tunnelOffers: number;
  /** How many more of their answers can start no avalanche. */
  calm: number;
  tunnelJump: number;
  /** The last avalanche of the host's that swept this player, which has no step of its own. */
  swept: Event | null;
}

/** How many stand on each tile, so that the leader and a rank cost the same in any class. */
export type Crowd = number[];

/** The tiles that a phone shows, from its pupil's own. */
export const AROUND = { from: -4, to: 8 };

export const leadingTile = (crowd: Crowd): number => crowd.findLastIndex((count) => count > 0);

export interface Summit {
  readonly options: Options;
  readonly state: Crowd;
  readonly player: Player;
  readonly purpose: Purpose;
  readonly step: Step;
  readonly intent: Choice;
  readonly command: { readonly type: 'avalanche'; readonly centre: number };
  readonly happening: Happening;
  readonly boardRow: { readonly tile: number; readonly hasShield: boolean; readonly hasCompass: boolean };
  readonly phoneView: Summit['boardRow'] &
    Readonly<Pick<Player, 'streak' | 'forkTile' | 'swept' | 'calm'>> & {
      /** How many others stand on each tile of `AROUND`, as one digit each. */
      readonly neighbours: string;
      readonly slope: Slope;
      readonly leaderTile: number;
      /** Null once it holds nothing more for this player. */
      readonly compassTile: number | null;
    };
}

export type Climb = Classroom<Summit>;
