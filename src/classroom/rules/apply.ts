// The one way that a game changes. The same setup and log always give the same game.

import { ask } from '../../games/summit/rules/climbing.ts';
import type { Event } from '../../games/summit/rules/events.ts';
import {
  changeOptions,
  isFinished,
  pupilsInPath,
  releaseAvalanche,
} from '../../games/summit/rules/hosting.ts';
import { act, faultInIntent } from '../../games/summit/rules/intents.ts';
import { DANGER_CENTRES } from '../../games/summit/rules/mountain.ts';
import { faultInOptions } from '../../games/summit/rules/options.ts';
import type { Coded } from '../../messages/format.ts';
import { answer } from './answering.ts';
import { climbingTime, gameTimeLeft, refund, runClock, stopClock, timeLeft } from './clock.ts';
import type { Command, Entry } from './commands.ts';
import { announce, type Change } from './feed.ts';
import { type Game, headcount, MOST_PUPILS, type Pupil, presentPupils } from './lesson.ts';
import { join, remove, rename } from './roster.ts';

export type Applied =
  /** Nothing has changed, and nothing is to be logged. */
  | { readonly refusal: string; readonly coded?: Coded }
  /** `touched` are the pupils whose screens may differ; the newcomer, after a join. */
  | { readonly refusal?: undefined; readonly events: readonly Event[]; readonly touched: readonly Pupil[] };

const PHASE_CHANGES = {
  start: { from: ['lobby'], to: 'climbing', event: 'started', refusal: 'The climb has already started.' },
  pause: { from: ['climbing'], to: 'paused', event: 'paused', refusal: 'Nobody is climbing now.' },
  resume: { from: ['paused'], to: 'climbing', event: 'resumed', refusal: 'The game is not paused.' },
  end: { from: ['lobby', 'climbing', 'paused'], to: 'ended', event: 'ended', refusal: 'The game has ended.' },
} as const;

function faultInJoin(game: Game): string | undefined {
  if (game.phase === 'ended') return 'This game has ended.';
  if (game.isLocked) return 'This game is locked: ask your teacher to let you in.';
  return headcount(game) >= MOST_PUPILS || game.pupils.length >= 2 * MOST_PUPILS
    ? 'This game is full.'
    : undefined;
}

function faultInAvalanche(game: Game, centre: number): string | undefined {
  if (!DANGER_CENTRES.some((known) => known === centre)) return `Tile ${centre} is not a danger centre.`;
  return game.phase === 'climbing' ? undefined : 'An avalanche needs a climb in progress.';
}

function faultInTimeUp(game: Game, pupil: Pupil | undefined, now: number): string | undefined {
  const left = pupil ? timeLeft(pupil, now) : gameTimeLeft(game, now);
  return game.phase === 'climbing' && left === 0 ? undefined : 'There is still time.';
}

function faultIn(
  game: Game,
  command: Command,
  pupil: Pupil | undefined,
  now: number,
): Coded | string | undefined {
  switch (command.type) {
    case 'start':
    case 'pause':
    case 'resume':
    case 'end': {
      const { from, refusal } = PHASE_CHANGES[command.type];
      return from.some((phase) => phase === game.phase) ? undefined : refusal;
    }
    case 'join':
      return faultInJoin(game);
    case 'options':
      return faultInOptions({ ...game.options, ...command.options });
    case 'avalanche':
      return faultInAvalanche(game, command.centre);
    case 'team':
      return Number.isInteger(command.team) && command.team >= 0 && command.team < game.options.teams
        ? undefined
        : 'There is no such team.';
    case 'intent':
      return pupil && faultInIntent(game, pupil, command.turn, command.intent, now);
    case 'timeUp':
      return faultInTimeUp(game, pupil, now);
    default:
      return undefined;
  }
}

function carryOutFor(change: Change, pupil: Pupil, command: Command): void {
  const [step] = pupil.steps;
  if (command.type === 'intent') act(change, pupil, command.intent);
  if (command.type === 'timeUp' && step?.kind === 'question') answer(change, pupil, step, null);
  if (command.type === 'intent' || command.type === 'timeUp') pupil.turn++;
  if (command.type === 'connection') {
    pupil.isConnected = command.isConnected;
    refund(pupil, command.refundMs ?? 0);
  }
  if (command.type === 'offerSeat') pupil.handBack = command.handBack;
  if (command.type === 'rename') rename(change, pupil, command.name);
  if (command.type === 'remove') remove(change, pupil);
  if (command.type === 'team') pupil.team = command.team;
  if (command.type === 'reseat') {
    pupil.seat = command.seat;
    pupil.handBack = null;
    announce(change, { type: 'handedBack', pupil: pupil.id });
  }
}

function changePhase(change: Change, type: keyof typeof PHASE_CHANGES): void {
  change.game.phase = PHASE_CHANGES[type].to;
  announce(change, { type: PHASE_CHANGES[type].event });
}

function carryOut(change: Change, command: Command, touched: Pupil[]): void {
  const { type } = command;
  if (type === 'start' || type === 'pause' || type === 'resume' || type === 'end') changePhase(change, type);
  if (type === 'join') touched.push(join(change, command.name, command.seat));
  if (type === 'options') changeOptions(change, command.options);
  if (type === 'avalanche') releaseAvalanche(change, command.centre, touched);
  if (type === 'restart') for (const pupil of touched) pupil.isConnected = false;
  if (type === 'lock') {
    change.game.isLocked = command.isLocked;
    announce(change, { type: command.isLocked ? 'locked' : 'unlocked' });
  }
}

function pupilsTouchedBy(game: Game, command: Command): Pupil[] {
  if (command.type === 'join' || command.type === 'lock') return [];
  return command.type === 'avalanche' ? pupilsInPath(game, command.centre) : presentPupils(game);
}

const refused = (why: Coded | string): Applied =>
  typeof why === 'string' ? { refusal: why } : { refusal: why.text, coded: why };

export function apply(game: Game, [time, command]: Entry): Applied {
  const now = Math.max(time, game.now);
  const id = 'pupil' in command ? command.pupil : undefined;
  const pupil = id === undefined ? undefined : game.pupils[id];
  if (id !== undefined && (!pupil || pupil.isRemoved))
    return { refusal: 'That climber is not in this game.' };
  const refusal = faultIn(game, command, pupil, now);
  if (refusal) return refused(refusal);

  if ('requestId' in command && command.requestId) game.requestIds.add(command.requestId);
  game.climbedMs = climbingTime(game, now);
  game.now = now;
  const change: Change = { game, events: [] };
  let touched = pupil ? [pupil] : pupilsTouchedBy(game, command);
  for (const each of touched) stopClock(game, each);
  if (pupil) carryOutFor(change, pupil, command);
  else carryOut(change, command, touched);

  if (isFinished(change)) {
    changePhase(change, 'end');
    touched = game.pupils.filter((each) => !each.isRemoved || each === pupil);
  }
  for (const each of touched) {
    if (game.phase !== 'lobby' && each.steps.length === 0) ask(game, each, 'climb');
    runClock(game, each);
  }
  return { events: change.events, touched };
}

/** Applies a stretch of the game's log. `onEvents` hears its feed. */
export function playOn(
  game: Game,
  log: Iterable<Entry>,
  onEvents?: (events: readonly Event[]) => void,
): Game {
  for (const entry of log) {
    const applied = apply(game, entry);
    if (applied.refusal !== undefined)
      throw new RangeError(`The log holds a "${entry[1].type}" that the rules refuse: ${applied.refusal}`);
    onEvents?.(applied.events);
  }
  return game;
}
