import { answer } from '../../../classroom/rules/answering.ts';
import type { Intent } from '../../../classroom/rules/commands.ts';
import { announce, type Change } from '../../../classroom/rules/feed.ts';
import {
  type Game,
  type Pupil,
  type QuestionStep,
  readerOf,
  type Step,
} from '../../../classroom/rules/lesson.ts';
import { at } from '../../../core/lists.ts';
import * as say from '../../../messages/compiled/codes/lesson.ts';
import type { Coded } from '../../../messages/format.ts';
import { isArranged, type Response } from '../../../questions/question.ts';
import { chooseShield } from './avalanche.ts';
import { ask } from './climbing.ts';
import { chooseFork, endQuest, startQuest } from './fork.ts';
import { isSolved, movableTiles, slide } from './puzzle.ts';

const NO_COMPASS = 'That needs the Map & Compass.';

const STEPS_FOR: Readonly<Record<Intent['do'], readonly Step['kind'][]>> = {
  answer: ['question'],
  continue: ['feedback', 'story'],
  shield: ['shield'],
  fork: ['fork'],
  quest: ['quest'],
  slide: ['puzzle'],
  giveUp: ['puzzle'],
  tunnel: ['tunnel'],
};

type Answer = Extract<Intent, { do: 'answer' }>;

function responseTo(
  game: Game,
  { question, options }: QuestionStep,
  { picks = [], typed = '' }: Answer,
): Response {
  if (isArranged(at(game.questions, question).kind)) return picks.flatMap((place) => options[place] ?? []);
  return options.length === 0 ? [typed] : options.filter((_, place) => picks.includes(place));
}

function faultInAnswer(game: Game, step: QuestionStep, intent: Answer): string | undefined {
  const { kind, correct } = at(game.questions, step.question);
  const response = responseTo(game, step, intent);
  const typed = response[0]?.trim() ?? '';
  if (kind === 'typed') return typed ? undefined : 'Type an answer first.';
  if (kind === 'number')
    return readerOf(game).numberReadings(typed).length > 0 ? undefined : 'Type a number, such as 12 or 0.5.';
  if (response.length !== intent.picks?.length) return 'That answer names no option.';
  const placed = kind === 'ordering' ? new Set(response).size : response.length;
  if (isArranged(kind))
    return placed === correct.length && placed === response.length ? undefined : 'Place every item first.';
  if (kind === 'multiple') return response.length > 0 ? undefined : 'Tick at least one option.';
  return response.length === 1 ? undefined : 'Choose one option.';
}

/** Why the pupil may not do this at `now`, if there is a reason. */
export function faultInIntent(
  game: Game,
  pupil: Pupil,
  turn: number,
  intent: Intent,
  now: number,
): Coded | string | undefined {
  const [step] = pupil.steps;
  if (game.phase === 'paused') return say.paused;
  if (game.phase !== 'climbing' || turn !== pupil.turn || !step || !STEPS_FOR[intent.do].includes(step.kind))
    return say.outOfTurn;
  if (step.kind === 'question' && intent.do === 'answer') return faultInAnswer(game, step, intent);
  if (step.kind === 'feedback' && now < step.restUntil) return 'Catch your breath first.';
  if (step.kind === 'puzzle' && intent.do === 'slide' && !movableTiles(step.tiles).includes(intent.tile)) {
    return 'Only a tile next to the gap can slide.';
  }
  const needsCompass =
    (intent.do === 'fork' && intent.choice === 'compass') ||
    (intent.do === 'quest' && intent.quest === 'puzzle');
  return needsCompass && pupil.compass !== 'held' ? NO_COMPASS : undefined;
}

/** Carries out an intent that has no fault. */
export function act(change: Change, pupil: Pupil, intent: Intent): void {
  const step = at(pupil.steps, 0);
  if (step.kind === 'question' && intent.do === 'answer') {
    answer(
      change,
      pupil,
      step,
      step.leftMs > 0 || !change.game.options.timeLimits ? responseTo(change.game, step, intent) : null,
    );
    return;
  }
  if (step.kind === 'puzzle' && intent.do === 'slide') {
    step.tiles = slide(step.tiles, intent.tile);
    if (!isSolved(step.tiles)) return;
  }
  pupil.steps.shift();
  choose(change, pupil, step, intent);
  // What a choice led to is told before the next thing to do.
  const isTold = intent.do !== 'quest' && intent.do !== 'tunnel' && change.events.length > 0;
  if (isTold) pupil.steps.unshift({ kind: 'story', events: [...change.events] });
}

function choose(change: Change, pupil: Pupil, step: Step, intent: Intent): void {
  if (step.kind === 'shield' && intent.do === 'shield') chooseShield(change, pupil, step, intent.use);
  if (step.kind === 'puzzle') endQuest(change, pupil, 'puzzle', intent.do === 'slide');
  if (intent.do === 'fork') chooseFork(change, pupil, intent.choice);
  if (intent.do === 'quest') startQuest(change, pupil, intent.quest);
  if (intent.do === 'tunnel' && intent.enter) ask(change.game, pupil, 'tunnel');
  if (intent.do === 'tunnel' && !intent.enter) announce(change, { type: 'tunnelDeclined', pupil: pupil.id });
}
