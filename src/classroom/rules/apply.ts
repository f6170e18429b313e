// The one way that a lesson changes. The same setup and log always give the same lesson.

import { sameData } from '../../core/hash.ts';
import * as say from '../../messages/compiled/codes/lesson.ts';
import type { Coded } from '../../messages/format.ts';
import { Change, PHASE_CHANGES } from './change.ts';
import { lessonTimeLeft, playingTime, refund, runClock, setTimeFactor } from './clock.ts';
import type { Entry, LessonCommand } from './commands.ts';
import type { Event, Game, Plan } from './game.ts';
import { planIntent, planTimeUp } from './intents.ts';
import type { Lesson, Pupil } from './lesson.ts';
import { faultInLessonOptions, isWholeIn, type LessonOptions, TIME_FACTORS } from './options.ts';
import { PACES } from './pace.ts';
import { planDiscussion, planPollMove, planVote } from './poll.ts';
import { dealTeams, planJoin, planProxies, planTie, remove, rename } from './roster.ts';

export type Applied =
  /** Nothing has changed, and nothing is to be logged. */
  | { readonly refusal: Coded }
  /** `touched` are the pupils whose screens may differ. */
  | { readonly refusal?: undefined; readonly events: readonly Event[]; readonly touched: readonly Pupil[] };

export const faultInOptions = (game: Game, options: LessonOptions): Coded | undefined =>
  game.options.faultIn(options) ?? faultInLessonOptions(options);

function changeOptions(change: Change, options: LessonOptions): void {
  const { lesson } = change;
  const changed = (Object.keys(options) as (keyof LessonOptions)[])
    .filter((key) => !sameData(options[key], lesson.options[key]))
    .sort();
  change.touchAll();
  if (changed.length === 0) return;
  lesson.options = options;
  change.hasNewEnding = changed.includes('ending');
  if (changed.includes('teams')) dealTeams(lesson);
  lesson.game.options.changed?.(change);
  change.announce({ type: 'optionsChanged', changed });
}

function planForPupil(change: Change, pupil: Pupil, command: LessonCommand): Plan {
  switch (command.type) {
    case 'intent':
      return planIntent(change, pupil, command);
    case 'timeUp':
      return planTimeUp(change, pupil);
    case 'rename':
      return () => rename(change, pupil, command.name);
    case 'remove':
      return () => remove(change, pupil);
    case 'team':
      if (!isWholeIn(command.team, 0, change.options.teams - 1)) return say.noSuchTeam;
      return () => Object.assign(pupil, { team: command.team });
    case 'time':
      if (!TIME_FACTORS.some((factor) => factor === command.timeFactor)) return say.unknownCommand;
      return () => setTimeFactor(change.lesson, pupil, command.timeFactor);
    case 'vote':
      return pupil.isProxy ? planVote(change, pupil, command.answer) : say.outOfTurn;
    case 'tie':
      return planTie(change, pupil, command.member);
    case 'offerSeat':
      return () => Object.assign(pupil, { handBack: command.handBack });
    case 'reseat':
      return () => {
        Object.assign(pupil, { seat: command.seat, handBack: null });
        change.announce({ type: 'handedBack', pupil: pupil.id });
      };
    case 'connection':
      return () => {
        pupil.isConnected = command.isConnected;
        refund(pupil, command.refundMs ?? 0);
      };
    default:
      return planForClass(change, command);
  }
}

function planForClass(change: Change, command: LessonCommand): Plan {
  const { lesson } = change;
  switch (command.type) {
    case 'start':
    case 'pause':
    case 'resume':
    case 'end':
      if (!PHASE_CHANGES[command.type].from.some((phase) => phase === lesson.phase))
        return say.cannot[command.type];
      return () => {
        PACES[lesson.pace].before?.(change, command.type);
        change.setPhase(command.type);
      };
    case 'discuss':
      return planDiscussion(change);
    case 'poll':
      return planPollMove(change, command.go);
    case 'addTeams':
      return planProxies(change, command.names);
    case 'due':
      if (lesson.pace !== 'homework') return say.unknownCommand;
      return () => {
        lesson.dueAt = command.dueAt;
        change.touchAll();
        if (lesson.phase === 'ended') change.setPhase('resume');
      };
    case 'sequel':
      return () => {
        lesson.sequel = command.code;
        change.touchAll();
      };
    case 'join':
      return planJoin(change, command);
    case 'options': {
      const options = {
        ...lesson.options,
        ...command.options,
        ...PACES[lesson.pace].fixed,
        ...lesson.game.options.byPace?.[lesson.pace],
      };
      return faultInOptions(lesson.game, options) ?? (() => changeOptions(change, options));
    }
    case 'timeUp':
      return change.isRunning && lessonTimeLeft(lesson, change.now) === 0
        ? () => change.touchAll()
        : say.stillTime;
    case 'lock':
      return () => {
        lesson.isLocked = command.isLocked;
        change.announce({ type: command.isLocked ? 'locked' : 'unlocked' });
      };
    case 'restart':
      return () => {
        change.touchAll();
        for (const pupil of change.touched) pupil.isConnected = false;
      };
    default:
      return lesson.game.command?.(change, command) ?? say.unknownCommand;
  }
}

export function apply(lesson: Lesson, [time, sent]: Entry): Applied {
  // A command of the game's own matches no case, and so goes to the game.
  const command = sent as LessonCommand;
  const id = 'pupil' in command ? command.pupil : undefined;
  const pupil = id === undefined ? undefined : lesson.pupils[id];
  if (id !== undefined && (!pupil || pupil.isRemoved)) return { refusal: say.noSuchPupil };
  const change = new Change(lesson, time);
  const plan = pupil ? planForPupil(change, pupil, command) : planForClass(change, command);
  if (typeof plan !== 'function') return { refusal: plan };

  if ('requestId' in command && command.requestId) lesson.requestIds.add(command.requestId);
  lesson.playedMs = playingTime(lesson, change.now);
  lesson.now = change.now;
  if (pupil) change.touch(pupil);
  plan();

  const pace = PACES[lesson.pace];
  if (pace.isOver?.(change)) change.setPhase('end');
  // Questions are dealt in the order of joining, whatever the order in which pupils were touched.
  const touched = [...change.touched].sort((left, right) => left.id - right.id);
  for (const each of touched) {
    pace.deal?.(change, each);
    runClock(lesson, each);
  }
  return { events: change.events, touched };
}

/** Applies a stretch of the lesson's log. `onEvents` hears its feed. */
export function playOn(
  lesson: Lesson,
  log: Iterable<Entry>,
  onEvents?: (events: readonly Event[]) => void,
): Lesson {
  for (const entry of log) {
    const applied = apply(lesson, entry);
    if (applied.refusal)
      throw new RangeError(
        `The log holds a "${entry[1].type}" that the rules refuse: ${applied.refusal.text}`,
      );
    onEvents?.(applied.events);
  }
  return lesson;
}
