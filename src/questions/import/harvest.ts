// What every format's reader fills in: good rows are kept, and the others are named.
import { createHash } from 'node:crypto';
import { Refusal } from '../../core/refusal.ts';
import * as say from '../../messages/compiled/codes/import.ts';
import type { Coded } from '../../messages/format.ts';
import type { Column } from '../columns.ts';
import type { Doubt, Found, Loss, Settings } from '../findings.ts';
import { QUIZ_LIMITS } from '../limits.ts';
import { pictureType } from '../pictures.ts';
import type { Question } from '../question.ts';
import { type Draft, faultIn, hasOptions, quoted, TRUE_FALSE, tidyQuestion, tidyText } from '../validity.ts';

type Said = Coded | string;

const coded = (said: Said): Coded => (typeof said === 'string' ? { code: '', values: {}, text: said } : said);

type Sentence = (file: { name: string }) => Coded;

/** Why a whole file cannot be read. A reader does not know the file's name, so it is filled in later. */
export class Unreadable extends Refusal {
  readonly sentence: Sentence;

  constructor(cause: Sentence | string) {
    const sentence: Sentence =
      typeof cause === 'string' ? ({ name }) => say.unreadable({ name, cause }) : cause;
    super(sentence({ name: 'The file' }));
    this.sentence = sentence;
  }
}

export interface Harvest {
  readonly found: Found[];
  readonly losses: Loss[];
  /** By their sheet and text. */
  readonly remarks: Map<string, { message: Coded; rows: number[]; sheet?: string }>;
  readonly doubts: Doubt[];
  readonly pictures: Map<string, Uint8Array>;
  /** Of the first table that was read. */
  columns?: readonly Column[];
  /** The one being read, in a workbook where several are. */
  sheet?: string;
}

/** A question, or the reason why a row holds none. */
export type Attempt = Draft | Said;

const SUSPICIOUS_RUN = 3;

const CONTROL = /[^\P{Cc}\s]/u;

export const emptyHarvest = (): Harvest => ({
  found: [],
  losses: [],
  remarks: new Map(),
  doubts: [],
  pictures: new Map(),
});

const inSheet = ({ sheet }: Harvest) => (sheet === undefined ? {} : { sheet });

/** A warning about a row, or else about the file. */
export function remark(harvest: Harvest, said: Said, row?: number): void {
  const message = coded(said);
  const key = `${harvest.sheet}\n${message.text}`;
  const entry = harvest.remarks.get(key) ?? { message, rows: [], ...inSheet(harvest) };
  if (row !== undefined && entry.rows.at(-1) !== row) entry.rows.push(row);
  harvest.remarks.set(key, entry);
}

/** Returns the id of the reading to use: the teacher's pick, or else the first. */
export function doubt(
  harvest: Harvest,
  settings: Settings,
  about: { name: string; text: Said; readings: readonly { id: string; label: Said }[] },
): string {
  const name = harvest.sheet === undefined ? about.name : `${about.name}:${harvest.sheet}`;
  const readings = about.readings.map(({ id, label }) => ({ id, label: coded(label) }));
  const picked = readings.find(({ id }) => id === settings.readings?.[name]);
  const chosen = (picked ?? readings[0])?.id ?? '';
  if (!harvest.doubts.some((earlier) => earlier.name === name))
    harvest.doubts.push({
      name,
      message: coded(about.text),
      readings,
      chosen,
      isSettled: !!picked,
      ...inSheet(harvest),
    });
  return chosen;
}

function faultInPicture(bytes: Uint8Array): Coded | undefined {
  const most = QUIZ_LIMITS.pictureBytes;
  if (bytes.length > most) return say.pictureTooLarge({ megabytes: most / 1e6 });
  return pictureType(bytes) ? undefined : say.pictureUnknown;
}

/** Returns the id for a question's `picture`, or says why it was left out. */
export function keepPicture(
  harvest: Harvest,
  row: number,
  bytes: Uint8Array | undefined,
  name?: string,
): string | undefined {
  const fault = bytes && faultInPicture(bytes);
  if (!bytes || fault) {
    remark(harvest, fault ?? say.pictureMissing, row);
    return undefined;
  }
  const id = name ?? createHash('sha256').update(bytes).digest('hex').slice(0, 32);
  harvest.pictures.set(id, bytes);
  return id;
}

const lacksOnlyKey = (question: Question) =>
  question.correct.length === 0 &&
  question.kind !== 'ordering' &&
  !faultIn({ ...question, correct: [question.options[0] ?? '0'] });

function lose(harvest: Harvest, row: number, reason: Coded, isKept = false): void {
  const { losses } = harvest;
  const most = QUIZ_LIMITS.questions;
  const [first = { row, reason }] = losses;
  if (losses.push({ row, reason, isKept, ...inSheet(harvest) }) > most)
    throw new Unreadable(({ name }) =>
      say.tooManySkipped({ name, most, row: first.row, reason: first.reason }),
    );
}

/** A draft with an empty `correct` is kept for the teacher to give it a key. `whyKeyless` may say why it has none. */
export function take(harvest: Harvest, row: number, attempt: Attempt, whyKeyless?: Said): void {
  if (typeof attempt === 'string' || 'code' in attempt) {
    lose(harvest, row, coded(attempt));
    return;
  }
  const question = tidyQuestion(attempt);
  const fault = faultIn(question);
  const isKeyless = fault !== undefined && lacksOnlyKey(question);
  if (fault && !isKeyless) {
    lose(harvest, row, fault);
    return;
  }
  const most = QUIZ_LIMITS.questions;
  if (harvest.found.push({ row, question, ...inSheet(harvest) }) > most)
    throw new Unreadable(({ name }) => say.tooManyQuestions({ name, most }));
  if (fault) {
    lose(harvest, row, coded(whyKeyless ?? fault), true);
    remark(harvest, say.needsKey, row);
  }
  if (CONTROL.test(attempt.text)) remark(harvest, say.controlCharacters, row);
  const mayRepeat = question.kind === 'matching' || !hasOptions(question.kind);
  if (!mayRepeat && question.options.length < attempt.options.filter(tidyText).length)
    remark(harvest, say.optionTwice, row);
}

export const lackedKind = (name: string) => say.lackedKind({ kind: quoted(name) });

export const trueOrFalse = (isTrue: boolean) =>
  ({ kind: 'trueFalse', options: TRUE_FALSE, correct: [TRUE_FALSE[isTrue ? 0 : 1]] }) as const;

/** A choice, unless it is between true and false. */
export function choiceOf(options: readonly string[], correct: readonly string[]): Omit<Draft, 'text'> {
  const folded = (texts: readonly string[]) => texts.filter(Boolean).map((text) => text.trim().toLowerCase());
  const isTrueFalse = folded(options).sort().join('\n') === 'false\ntrue' && folded(correct).length === 1;
  return isTrueFalse ? trueOrFalse(folded(correct)[0] === 'true') : { kind: 'choice', options, correct };
}

/** For formats in which the author says where the right option is, and may have forgotten to. */
export function remarkOnSameKey(harvest: Harvest): void {
  const places = harvest.found
    .filter(
      ({ question, sheet }) =>
        sheet === harvest.sheet && question.kind === 'choice' && question.correct.length > 0,
    )
    .map(({ question: { options, correct } }) =>
      correct.map((key) => options.indexOf(key) + 1).join(' and '),
    );
  if (places.length >= SUSPICIOUS_RUN && new Set(places).size === 1)
    remark(harvest, say.sameKey({ place: places[0] ?? '' }));
}
