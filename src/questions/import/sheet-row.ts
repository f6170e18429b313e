// One row of a sheet, as a question.
import type { Format } from '../findings.ts';
import { numberReadings } from '../marking.ts';
import type { QuestionKind } from '../question.ts';
import { type Draft, isPlainNumber, quoted } from '../validity.ts';
import { choiceOf, lackedKind, trueOrFalse } from './harvest.ts';
import { type KeyStyle, readKey, settleKey } from './keys.ts';

export interface SheetRow {
  readonly kind: string;
  readonly key: string;
  /** With an empty text for each empty cell. */
  readonly options: readonly string[];
  readonly wrong: readonly string[];
  readonly tolerance: string;
}

export interface Conventions {
  readonly format: Format;
  readonly keyStyles: ReadonlySet<KeyStyle>;
  /** Spreadsheets put semicolons between cells where the comma is the decimal mark. */
  readonly hasDecimalComma: boolean;
}

type Answers = Omit<Draft, 'text'> | string;

/** Matched against the name's letters alone. */
const KIND_NAMES: readonly (readonly [QuestionKind, RegExp])[] = [
  ['choice', /^((multiple|multi|single)?choice|single|mcq?|quiz)$/],
  ['multiple', /^(multiple|checkbox(es)?|multi(ple)?(select|answers?|response)|msq|tickall)$/],
  ['trueFalse', /^(true(or)?false|tf|boolean)$/],
  ['typed', /^(typed|text|fillin(the)?blanks?|fib|short(answer)?|typeanswer)$/],
  ['number', /^(number|numeric(al)?)$/],
];

/** As `Question` writes numbers; nothing if it is no number, or could be two. */
function plainNumber(text: string, { hasDecimalComma }: Conventions): string | undefined {
  const pointed = hasDecimalComma ? text.replace(',', '.') : text;
  if (isPlainNumber(pointed)) return pointed;
  const readings = new Set(numberReadings(text));
  return readings.size === 1 ? String(...readings) : undefined;
}

function numberAnswers(accepted: readonly string[], tolerance: string, conventions: Conventions): Answers {
  const texts = [tolerance || '0', ...accepted];
  const numbers = texts.flatMap((text) => plainNumber(text, conventions) ?? []);
  const bad = texts.find((text) => !plainNumber(text, conventions));
  if (bad === undefined)
    return { kind: 'number', options: [], correct: numbers.slice(1), tolerance: Number(numbers[0]) };
  return numberReadings(bad).length > 0
    ? `${quoted(bad)} could be two numbers, so write it with a decimal point and no grouping`
    : `${quoted(bad)} is not a number`;
}

function pickedAnswers(
  { key, options, wrong }: SheetRow,
  kind: QuestionKind | undefined,
  conventions: Conventions,
): Answers {
  const { format, keyStyles } = conventions;
  if (!key) return 'it has no right answer';
  if (wrong.length > 0) return choiceOf([key, ...wrong], [key]);
  if (!options.some(Boolean))
    return /^(true|false)$/i.test(key) ? trueOrFalse(/^t/i.test(key)) : 'it has no options';
  const places = settleKey(key, readKey(key, options), keyStyles);
  if (typeof places === 'string') return places;
  const correct = places.map((place) => options[place] ?? '');
  if (kind && (kind !== 'choice' || format === 'gauntlet')) return { kind, options, correct };
  const needsAll = !kind && format === 'sheet' && correct.length > 1;
  return needsAll ? { kind: 'multiple', options, correct } : choiceOf(options, correct);
}

/** Of a row that does not say. */
function impliedKind(row: SheetRow, conventions: Conventions): QuestionKind | undefined {
  if (row.options.some(Boolean) || row.wrong.length > 0) return undefined;
  if (conventions.format === 'gimkit') return 'typed';
  if (conventions.format !== 'sheet' || /^(true|false)$/i.test(row.key)) return undefined;
  const isNumber = /^-?(0|[1-9]\d*)([.,]\d+)?$/.test(row.key) && plainNumber(row.key, conventions);
  return isNumber || row.tolerance ? 'number' : 'typed';
}

/** A row's kind and answers, or why it has none. */
export function answersIn(row: SheetRow, conventions: Conventions): Answers {
  const letters = row.kind.toLowerCase().replace(/[^a-z]/g, '');
  const named = KIND_NAMES.find(([, pattern]) => pattern.test(letters))?.[0];
  if (row.kind && !named) return lackedKind(row.kind).text;
  const kind = named ?? impliedKind(row, conventions);
  const options = row.options.filter(Boolean);
  // Quizizz lists what it accepts as options, and its key then means nothing.
  const accepted = conventions.format === 'quizizz' && options.length > 0 ? options : [row.key, ...options];
  if (kind === 'typed') return { kind, options: [], correct: accepted };
  if (kind === 'number') return numberAnswers(accepted.filter(Boolean), row.tolerance, conventions);
  return pickedAnswers(row, kind, conventions);
}
