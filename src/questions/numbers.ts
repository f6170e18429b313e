// Numbers as people write them, in any script.
import { QUIZ_LIMITS } from './limits.ts';

/** Digits in all but Unicode's name for them. */
const HAN_DIGITS = '〇一二三四五六七八九';

/** Unicode keeps each script's digits in a row, from 0 to 9, and some rows follow each other. */
function digitValue(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before++;
  return before % 10;
}

/**
 * Writes digits, powers, fractions and minus signs as a keyboard would: "٢½" as "2 1/2", and "10²" as "10^2".
 * NFKC alone would run their digits together.
 */
export const withPlainDigits = (text: string): string =>
  text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\p{Nd}(?=[¼-¾⅐-⅟]|[⁰¹²³⁴-⁹]+[/⁄∕])/gu, '$& ')
    .replace(/\p{Nd}\s*(?=[⁺⁻]?[⁰¹²³⁴-⁹]+(?![/⁄∕⁰¹²³⁴-⁹]))/gu, '$&^')
    .replace(/\p{Nd}(?=[₀-₉])/gu, '$&_')
    .normalize('NFKC')
    .replace(/[^\P{Nd}0-9]/gu, (digit) => String(digitValue(digit)))
    .replace(/[⁄∕]/g, '/')
    .replace(/[−‐-―]/g, '-');

/** Here a space can only group digits, "·" can only be a decimal point, and "." and "," can be either. */
const UNGROUPED = /^(\d*)(?:[.,·]((?:\d{3} )*\d*))?$/;
const IN_THOUSANDS = /^([1-9]\d{0,2}([., ])(?:\d{3}\2)*\d{3})(?:(?!\2)[.,·](\d+))?$/;
const IN_LAKHS = /^([1-9]\d?([, ])(?:\d\d\2)+\d{3})(?:[.·](\d+))?$/;

function decimals(text: string, exponent = '0'): number[] {
  return [UNGROUPED, IN_THOUSANDS, IN_LAKHS].flatMap((form) => {
    const [, ...parts] = form.exec(text) ?? [];
    const digits = [parts[0], parts.at(-1)].map((part) => part?.replace(/\D/g, '') ?? '');
    return digits.some(Boolean) ? Number(`${digits.join('.')}e${exponent}`) : [];
  });
}

/** By multiplying, since engines round `**` differently. */
function power(base: number, exponent: number): number {
  let product = 1;
  for (let count = Math.abs(exponent); count > 0; count--) product *= base;
  return exponent < 0 ? 1 / product : product;
}

function magnitudes(text: string): number[] {
  const [, factor, tens] = /^(.+?)(?:e|[x×*·⋅]10\^)([+-]?\d+)$/i.exec(text) ?? [];
  if (factor) return decimals(factor, tens);
  const [, base, exponent] = /^(.+)\^([+-]?\d{1,3})$/.exec(text) ?? [];
  if (base === '10') return decimals('1', exponent);
  if (base) return decimals(base).map((value) => power(value, Number(exponent)));
  const [, whole = '0', above, below] = /^(?:(\d+) (?!0))?(\d+)\/(\d+)$/.exec(text) ?? [];
  return above ? [(Number(whole) * Number(below) + Number(above)) / Number(below)] : decimals(text);
}

/**
 * What a person may have meant by a number; nothing if it is none. There can be two readings: "1,234" is a
 * little over one in some countries, which comes first, and over a thousand in others.
 */
export function numberReadings(typed: string): number[] {
  if (typed.length > QUIZ_LIMITS.typedLength) return [];
  const text = withPlainDigits(typed)
    .replace(/[〇一二三四五六七八九]/g, (digit) => String(HAN_DIGITS.indexOf(digit)))
    .replace(/[٫。]/g, '·')
    .replace(/[،、]/g, ',')
    .replace(/(\d)['’٬](?=\d)|\s+/g, '$1 ')
    .replace(/(\d (?=\d))| /g, '$1')
    .replace(/\^\((.+)\)$/, '^$1');
  const sign = text.startsWith('-') ? -1 : 1;
  return magnitudes(text.replace(/^[+-]/, ''))
    .map((magnitude) => sign * magnitude)
    .filter(Number.isFinite);
}
