// What opens a line: an option's letter, a question's number, a bullet or a box.
import { withPlainDigits } from '../../numbers.ts';

const FAMILIES = {
  western: ['abcdefghij', 'абвгдежзик', 'абвгґдеєж', 'αβγδεζ', 'abcçde'],
  arabic: ['ابجدهوزحطي', 'ابتثجح'],
  hebrew: ['אבגדהוזחטי'],
  thai: ['กขคงจฉชซ'],
  devanagari: ['कखगघङचछज', 'अबसदइ'],
  bengali: ['কখগঘঙ'],
  tamil: ['அஆஇஈஉ'],
  georgian: ['აბგდე'],
  hangul: ['가나다라마바사아'],
  jamo: ['ㄱㄴㄷㄹㅁㅂㅅㅇ'],
  kana: ['アイウエオカキク', 'あいうえお'],
  stems: ['甲乙丙丁戊己庚辛'],
  circled: ['①②③④⑤⑥⑦⑧⑨⑩'],
  roman: ['i ii iii iv v vi vii viii ix x'],
  digits: ['1 2 3 4 5 6 7 8 9 10'],
};

type Family = keyof typeof FAMILIES;

const ALPHABETS = Object.entries(FAMILIES).flatMap(([family, alphabets]) =>
  alphabets.map((letters) => ({
    family: family as Family,
    letters: letters.split(letters.includes(' ') ? ' ' : ''),
  })),
);

/** For each label: its family, its place there, and the labels that may follow it. */
const NAMES = new Map<string, { family: Family; place: number; next: string[] }>();
for (const { family, letters } of ALPHABETS)
  for (const [place, name] of letters.entries()) {
    const known = NAMES.get(name) ?? { family, place, next: [] };
    known.next.push(letters[place + 1] ?? '');
    NAMES.set(name, known);
  }

/** Letters of other scripts that get typed for the Latin ones that they look like. */
const LOOKALIKES: Record<string, string> = { а: 'a', α: 'a', в: 'b', β: 'b', с: 'c', д: 'd', е: 'e', ε: 'e' };

export const asLatin = (name: string) => LOOKALIKES[name] ?? name;

export function nameOf(written: string): string {
  if (/^[\w①-⑩ㄱ-ㅎ]+$/.test(written)) return written.toLowerCase();
  return withPlainDigits(written)
    .toLowerCase()
    .replace(/^الف$|[أإ]/, 'ا')
    .replace('ـ', '');
}

/** Counts from 0. */
export const placeOf = (name: string) => NAMES.get(asLatin(name) === 'c' ? 'c' : name)?.place;

export const isNext = (last: string, name: string) =>
  [last, asLatin(last)].some((each) =>
    NAMES.get(each)?.next.some((next) => next === name || next === asLatin(name)),
  );

const isRoman = (name: string) => /^(i{1,3}|i?[vx]|vi{1,3})$/.test(name);

/** The source of a pattern for one label, without its punctuation. */
export const NAME = String.raw`(?:الف|هـ|[iI][iIvVxX]{1,2}|[vV][iI]{1,3}|10|[\p{L}\p{Nd}①-⑩])`;

export const TICKS = '✓✔✅☑☒√🟢';

export interface Label {
  /** In lower case. A bullet or a box has none. */
  readonly name: string;
  readonly family: Family | 'bullet';
  /** Its punctuation and case, which the labels of one list share. */
  readonly form: string;
  /** The bullets, stars and boxes before it. */
  readonly signs: string;
  /** Where it is in its line, and where the text after it begins. */
  readonly at: number;
  readonly end: number;
}

const SIGNS = new RegExp(
  String.raw`^(?:(?:[-–—](?![\d.,>-])|[+=](?![\d=>])|[*•◦▪■·‣○◯●◉⚪🔘☐□❌✗✘${TICKS}]\ufe0f?|o(?=\t)|\[[ xXх*${TICKS}]?\]|\( {0,3}[xXх*+]? {0,3}\)(?=\s))\s{0,9}){1,3}`,
  'u',
);
const LETTERED = new RegExp(
  String.raw`^([(（[]?) ?(${NAME})(?:(\*?)( ?[)）\]]\.?|\.[)-]|-\)|\/ |[.．、:：]| ?[-–—] |(?<=\p{Lo})[-–/ـ]|\t)|(?<=[①-⑩]))\s*`,
  'u',
);

function letteredIn(text: string, signs: string): Label | undefined {
  const rest = text.slice(signs.length);
  const [whole, open = '', written = '', star = '', close = ''] = LETTERED.exec(rest) ?? [];
  if (!whole || (open && !/[)）\]]/.test(close))) return undefined;
  const name = nameOf(written);
  const family = isRoman(name) ? 'roman' : NAMES.get(name)?.family;
  // As in "A.D. 43" and "e.g.".
  const isAbbreviation = whole.endsWith('.') && /^\p{L}\./u.test(rest.slice(whole.length));
  if (!family || family === 'digits' || isAbbreviation) return undefined;
  const form = written === written.toLowerCase() ? 'lower' : 'upper';
  return {
    name,
    family,
    form,
    signs: signs + star,
    at: signs.length + open.length,
    end: signs.length + whole.length,
  };
}

export interface Numbering extends Label {
  readonly value: number;
}

const NUMBERED =
  /^([(（[#№]?) ?(\p{Nd}{1,4}|\d{1,2}\.\d{1,2}(?=\.?\s+\p{Lu}))(\ufe0f?\u20e3\.?| ?[)）\]]\.?|\.[)-]|-\)|[.．:：](?!\p{Nd})|．|、| ?[-–—/](?= ?[\p{Lu}\p{Lo}¿¡]|\s?\p{Ll}{2})|\t|(?<=^[#№].+)\s| (?=[\p{Lu}\p{Lo}¿¡])|\u3000)\s*/u;

function numberedIn(text: string, signs: string): Numbering | undefined {
  const [whole, open = '', digits = '', close = ''] = NUMBERED.exec(text.slice(signs.length)) ?? [];
  if (!whole || (/[(（[]/.test(open) && !/[)）\]]/.test(close))) return undefined;
  const name = nameOf(digits);
  const value = Number(name.split('.').at(-1));
  const form = open + close.trim() || (close === ' ' && !name.includes('.') ? 'bare' : 'tab');
  return {
    name,
    value,
    family: 'digits',
    form,
    signs,
    at: signs.length + open.length,
    end: signs.length + whole.length,
  };
}

export function labelIn(text: string): Label | Numbering | undefined {
  const [signs = ''] = SIGNS.exec(text) ?? [];
  const label = letteredIn(text, signs) ?? numberedIn(text, signs);
  const [box] =
    label?.family === 'digits' ? (/^\[[ xX]\] /.exec(text.slice(label.end, label.end + 4)) ?? []) : [];
  if (label && box)
    return { name: '', family: 'bullet', form: '', signs: box, at: 0, end: label.end + box.length };
  // In "- 3 Kings" and "[x] 1. January", the number belongs to the text.
  if (label && !(signs && label.form === 'bare')) return label;
  return signs ? { name: '', family: 'bullet', form: '', signs, at: 0, end: signs.length } : undefined;
}
