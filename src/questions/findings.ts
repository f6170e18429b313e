// What reading a file finds, and what the library tells the host's page.
import { Refusal } from '../core/refusal.ts';
import { names as FORMAT_NAMES } from '../messages/compiled/formats.ts';
import type { Coded } from '../messages/format.ts';
import type { Column, Role } from './columns.ts';
import type { Pictures } from './pictures.ts';
import type { Question, QuestionSet } from './question.ts';

export type Format = keyof typeof FORMAT_NAMES;

export interface Findings {
  readonly format: Format;
  /** `row` counts from 1: a sheet's rows, a text's lines, or the questions of a JSON file. */
  readonly skipped: readonly { readonly row: number; readonly reason: string }[];
  readonly warnings: readonly string[];
}

/** What the teacher has said about how to read a file. */
export interface Settings {
  readonly separator?: string | undefined;
  /** A label from the Encoding Standard. A byte-order mark overrules it. */
  readonly encoding?: string | undefined;
  /** The role of each column, from the left. */
  readonly columns?: readonly Role[] | undefined;
  /** The readings that they picked, by the name of each doubt. */
  readonly readings?: Readonly<Record<string, string>> | undefined;
}

interface InSheet {
  /** Only where several sheets of a workbook were read. */
  readonly sheet?: string;
}

/** Part of a file that can be read in several ways. */
export interface Doubt extends InSheet {
  readonly name: string;
  readonly message: Coded;
  readonly readings: readonly { readonly id: string; readonly label: Coded }[];
  /** The id of the one that was used. */
  readonly chosen: string;
  /** Whether the teacher chose it. */
  readonly isSettled: boolean;
}

/** A question, and where it was found. It has no key yet if `correct` is empty. */
export interface Found extends InSheet {
  readonly row: number;
  readonly question: Question;
}

export interface Loss extends InSheet {
  readonly row: number;
  readonly reason: Coded;
  /** Its question is among those found, and lacks only a key. */
  readonly isKept: boolean;
}

export interface Remark extends InSheet {
  readonly message: Coded;
  /** None, if it is about the file. */
  readonly rows: readonly number[];
}

/** All that the preview shows. `Findings` says the same in English sentences. */
export interface Details {
  readonly found: readonly Found[];
  readonly losses: readonly Loss[];
  readonly remarks: readonly Remark[];
  readonly doubts: readonly Doubt[];
  /** Of a sheet. */
  readonly columns?: readonly Column[] | undefined;
}

export interface QuizFile extends Settings {
  /** Only for messages and the title: the format is told from the bytes. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface Reading extends Findings, QuestionSet {
  readonly details: Details;
  readonly pictures: Pictures;
}

/** The setting that may make a refused file readable. */
export type Need =
  | { readonly setting: 'encoding' }
  | { readonly setting: 'separator'; readonly guess: string }
  | { readonly setting: 'columns'; readonly columns: readonly Column[] };

export class SettingNeeded extends Refusal {
  readonly need: Need;

  constructor(sentence: Coded | string, need: Need) {
    super(sentence);
    this.need = need;
  }
}

/** A file as it would be stored, with its pictures in Base64, or why it cannot be read. */
export type Preview =
  | (Details & { readonly format: Format; readonly title: string; readonly pictures: Record<string, string> })
  | { readonly refusal: Coded | string; readonly need?: Need };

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
  /** Of a teacher's own: whether the others may use it. */
  readonly isOffered?: boolean;
  /** Another teacher offers it, and only they can change it. */
  readonly isColleagues?: boolean;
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
