// Which options a key names: by number, by letter or by their text.

import { withPlainDigits } from '../numbers.ts';
import { tidyText } from '../validity.ts';
import { bestOf } from './table.ts';
import { COLUMN_WORDS, mayBeTruths, truthOf, wordsOf } from './words.ts';

/** `number` counts from 1, and `zero` from 0. */
const STYLES = ['number', 'zero', 'letter', 'text'] as const;

export type KeyStyle = (typeof STYLES)[number];

/** The places of the options that a key names, under each style in which it names any. */
export type KeyReadings = ReadonlyMap<KeyStyle, readonly number[]>;

/** What a sheet calls its options. */
export interface Labels {
  /** For each place, its letter, and then any that look the same in another script. */
  readonly alphabet: readonly (readonly string[])[];
  /** Of their columns. */
  readonly names: readonly string[];
}

const ALPHABETS = [
  'a,а,α b,в,β c,с d,д e,е f g h i j',
  'а,a б в,b г д е,e ж з',
  'α,a β,b γ δ ε,e',
  'ا,أ ب ج د ه,هـ',
  'الف ب ج د',
  'א ב ג ד ה',
  'ก ข ค ง จ',
  'क ख ग घ ङ',
  'अ ब स द',
  'ক খ গ ঘ',
  '가 나 다 라 마',
  'ᄀ ᄂ ᄃ ᄅ ᄆ',
  'ア イ ウ エ オ',
  '甲 乙 丙 丁 戊',
  'i ii iii iv v vi',
].map((letters) => letters.split(' ').map((forms) => forms.split(',')));

const LETTERS = new Set(ALPHABETS.flat(2));

const LONGEST_LIST = 100;

const JOINING = /(?<=\S) (?:and|or|y|e|et|und|en|i|и|та|và|ve|dan|och|og|و) (?=\S+$)|和|と/g;

const isFiller = (word: string) =>
  !LETTERS.has(word) &&
  (/^(letter|letra|lettre|buchstabe|번|番|ข้อ)$/.test(word) ||
    [COLUMN_WORDS.option, COLUMN_WORDS.answer].some((words) => words.test(wordsOf(word))));

/** The letters or numbers that a key lists. A spreadsheet may have made "1.0" of 1, and "1.3" of "1,3". */
function marksIn(key: string): { marks: string[]; isWorded: boolean } {
  if (key.length > LONGEST_LIST || /^[-−]\d|\d%/.test(key)) return { marks: [], isWorded: false };
  if (/^[a-z\d]$/i.test(key)) return { marks: [key.toLowerCase()], isWorded: false };
  const words = withPlainDigits(key)
    .replace(/^[A-J]{2,10}$/, (packed) =>
      new Set(packed).size === packed.length ? [...packed].join() : packed,
    )
    .replace(/(?<=\p{Ll}{2}|\p{Lo})(?=[A-J]$)|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{Lo})/gu, ' ')
    .toLowerCase()
    .replace(/[.,]0+\b(?![,\d])/g, '')
    .replace(JOINING, ' ')
    .replace(/^đáp án|^phương án/, 'option')
    .split(/[\s,;:.&|/()[\]{}"'“”、،+_>→-]+/)
    .filter(Boolean);
  const marks = words.filter((word) => /^\d/.test(word) || !isFiller(word));
  return { marks, isWorded: marks.length < words.length };
}

/** Whether it could name options by their places, whatever they are. */
export function isMarks(key: string): boolean {
  const { marks } = marksIn(key);
  return marks.length > 0 && marks.every((mark) => LETTERS.has(mark) || /^(\d|10)$/.test(mark));
}

/** Cyrillic "В" is the third letter, unless it was typed for a Latin "B": the other keys and the header tell. */
export function labelsOf(keys: readonly string[], names: readonly string[] = []): Labels {
  const used = [...new Set(keys.flatMap((key) => marksIn(key).marks))];
  const heads = names.map((name) => name.split(' ').at(-1) ?? '');
  const alphabet = bestOf(ALPHABETS, (letters) => {
    const own = (marks: readonly string[]) =>
      marks.filter((mark) => letters.some(([first]) => first === mark)).length;
    const known = used.filter((mark) => letters.some((forms) => forms.includes(mark))).length;
    return 100 * known + 10 * Math.sign(own(heads)) + own(used);
  });
  return { alphabet: alphabet ?? [], names };
}

/** Without the differences that a keyboard or a word processor makes unasked. */
export const folded = (text: string) =>
  tidyText(text).toLowerCase().replace(/\s+/g, ' ').replace(/[‘’]/g, "'").replace(/[“”]/g, '"');

/** Without those that a hurried typist makes too. */
const loose = (text: string) =>
  folded(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f\s]|[.。]$|^["']|["']$/g, '')
    .replace(/^(-?\d+)[.,](\d*?)0*$/, (_, whole, part) => (part ? `${whole}.${part}` : whole));

const LABELLED = /^\(?([\p{L}\d])\s?(?:[.):、．）]|[-–=]\s|\s)\s*(\S.*)/su;

/** A key such as "B) Wren" names an option only if its letter and its text agree. */
function letterOfLabelled(key: string, textOf: (letter: string) => string | undefined): string | undefined {
  const [, letter, text = ''] = LABELLED.exec(key) ?? [];
  return letter && loose(textOf(letter) ?? '') === loose(text.replace(/^\((.*)\)$/, '$1'))
    ? letter
    : undefined;
}

function placeOfText(key: string, options: readonly string[]): number {
  if (options.includes(key)) return options.indexOf(key);
  const truth = mayBeTruths(options) && truthOf(key) !== undefined;
  for (const form of [folded, loose, ...(truth ? [truthOf] : [])]) {
    const wanted = form(key);
    const alike = options.flatMap((option, place) => (option && form(option) === wanted ? place : []));
    if (alike.length > 0) return alike.length === 1 ? (alike[0] ?? -1) : -1;
  }
  return -1;
}

const LONGEST_KEY = 5000;

function placesOfText(key: string, options: readonly string[]): number[] {
  if (key.length > LONGEST_KEY) return [];
  const whole = placeOfText(key, options);
  if (whole >= 0) return [whole];
  const list = key.replace(/^\[(.*)\]$/s, '$1');
  const lists = [/[|\n]/, /[;；]/, /, | [/&+>→] | -> /, /[,，、]| and /]
    .map((separator) => list.split(separator, options.length + 1))
    .filter((parts) => parts.length > 1 || list !== key)
    .map((parts) => parts.map((part) => placeOfText(part.trim(), options)));
  return lists.find((places) => !places.includes(-1)) ?? [];
}

/** `options` has an empty text for each empty cell. */
export function readKey(key: string, options: readonly string[], { alphabet, names }: Labels): KeyReadings {
  const placeOf = (mark: string) =>
    /^\d+$/.test(mark) ? Number(mark) - 1 : alphabet.findIndex((forms) => forms.includes(mark.toLowerCase()));
  const label = key.length < LONGEST_KEY && letterOfLabelled(key, (letter) => options[placeOf(letter)]);
  const { marks, isWorded } = label ? { marks: [label], isWorded: true } : marksIn(key);
  const isNumbers = marks.every((mark) => /^\d+$/.test(mark));
  const named =
    isNumbers && !isWorded && marks.length > 0
      ? -1
      : names.indexOf(wordsOf(key.slice(0, LONGEST_LIST)) || key);
  const numbers = isNumbers && !isWorded ? marks.map(Number) : [];
  const lettered = numbers.length > 0 ? [] : marks.map(placeOf);
  const places: Record<KeyStyle, number[]> = {
    number: numbers.map((number) => number - 1),
    zero: numbers,
    letter: named >= 0 && key.length > 1 ? [named] : lettered,
    text: placesOfText(key, options),
  };
  const fits = (style: KeyStyle) =>
    places[style].length > 0 && places[style].every((place) => options[place]);
  return new Map(STYLES.filter(fits).map((style) => [style, places[style]]));
}
