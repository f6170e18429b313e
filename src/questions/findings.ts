// What reading a file finds, and what the library tells the host's page.
import { Refusal } from '../core/refusal.ts';
import type { Pictures } from './pictures.ts';
import type { Question, QuestionSet } from './question.ts';

export const FORMAT_NAMES = {
  kahoot: 'a Kahoot sheet',
  blooket: 'a Blooket sheet',
  gimkit: 'a Gimkit sheet',
  quizizz: 'a Quizizz sheet',
  sheet: 'a spreadsheet',
  quizlet: 'Quizlet cards',
  gift: 'Moodle GIFT',
  aiken: 'Aiken',
  opentdb: 'Open Trivia DB',
  gauntlet: 'a Gauntlet set',
} as const;

export type Format = keyof typeof FORMAT_NAMES;

export interface Findings {
  readonly format: Format;
  /** `row` counts from 1: a sheet's rows, a text's lines, or the questions of a JSON file. */
  readonly skipped: readonly { readonly row: number; readonly reason: string }[];
  readonly warnings: readonly string[];
}

export interface QuizFile {
  /** Only for messages and the title: the format is told from the bytes. */
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly separator?: string | undefined;
}

export interface Reading extends Findings, QuestionSet {
  readonly pictures: Pictures;
}

/** The file may be cards, if only we knew what stands between a term and its definition. */
export class SeparatorNeeded extends Refusal {
  /** Empty when there is none. */
  readonly guess: string;

  constructor(sentence: string, guess: string) {
    super(sentence);
    this.guess = guess;
  }
}

export function whyEmpty(name: string, { format, skipped: [first] }: Findings): string {
  const start = `${name} was read as ${FORMAT_NAMES[format]}, but`;
  return first
    ? `${start} none of its questions can be used (row ${first.row}: ${first.reason}).`
    : `${start} it has no questions in it.`;
}

export interface SetSummary {
  readonly id: string;
  readonly title: string;
  readonly count: number;
  /** Comes with the game, was written by a language model, and cannot be changed. */
  readonly isStarter: boolean;
}

export interface StoredSet {
  readonly title: string;
  readonly questions: readonly Question[];
  /** Goes up with each save, so that an editor in one tab cannot overwrite another's work. Starters have none. */
  readonly revision?: number;
}

/** `refusal` says why there is no new set. */
export type ImportOutcome =
  | { readonly set: SetSummary; readonly findings: Findings }
  | { readonly refusal: string; readonly findings?: Findings; readonly separatorGuess?: string };
