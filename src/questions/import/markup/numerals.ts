// The labels that a numbered list gives its items.

const ROMAN = [
  [100, 'c'],
  [90, 'xc'],
  [50, 'l'],
  [40, 'xl'],
  [10, 'x'],
  [9, 'ix'],
  [5, 'v'],
  [4, 'iv'],
  [1, 'i'],
] as const;

function roman(count: number): string {
  const [worth, signs] = ROMAN.find(([value]) => value <= count) ?? [];
  return worth ? signs + roman(count - worth) : '';
}

const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const RUSSIAN = 'абвгдежзиклмнопрстуфхцчшщ';

/** By Word's names for them. */
const LETTERS = new Map([
  ['lowerLetter', LATIN],
  ['upperLetter', LATIN.toUpperCase()],
  ['russianLower', RUSSIAN],
  ['russianUpper', RUSSIAN.toUpperCase()],
  ['arabicAlpha', 'أبتثجحخدذر'],
  ['arabicAbjad', 'أبجدهوزحطي'],
  ['hebrew1', 'אבגדהוזחטי'],
  ['hebrew2', 'אבגדהוזחטי'],
  ['thaiLetters', 'กขคงจฉชซ'],
  ['hindiVowels', 'कखगघङचछज'],
  ['ganada', '가나다라마바사아'],
  ['chosung', 'ㄱㄴㄷㄹㅁㅂㅅㅇ'],
  ['aiueo', 'アイウエオカキク'],
  ['aiueoFullWidth', 'アイウエオカキク'],
  ['ideographTraditional', '甲乙丙丁戊己庚辛'],
  ['decimalEnclosedCircle', '①②③④⑤⑥⑦⑧⑨⑩'],
  ['decimalEnclosedCircleChinese', '①②③④⑤⑥⑦⑧⑨⑩'],
]);

const LARGEST_ROMAN = 399;

/** Digits stand in for any numbering that is not known. */
export function numeral(count: number, format: string): string {
  if (format.endsWith('Roman') && count <= LARGEST_ROMAN)
    return format === 'upperRoman' ? roman(count).toUpperCase() : roman(count);
  return LETTERS.get(format)?.[count - 1] ?? String(count);
}
