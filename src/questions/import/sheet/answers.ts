// One row of a sheet, as a question's kind and answers.
import * as faults from '../../../messages/compiled/codes/question.ts';
import * as say from '../../../messages/compiled/codes/sheet.ts';
import type { Coded } from '../../../messages/format.ts';
import type { Format } from '../../findings.ts';
import { QUIZ_LIMITS } from '../../limits.ts';
import { numberReadings } from '../../numbers.ts';
import type { QuestionKind } from '../../question.ts';
import { type Draft, isPlainNumber, quoted, TRUE_FALSE } from '../../validity.ts';
import { choiceOf, lackedKind, trueOrFalse } from '../harvest.ts';
import { folded, isMarks } from '../keys.ts';
import { filled } from '../table.ts';
import type { Fields } from './fields.ts';
import { type KeyHabit, placesIn, whyNoPlaces } from './key-style.ts';
import { splitList, splitPairs } from './option-list.ts';
import { type TruthHabit, truthAnswers } from './truth.ts';

export interface Conventions {
  readonly format: Format;
  readonly keys: KeyHabit;
  readonly truths: TruthHabit;
  /** Spreadsheets put semicolons between cells where the comma is the decimal mark. */
  readonly hasDecimalComma: boolean;
  /** Whether any row has several right options. If none has, "multiple" is short for multiple choice. */
  readonly hasTickAll: boolean;
}

/** With an empty `correct`, `note` says why there is no key. Otherwise it is a warning. */
type Answers = (Omit<Draft, 'text'> & { readonly note?: Coded }) | Coded;

/** As `Question` writes numbers; nothing if it is no number, or could be two. */
function plainNumber(text: string, { hasDecimalComma }: Conventions): string | undefined {
  const pointed = hasDecimalComma ? text.replace(',', '.') : text;
  if (isPlainNumber(pointed)) return pointed;
  const readings = new Set(numberReadings(text));
  return readings.size === 1 ? String(...readings) : undefined;
}

function numberAnswers(accepted: readonly string[], tolerance: string, conventions: Conventions): Answers {
  const [first = '', margin = tolerance] = accepted[0]?.split(/±|\+\/?-/).map((part) => part.trim()) ?? [];
  const margins = margin.split('|').map((each) => each.replace(/^±/, '').trim() || '0');
  const answers = filled([first, ...accepted.slice(1)]);
  const numbers = (texts: string[]) => texts.flatMap((text) => plainNumber(text, conventions) ?? []);
  const bad = [...margins, ...answers].find((text) => !plainNumber(text, conventions));
  const tolerances = numbers(margins.slice(0, QUIZ_LIMITS.options)).map(Number);
  if (bad === undefined)
    return {
      kind: 'number',
      options: [],
      correct: numbers(answers),
      tolerance: Math.min(...tolerances),
      tolerances,
    };
  return (new Set(numberReadings(bad)).size > 1 ? say.twoNumbers : say.notNumber)({ text: quoted(bad) });
}

/** "colour | color" gives two. Between figures a semicolon or a slash is more likely part of the answer. */
function alternativesIn(answer: string): string[] {
  const parts = answer.split(/\d/.test(answer) ? '|' : /\||;| \/ /).map((part) => part.trim());
  return parts.includes('') || answer.includes('$') ? [answer] : parts;
}

function typedAnswers(accepted: readonly string[], { format }: Conventions): Answers {
  const correct = format === 'gauntlet' ? accepted : accepted.flatMap(alternativesIn);
  const isSplit = correct.length > accepted.length && !accepted.some((answer) => answer.includes('|'));
  return { kind: 'typed', options: [], correct, ...(isSplit && { note: say.answersSplit }) };
}

function listIn({ options, key }: Fields): string[] {
  const listed = filled(options);
  return listed.length > 1
    ? listed
    : splitList(
        (listed[0] ?? key).replace(/\s(?:->|→|>)\s/g, (arrow) =>
          splitPairs(splitList(listed[0] ?? key)) ? arrow : '\n',
        ),
      );
}

function orderingAnswers(row: Fields, { keys }: Conventions): Answers {
  const options = listIn(row);
  if (!row.key || filled(row.options).length === 0) return { kind: 'ordering', options, correct: options };
  const places = placesIn(row.readings, keys);
  if (!places) return whyNoPlaces(row.key, row.readings, keys);
  return { kind: 'ordering', options, correct: places.map((place) => row.options[place] ?? '') };
}

function matchingAnswers(row: Fields, { keys }: Conventions): Answers {
  const prompts = row.prompts.length === 1 ? splitList(row.prompts[0] ?? '') : filled(row.prompts);
  if (prompts.length > 0) {
    const places = row.key ? placesIn(row.readings, keys) : prompts.map((_, place) => place);
    if (!places) return whyNoPlaces(row.key, row.readings, keys);
    return {
      kind: 'matching',
      prompts,
      options: row.options,
      correct: places.map((place) => row.options[place] ?? ''),
    };
  }
  const items = listIn(row);
  const isKeyed = row.key !== '' && filled(row.options).length > 0;
  const pairs = splitPairs(splitList(row.key))?.filter((halves) => !halves.every(isMarks));
  const halves = (pairs?.length ? pairs : undefined) ?? (isKeyed ? undefined : splitPairs(items));
  if (!halves) return faults.badPairs;
  const correct = halves.map(([, right = '']) => right);
  return { kind: 'matching', prompts: halves.map(([left = '']) => left), options: correct, correct };
}

/** Its kind says so, and it lists no options. */
function declaredTruth({ key, options }: Fields, { truths }: Conventions): Answers {
  const written = key || (filled(options)[0] ?? '');
  const found = truthAnswers(written, truths.declared);
  if (found) return found;
  if (/^[012ab]$/i.test(written)) return { ...trueOrFalse(/[1a]/i.test(written)), note: say.truthByPlace };
  return {
    kind: 'trueFalse',
    options: TRUE_FALSE,
    correct: [],
    ...(written && { note: say.keyNamesNone({ key: quoted(written) }) }),
  };
}

function pickedKind(
  named: QuestionKind | undefined,
  row: Fields,
  keys: number,
  conventions: Conventions,
): QuestionKind {
  const { format, hasTickAll } = conventions;
  if (format === 'gauntlet') return named ?? 'choice';
  if (named === 'multiple') return hasTickAll || !/^multi(ple)?$/i.test(row.kind) ? named : 'choice';
  if (named === 'trueFalse' && filled(row.options).length === 2) return named;
  // The quiz sites count any one of several right answers.
  return keys > 1 && format === 'sheet' ? 'multiple' : 'choice';
}

function pickedAnswers(row: Fields, named: QuestionKind | undefined, conventions: Conventions): Answers {
  const { key, options, readings, marked } = row;
  const places = key ? placesIn(readings, conventions.keys) : marked;
  const correct = (places ?? []).map((place) => options[place] ?? '');
  const kind = pickedKind(named, row, correct.length, conventions);
  const isPlain = kind === 'choice' && conventions.format !== 'gauntlet';
  const isUnusual =
    places && readings.size > 0 && ![...readings.keys()].some((style) => conventions.keys.styles.has(style));
  const note = places
    ? isUnusual && /^\d/.test(key) && say.unusualKey
    : whyNoPlaces(key, readings, conventions.keys);
  return { ...(isPlain ? choiceOf(options, correct) : { kind, options, correct }), ...(note && { note }) };
}

function besideWrong({ keys, wrong }: Fields, named: QuestionKind | undefined): Answers {
  const others = wrong.filter((option) => !keys.some((key) => folded(key) === folded(option)));
  const options = [...keys, ...others];
  return keys.length > 1 && named !== 'choice'
    ? { kind: 'multiple', options, correct: keys }
    : choiceOf(options, keys);
}

/** For a row with no options, or one whose kind says that they are answers to accept. */
function writtenAnswers(row: Fields, named: QuestionKind | undefined, conventions: Conventions): Answers {
  const { format, truths } = conventions;
  const options = filled(row.options);
  // Templates list what they accept as options, and their key then means nothing.
  const isPointer =
    format !== 'gauntlet' &&
    options.length > 0 &&
    (format === 'quizizz' ||
      row.readings.has('letter') ||
      (row.readings.has('number') && !/^\d/.test(options[0] ?? '')) ||
      format === 'blooket' ||
      format === 'kahoot');
  const accepted = filled([...(isPointer ? [] : row.keys), ...options, ...row.accepted]);
  if (named === 'number') return numberAnswers(accepted, row.tolerance, conventions);
  if (named === 'typed')
    return { ...typedAnswers(accepted, conventions), wildcards: /wildcard/i.test(row.kind) };
  const truth = truthAnswers(row.key, truths.everywhere);
  if (truth) return truth;
  if (format === 'gimkit') return typedAnswers(accepted, conventions);
  const isNumber =
    accepted.length > 0 &&
    accepted.every((answer) => /^-?(0|[1-9]\d*)([.,]\d+)?$/.test(answer) && plainNumber(answer, conventions));
  return isNumber || row.tolerance
    ? numberAnswers(accepted, row.tolerance, conventions)
    : typedAnswers(accepted, conventions);
}

/** For a row with one option or none, whose kind does not say that its answer is typed. */
function unlistedAnswers(row: Fields, kind: QuestionKind | undefined, conventions: Conventions): Answers {
  const { key } = row;
  const { format, truths } = conventions;
  const [option] = filled(row.options);
  if (kind === 'trueFalse') return declaredTruth(row, conventions);
  if (option === undefined) {
    const isTemplate = format !== 'sheet' && format !== 'gimkit';
    const namesOption = isTemplate ? isMarks(key) : row.hasOptionColumns && /^[A-E]$/.test(key);
    if (namesOption || kind) return truthAnswers(key, truths.everywhere) ?? say.noOptions;
    return writtenAnswers(row, undefined, conventions);
  }
  if (kind || (key && (format !== 'sheet' || folded(key) !== folded(option)))) return faults.tooFewOptions;
  const answers = writtenAnswers(row, undefined, conventions);
  return key || 'code' in answers ? answers : { ...answers, note: say.loneOption };
}

/** "Fill in the blank" may still offer options, of which the key picks one. */
const picksOne = ({ options, marked, readings }: Fields, { format }: Conventions) =>
  format === 'sheet' &&
  filled(options).length > 2 &&
  (marked.length === 1 || readings.get('letter')?.length === 1);

/** A row's kind and answers, or why it has none. */
export function answersIn(row: Fields, conventions: Conventions): Answers {
  const { named } = row;
  const hasKey = row.key !== '' || row.marked.length > 0;
  if (named === 'lacked' && (!hasKey || /poll|survey|essay/i.test(row.kind))) return lackedKind(row.kind);
  const kind = named === 'lacked' ? undefined : named;
  if (kind === 'matching' || (!kind && filled(row.prompts).length > 1))
    return matchingAnswers(row, conventions);
  if (kind === 'ordering') return orderingAnswers(row, conventions);
  const isWritten = kind === 'typed' || kind === 'number';
  if (isWritten && !picksOne(row, conventions)) return writtenAnswers(row, kind, conventions);
  if (row.wrong.length > 0) return besideWrong(row, kind);
  return (filled(row.options).length > 1 ? pickedAnswers : unlistedAnswers)(row, kind, conventions);
}
