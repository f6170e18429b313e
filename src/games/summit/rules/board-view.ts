// What the host's board shows. It may be on a projector, so it holds no question and no seat.
import { climbingTime, gameTimeLeft } from '../../../classroom/rules/clock.ts';
import type { Game, Pupil } from '../../../classroom/rules/lesson.ts';
import type { Event } from './events.ts';
import type { Options } from './options.ts';

export interface Climber {
  readonly id: number;
  readonly name: string;
  readonly team: number | null;
  readonly tile: number;
  readonly arrival: number | null;
  readonly isConnected: boolean;
  /** Kept, so that old events still have a name. */
  readonly isRemoved: boolean;
  readonly hasShield: boolean;
  readonly hasCompass: boolean;
}

export interface BoardView {
  readonly title: string;
  readonly rulesVersion: number;
  readonly questionCount: number;
  readonly phase: Game['phase'];
  readonly isLocked: boolean;
  readonly options: Options;
  readonly climbedMs: number;
  readonly gameLeftMs?: number | undefined;
  /** All of them at first; in an update, those that changed. */
  readonly climbers: readonly Climber[];
  /** The latest at first; in an update, those that are new. */
  readonly events: readonly Event[];
}

function climberOf({
  id,
  name,
  team,
  tile,
  arrival,
  isConnected,
  isRemoved,
  shield,
  compass,
}: Pupil): Climber {
  return {
    id,
    name,
    team,
    tile,
    arrival,
    isConnected,
    isRemoved,
    hasShield: shield === 'held',
    hasCompass: compass === 'held',
  };
}

export function boardView(
  game: Game,
  now: number,
  pupils: Iterable<Pupil> = game.pupils,
  events: readonly Event[] = game.feed,
): BoardView {
  const { title, phase, isLocked, options } = game;
  const climbers = Array.from(pupils, climberOf);
  return {
    title,
    rulesVersion: game.rulesVersion,
    questionCount: game.questions.length,
    phase,
    isLocked,
    options,
    climbedMs: climbingTime(game, now),
    gameLeftMs: gameTimeLeft(game, now),
    climbers,
    events: [...events],
  };
}
