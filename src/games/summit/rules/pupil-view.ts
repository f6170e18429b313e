// The one place that decides what a pupil may see. No key is in it until their answer is in, and
// nothing in it grows with the class.

import { gameTimeLeft, timeLeft } from '../../../classroom/rules/clock.ts';
import {
  type Game,
  headcount,
  leadingTile,
  type Pupil,
  type Purpose,
  presentPupils,
  type QuestionStep,
  type Step,
} from '../../../classroom/rules/lesson.ts';
import { type TeamStanding, teamStandings } from '../../../classroom/rules/standings.ts';
import { at } from '../../../core/lists.ts';
import type { QuestionKind, Response } from '../../../questions/question.ts';
import type { Event } from './events.ts';
import { type Slope, SUMMIT_TILE } from './mountain.ts';

export interface Asked {
  readonly purpose: Purpose;
  readonly round: number;
  readonly kind: QuestionKind;
  readonly text: string;
  readonly prompts?: readonly string[];
  readonly options: readonly string[];
  readonly picture?: string | undefined;
}

export type Prompt =
  /** `time` is null with time limits off. */
  | {
      readonly kind: 'question';
      readonly asked: Asked;
      readonly time: { readonly leftMs: number; readonly wholeMs: number } | null;
    }
  | {
      readonly kind: 'feedback';
      readonly asked: Asked;
      /** Null when time ran out. */
      readonly response: Response | null;
      readonly wasRight: boolean;
      readonly correct: readonly string[];
      readonly tolerance?: number | undefined;
      readonly explanation?: string | undefined;
      readonly restMs: number;
      readonly events: readonly Event[];
    }
  | { readonly kind: 'tunnel'; readonly jump: number }
  | Exclude<Step, { kind: 'question' | 'feedback' | 'tunnel' }>;

export interface PupilView {
  readonly title: string;
  readonly phase: Game['phase'];
  readonly id: number;
  readonly name: string;
  readonly team: number | null;
  /** Once a team game has ended. */
  readonly teamPlace: number | null;
  readonly turn: number;
  /** Null unless the class is climbing, so that a pause is no free thinking time. */
  readonly prompt: Prompt | null;
  readonly slope: Slope;
  readonly tile: number;
  readonly leaderTile: number;
  /** Equals share a place. */
  readonly place: number;
  readonly climbers: number;
  readonly streak: number;
  readonly hasShield: boolean;
  readonly hasCompass: boolean;
  /** Null once they hold nothing more for this pupil. */
  readonly compassTile: number | null;
  readonly forkTile: number | null;
  readonly asked: number;
  readonly right: number;
  readonly swept: Event | null;
  readonly gameLeftMs?: number | undefined;
}

function askedOf(game: Game, { question, purpose, round, options }: QuestionStep): Asked {
  const { kind, text, prompts, picture } = at(game.questions, question);
  return { purpose, round, kind, text, options, picture, ...(prompts && { prompts }) };
}

function promptOf(game: Game, pupil: Pupil, step: Step, now: number): Prompt {
  if (step.kind === 'tunnel') return { kind: 'tunnel', jump: pupil.tunnelJump };
  if (step.kind === 'question') {
    const { wholeMs } = step;
    const time = game.options.timeLimits ? { leftMs: timeLeft(pupil, now) ?? step.leftMs, wholeMs } : null;
    return { kind: 'question', asked: askedOf(game, step), time };
  }
  if (step.kind !== 'feedback') return { ...step };
  const { correct, tolerance, explanation } = at(game.questions, step.asked.question);
  const { response, wasRight, events } = step;
  const restMs = Math.max(0, step.restUntil - now);
  return {
    kind: 'feedback',
    asked: askedOf(game, step.asked),
    response,
    wasRight,
    correct,
    tolerance,
    explanation,
    restMs,
    events,
  };
}

export function placeOf(game: Game, { tile, arrival }: Pupil): number {
  if (tile < SUMMIT_TILE) return headcount(game, tile + 1) + 1;
  // Someone who arrived earlier may have been removed since.
  const isAhead = (other: Pupil) =>
    !other.isRemoved && other.arrival !== null && other.arrival < (arrival ?? 0);
  return game.arrivals === headcount(game, SUMMIT_TILE)
    ? (arrival ?? 1)
    : game.pupils.filter(isAhead).length + 1;
}

/** None until the game has ended. */
export const finalStandings = (game: Game): TeamStanding[] =>
  game.phase === 'ended' ? teamStandings(presentPupils(game), game.options.teams) : [];

function teamPlaceOf(standings: readonly TeamStanding[], { team }: Pupil): number | null {
  const own = standings.find((standing) => standing.team === team);
  return own ? standings.filter(({ meanTile }) => meanTile > own.meanTile).length + 1 : null;
}

/** The views of a whole class should share one `standings`. */
export function pupilView(
  game: Game,
  pupil: Pupil,
  now: number,
  standings = finalStandings(game),
): PupilView {
  const { id, name, team, turn, tile, streak, forkTile, swept } = pupil;
  const { weather, dangerCentres, checkpoints } = game.options;
  const [step] = pupil.steps;
  return {
    title: game.title,
    phase: game.phase,
    id,
    name,
    team,
    teamPlace: teamPlaceOf(standings, pupil),
    turn,
    prompt: step && game.phase === 'climbing' ? promptOf(game, pupil, step, now) : null,
    slope: { weather, dangerCentres, checkpoints },
    tile,
    leaderTile: leadingTile(game),
    place: placeOf(game, pupil),
    climbers: headcount(game),
    streak,
    hasShield: pupil.shield === 'held',
    hasCompass: pupil.compass === 'held',
    compassTile: pupil.compass === 'ahead' ? pupil.compassTile : null,
    forkTile,
    ...pupil.totals,
    swept,
    gameLeftMs: gameTimeLeft(game, now),
  };
}
