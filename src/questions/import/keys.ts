// Which options a sheet's answer column names: by number, by letter or by their text.
import { quoted, tidyText } from '../validity.ts';

const STYLES = ['number', 'letter', 'text'] as const;

export type KeyStyle = (typeof STYLES)[number];

/** The places of the options that a key names, under each style in which it names any. */
export type KeyReadings = ReadonlyMap<KeyStyle, readonly number[]>;

const LONGEST_LIST = 100;

/** A spreadsheet may have made "1.0" of 1, and "1.3" of "1,3". */
function marksIn(key: string): string[] {
  if (key.length > LONGEST_LIST) return [];
  return key
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[.,]0+\b/g, '')
    .replace(/\b(answer|option|choice|and)s?(?![a-z])/g, ' ')
    .split(/[\s,;.&|/()"'“”]+/)
    .filter(Boolean);
}

/** Without the differences that a keyboard or a word processor makes unasked. */
const folded = (text: string) =>
  tidyText(text).toLowerCase().replace(/\s+/g, ' ').replace(/[‘’]/g, "'").replace(/[“”]/g, '"');

/** A key such as "B) Wren" names an option only if its letter and its text agree. */
export function letterOfLabelled(
  key: string,
  textOf: (letter: string) => string | undefined,
): string | undefined {
  const [, letter, text = ''] = /^\(?([a-z])[.):]\s*(\S.*)/is.exec(key) ?? [];
  return letter && folded(textOf(letter) ?? '') === folded(text) ? letter : undefined;
}

const placeOfLetter = (letter: string) => letter.toLowerCase().charCodeAt(0) - 'a'.charCodeAt(0);

function placesOfText(key: string, options: readonly string[]): number[] {
  const exact = options.indexOf(key);
  if (exact >= 0) return [exact];
  const wanted = folded(key);
  const alike = options.flatMap((option, place) => (folded(option) === wanted ? place : []));
  return alike.length === 1 ? alike : [];
}

/** `options` has an empty text for each empty cell. */
export function readKey(key: string, options: readonly string[]): KeyReadings {
  const marks = marksIn(letterOfLabelled(key, (letter) => options[placeOfLetter(letter)]) ?? key);
  const places: Record<KeyStyle, number[]> = {
    number: marks.map((mark) => (/^\d+$/.test(mark) ? Number(mark) - 1 : -1)),
    letter: marks.map((mark) => (/^[a-z]$/.test(mark) ? placeOfLetter(mark) : -1)),
    text: placesOfText(key, options),
  };
  const fits = (style: KeyStyle) =>
    places[style].length > 0 && places[style].every((place) => options[place]);
  return new Map(STYLES.filter(fits).map((style) => [style, places[style]]));
}

/** The styles of those keys that can be read in only one way. */
export function plainStyles(column: readonly KeyReadings[]): Set<KeyStyle> {
  return new Set(column.flatMap((readings) => (readings.size === 1 ? [...readings.keys()] : [])));
}

/**
 * The places that a key names, or why it names none. Among the options 4, 3, 2 and 1, the key "2" is settled by
 * the `styles` of the rest of the sheet, and never guessed.
 */
export function settleKey(
  key: string,
  readings: KeyReadings,
  styles: ReadonlySet<KeyStyle>,
): readonly number[] | string {
  const usual = [...readings].filter(([style]) => styles.has(style));
  const [first, ...others] = (usual.length > 0 ? usual : [...readings]).map(([, places]) => places);
  if (!first) return `the key ${quoted(key)} names no option`;
  if (others.every((places) => places.join() === first.join())) return first;
  const remedy = readings.has('letter') ? 'numbers' : 'letters';
  return `the key ${quoted(key)} could be an option's place or its text, so give the keys as ${remedy}`;
}
