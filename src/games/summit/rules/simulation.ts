// A model class, played through the real rules. It says how long a game is, not how it feels.

import { apply } from '../../../classroom/rules/apply.ts';
import type { Command, Intent } from '../../../classroom/rules/commands.ts';
import { type Lesson, newLesson, type Pupil, type Step } from '../../../classroom/rules/lesson.ts';
import { placeOf } from '../../../classroom/rules/standings.ts';
import { at } from '../../../core/lists.ts';
import { sum } from '../../../core/numbers.ts';
import { chance, nextFloat, type Random, seededRandom } from '../../../core/random.ts';
import type { Question } from '../../../questions/question.ts';
import type { Options } from './options.ts';
import type { Summit } from './state.ts';
import { SUMMIT } from './summit.ts';

export interface ModelClass {
  readonly options: Options;
  readonly pupils: number;
  readonly questions: number;
  /** The weakest and the strongest pupil's chance of being right; the rest are spread evenly between. */
  readonly accuracy: readonly [number, number];
}

/** A way to cheat the rope, which the middle pupil tries: missing the first few on purpose, or guessing at once. */
export type Tactic = 'honest' | 'sandbag' | 'guess';

const SANDBAGGED = 8;
const GUESS = { chance: 0.25, ms: 1000 };

export const USUAL_CLASS: Omit<ModelClass, 'options'> = { pupils: 24, questions: 20, accuracy: [0.5, 0.95] };

/** The model's time for a question, and for any other screen. */
export const MODEL_SECONDS = { question: { least: 6, most: 18 }, screen: 3 };

/** A class that cannot finish is stopped here. */
const LONGEST_GAME_MS = 4 * 60 * 60_000;
const HALFWAY_TILE = 50;

const QUESTION: Question = { kind: 'trueFalse', text: '', options: ['right', 'wrong'], correct: ['right'] };

function modelIntent(pupil: Pupil<Summit>, step: Step<Summit>, isRight: boolean): Intent<Summit> {
  if (step.kind === 'question') return { do: 'answer', picks: [isRight ? 0 : 1] };
  if (step.kind === 'shield') return { do: 'shield', use: true };
  if (step.kind === 'fork')
    return { do: 'fork', choice: pupil.player.compass === 'held' ? 'compass' : 'left' };
  if (step.kind === 'quest') return { do: 'quest', quest: 'hermit' };
  return step.kind === 'tunnel' ? { do: 'tunnel', enter: true } : { do: 'continue' };
}

function nextMoveAt({ steps: [step] }: Pupil<Summit>, now: number, random: Random, isHasty = false): number {
  const { question, screen } = MODEL_SECONDS;
  if (isHasty) return Math.max(now + GUESS.ms, step?.kind === 'feedback' ? step.restUntil : 0);
  if (step?.kind === 'question')
    return now + 1000 * (question.least + nextFloat(random) * (question.most - question.least));
  return Math.max(now + 1000 * screen, step?.kind === 'feedback' ? step.restUntil : 0);
}

interface ModelGame {
  readonly lesson: Lesson<Summit>;
  /** By pupil: the questions answered on reaching the summit. */
  readonly questionsToTop: ReadonlyMap<Pupil, number>;
  /** The last third of the class when the leader passed halfway. */
  readonly trailing: readonly Pupil[];
}

/** A game that only the host would end is played until everyone is at the top. */
function playModelGame(
  { options, pupils, questions, accuracy: [least, most] }: ModelClass,
  seed: string,
  tactic: Tactic = 'honest',
): ModelGame {
  const ending = options.ending === 'host' ? 'everyone' : options.ending;
  const lesson = newLesson(SUMMIT, {
    seed,
    title: '',
    questions: Array(questions).fill(QUESTION),
    options: { ...options, ending, timeLimits: false },
  });
  const random = seededRandom('summit/model', seed);
  const send = (time: number, command: Command) => apply(lesson, [time, command]);
  for (let id = 0; id < pupils; id++) send(0, { type: 'join', name: String(id), seat: '' });
  send(0, { type: 'start' });

  const due = lesson.pupils.map((pupil) => nextMoveAt(pupil, 0, random));
  const questionsToTop = new Map<Pupil, number>();
  let trailing: Pupil[] | undefined;
  while (lesson.phase === 'climbing' && lesson.now < LONGEST_GAME_MS) {
    const now = Math.min(...due);
    const pupil = at(lesson.pupils, due.indexOf(now));
    const own = pupil.id === pupils >> 1 ? tactic : 'honest';
    const isThrown = own === 'sandbag' && pupil.totals.asked < SANDBAGGED;
    const skill = least + ((most - least) * (pupil.id + 0.5)) / pupils;
    const isRight = chance(random, own === 'guess' ? GUESS.chance : skill) && !isThrown;
    send(now, {
      type: 'intent',
      pupil: pupil.id,
      turn: pupil.turn,
      intent: modelIntent(pupil, at(pupil.steps, 0), isRight),
    });
    due[pupil.id] = nextMoveAt(pupil, now, random, own === 'guess' || isThrown);
    if (pupil.arrival !== null && !questionsToTop.has(pupil)) questionsToTop.set(pupil, pupil.totals.asked);
    if (pupil.player.tile >= HALFWAY_TILE)
      trailing ??= lesson.pupils.filter((other) => placeOf(lesson, other) > (2 * pupils) / 3);
  }
  return { lesson, questionsToTop, trailing: trailing ?? [] };
}

export interface Forecast {
  readonly games: number;
  readonly minutes: { readonly median: number; readonly least: number; readonly most: number };
  /** Medians. Null if nobody got there. */
  readonly questionsForFirst: number | null;
  readonly questionsForFinishers: number | null;
  /** The share of trailing pupils who ended in the upper half. */
  readonly caughtUp: number | null;
  /** The median last tile of the third who are right least often, and the mean place of the best third. */
  readonly weakestThirdTile: number | null;
  readonly strongestThirdPlace: number;
}

const median = (values: readonly number[]) =>
  values.toSorted((left, right) => left - right)[values.length >> 1] ?? null;

export function forecast(modelClass: ModelClass, seeds: Iterable<string>): Forecast {
  const [minutes, firsts, finishers, caught]: [number[], number[], number[], boolean[]] = [[], [], [], []];
  const [weakTiles, strongPlaces]: [number[], number[]] = [[], []];
  const third = Math.ceil(modelClass.pupils / 3);
  for (const seed of seeds) {
    const { lesson, questionsToTop, trailing } = playModelGame(modelClass, seed);
    const counts = [...questionsToTop.values()];
    minutes.push(lesson.playedMs / 60_000);
    weakTiles.push(...lesson.pupils.slice(0, third).map(({ player }) => player.tile));
    strongPlaces.push(...lesson.pupils.slice(-third).map((pupil) => placeOf(lesson, pupil)));
    firsts.push(...counts.slice(0, 1));
    finishers.push(...counts);
    caught.push(...trailing.map((pupil) => placeOf(lesson, pupil) <= modelClass.pupils / 2));
  }
  return {
    games: minutes.length,
    minutes: { median: median(minutes) ?? 0, least: Math.min(...minutes), most: Math.max(...minutes) },
    questionsForFirst: median(firsts),
    questionsForFinishers: median(finishers),
    caughtUp: caught.length > 0 ? caught.filter(Boolean).length / caught.length : null,
    weakestThirdTile: median(weakTiles),
    strongestThirdPlace: sum(strongPlaces) / strongPlaces.length,
  };
}

/** On average, over playing honestly. */
export function placesGained(modelClass: ModelClass, tactic: Tactic, seeds: readonly string[]): number {
  const placeWith = (own: Tactic, seed: string) => {
    const { lesson } = playModelGame(modelClass, seed, own);
    return placeOf(lesson, at(lesson.pupils, modelClass.pupils >> 1));
  };
  return sum(seeds.map((seed) => placeWith('honest', seed) - placeWith(tactic, seed))) / seeds.length;
}
