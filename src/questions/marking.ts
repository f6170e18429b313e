import leven from 'leven';
import { numberReadings, withPlainDigits } from './numbers.ts';
import { isArranged, type Question, type Response } from './question.ts';

/** How what a pupil typed is read. A game keeps the reader that it began with, so its marks never change. */
export interface AnswerReader {
  numberReadings(typed: string): number[];
  isSameText(key: string, typed: string): boolean;
}

/** Going through capitals folds "ß" to "ss". "I" is left, since it is the capital of both "i" and Turkish "ı". */
const folded = (text: string) =>
  withPlainDigits(text.replace(/[‘’ʼ´`]/g, "'").replace(/[“”„]/g, '"'))
    .replace(/(\d\^)|\^/g, '$1')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[^Iı]+/g, (run) => run.toLowerCase().toUpperCase().toLowerCase())
    .replaceAll('ς', 'σ')
    .replaceAll('i\u0307', 'i')
    .normalize();

const isInCapitals = (text: string) => text === text.toUpperCase();

const withoutGreekAccents = (text: string) =>
  text
    .normalize('NFD')
    .replace(/(\p{Script=Greek}\u0308?)\u0301/gu, '$1')
    .normalize();

const isSameLetter = (one: string, other: string) => one === other || /^(I[iı]|[iı]I)$/.test(one + other);

/** Case never counts and accents do, except that Greek in capitals is written without them. */
function isSameText(key: string, typed: string): boolean {
  const texts = [key, typed].some(isInCapitals) ? [key, typed].map(withoutGreekAccents) : [key, typed];
  const [one = '', other = ''] = texts.map(folded);
  return (
    one.length === other.length && one.split('').every((letter, at) => isSameLetter(letter, other.charAt(at)))
  );
}

export const READER: AnswerReader = { numberReadings, isSameText };

const foldedWithOneI = (text: string) => folded(text).replace(/[Iı]/g, 'i');

/** `*` stands for any text, and `\*` for a star. Each piece is taken at its first place, so nothing backtracks. */
function fitsPattern(pattern: string, typed: string): boolean {
  const [key = '', text = ''] = [pattern, typed].map(foldedWithOneI);
  // Folding left no line break, so one can stand for a wildcard.
  const [first = '', ...pieces] = key.replace(/\\?\*/g, (star) => (star === '*' ? '\n' : '*')).split('\n');
  const last = pieces.pop();
  if (last === undefined) return text === first;
  let from = first.length;
  for (const piece of pieces) {
    const at = text.indexOf(piece, from);
    if (at < 0) return false;
    from = at + piece.length;
  }
  return text.startsWith(first) && text.slice(from).endsWith(last);
}

/** In a shorter word, one letter more often makes another word than a slip. */
const SHORTEST_FORGIVEN = 5;

/** One letter added, dropped or changed, or two neighbours swapped. A figure is never a slip. */
function isOneSlipFrom(key: string, typed: string): boolean {
  const [one = '', other = ''] = [key, typed].map(foldedWithOneI);
  if (one.length < SHORTEST_FORGIVEN || one.replace(/\D/g, '') !== other.replace(/\D/g, '')) return false;
  const at = one.split('').findIndex((letter, place) => letter !== other[place]);
  const swapped = one.slice(0, at) + one.charAt(at + 1) + one.charAt(at) + one.slice(at + 2);
  return leven(one, other) <= 1 || swapped === other;
}

/** Keeps 0.3 within 0.1 of 0.2, which binary fractions would deny. */
const ROUNDING_SLACK = 1e-12;

export function isRight(
  { kind, correct, tolerance = 0, tolerances, wildcards, forgiving }: Question,
  response: Response,
  reader = READER,
): boolean {
  const [given = ''] = response;
  if (isArranged(kind))
    return response.length === correct.length && correct.every((key, place) => key === response[place]);
  if (kind === 'multiple')
    return response.length === correct.length && correct.every((key) => response.includes(key));
  if (kind === 'typed')
    return correct.some((key) =>
      wildcards
        ? fitsPattern(key, given)
        : reader.isSameText(key, given) || (forgiving && isOneSlipFrom(key, given)),
    );
  if (kind !== 'number') return response.length === 1 && correct.includes(given);
  const isNear = (key: number, reading: number, margin: number) =>
    Math.abs(key - reading) <= margin + ROUNDING_SLACK * Math.max(Math.abs(key), margin);
  return correct.some((key, place) =>
    reader
      .numberReadings(given)
      .some((reading) => isNear(Number(key), reading, tolerances?.[place] ?? tolerance)),
  );
}
