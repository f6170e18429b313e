// What every format's reader fills in: good rows are kept, and the others are named.
import { createHash } from 'node:crypto';
import { Refusal } from '../../core/refusal.ts';
import { capitalised } from '../../core/text.ts';
import type { Doubt, Findings, Found, Settings } from '../findings.ts';
import { grouped, QUIZ_LIMITS } from '../limits.ts';
import { faultInPicture } from '../pictures.ts';
import type { Question } from '../question.ts';
import { type Draft, faultIn, hasOptions, quoted, TRUE_FALSE, tidyQuestion, tidyText } from '../validity.ts';

/** Why a whole file cannot be read. It completes a sentence that begins with the file's name. */
export class Unreadable extends Refusal {}

export interface Harvest {
  readonly questions: Question[];
  readonly found: Found[];
  readonly doubts: Doubt[];
  readonly pictures: Map<string, Uint8Array>;
  readonly skipped: Findings['skipped'][number][];
  /** The rows that each remark is about; none, if it is about the file. */
  readonly remarks: Map<string, number[]>;
}

/** A question, or the reason why a row holds none. */
export type Attempt = Draft | string;

const ROWS_NAMED = 8;
const SUSPICIOUS_RUN = 3;

export const emptyHarvest = (): Harvest => ({
  questions: [],
  found: [],
  doubts: [],
  pictures: new Map(),
  skipped: [],
  remarks: new Map(),
});

export function remark({ remarks }: Harvest, text: string, row?: number): void {
  const rows = remarks.get(text) ?? [];
  if (row !== undefined && rows.at(-1) !== row) rows.push(row);
  remarks.set(text, rows);
}

/** Returns the reading to use: the teacher's pick, or else the first, with a warning. */
export function doubt(harvest: Harvest, settings: Settings, about: Omit<Doubt, 'chosen'>): string {
  const picked = about.readings.find(({ id }) => id === settings.readings?.[about.name]);
  const chosen = (picked ?? about.readings[0])?.id ?? '';
  harvest.doubts.push({ ...about, chosen });
  if (!picked) remark(harvest, about.text);
  return chosen;
}

/** Returns the id for a question's `picture`, or says why it was left out. */
export function keepPicture(
  harvest: Harvest,
  row: number,
  bytes: Uint8Array | undefined,
  name?: string,
): string | undefined {
  const fault = bytes ? faultInPicture(bytes) : 'is not in the file';
  if (!bytes || fault) {
    remark(harvest, `the picture ${fault}, so it was left out`, row);
    return undefined;
  }
  const id = name ?? createHash('sha256').update(bytes).digest('hex').slice(0, 32);
  harvest.pictures.set(id, bytes);
  return id;
}

/** Whether a key is all that it needs. */
const lacksOnlyKey = (question: Question) =>
  question.correct.length === 0 && !faultIn({ ...question, correct: [question.options[0] ?? '0'] });

/** A draft with an empty `correct` is kept for the teacher to give it a key. */
export function take(harvest: Harvest, row: number, attempt: Attempt): void {
  const { questions, skipped } = harvest;
  if (typeof attempt === 'string') skipped.push({ row, reason: attempt });
  else {
    const question = tidyQuestion(attempt);
    const reason = faultIn(question)?.text;
    if (reason) skipped.push({ row, reason });
    else questions.push(question);
    if (!reason || lacksOnlyKey(question)) harvest.found.push({ row, question });
    if (
      !reason &&
      hasOptions(question.kind) &&
      question.options.length < attempt.options.filter(tidyText).length
    )
      remark(harvest, 'an option is given twice, and will be shown once', row);
  }
  const most = QUIZ_LIMITS.questions;
  if (questions.length > most)
    throw new Unreadable(`has more than the ${grouped(most)} questions that a set may have, so split it`);
  if (skipped.length > most) {
    const first = `row ${skipped[0]?.row}: ${skipped[0]?.reason}`;
    throw new Unreadable(`has more than ${grouped(most)} rows that cannot be used (${first})`);
  }
}

export const lackedKind = (name: string) => `Summit has no ${quoted(name)} questions`;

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
  const places = harvest.questions
    .filter(({ kind }) => kind === 'choice')
    .map(({ options, correct }) => correct.map((key) => options.indexOf(key) + 1).join(' and '));
  if (places.length < SUSPICIOUS_RUN || new Set(places).size > 1) return;
  remark(
    harvest,
    `every right answer is option ${places[0]}: pupils see the options shuffled, but check that the keys were filled in`,
  );
}

export function warningsOf({ remarks }: Harvest): string[] {
  return [...remarks].map(([text, rows]) => {
    if (rows.length === 0) return `${capitalised(text)}.`;
    const more = rows.length > ROWS_NAMED ? ` and ${grouped(rows.length - ROWS_NAMED)} more` : '';
    return `${rows.length === 1 ? 'Row' : 'Rows'} ${rows.slice(0, ROWS_NAMED).join(', ')}${more}: ${text}.`;
  });
}
