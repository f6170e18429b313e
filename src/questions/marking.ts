import { QUIZ_LIMITS } from './limits.ts';
import type { Question, Response } from './question.ts';

const comparable = (text: string) =>
  text.normalize('NFKC').replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim().toLowerCase();

/** What a pupil may have meant by a number: "1,234" is a thousand and more in one country, and a fraction in another. */
export function numberReadings(typed: string): number[] {
  if (typed.length > QUIZ_LIMITS.typedLength) return [];
  const text = typed.normalize('NFKC').replace(/\s/g, '').replace('−', '-');
  const [, above, below] = /^([+-]?\d+)\/(\d+)$/.exec(text) ?? [];
  const readings = [
    /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(text) && Number(text.replace(',', '.')),
    /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text) && Number(text.replaceAll(',', '')),
    /^[+-]?[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/.test(text) && Number(text.replaceAll('.', '').replace(',', '.')),
    Number(above) / Number(below),
  ];
  return readings.filter((reading): reading is number => Number.isFinite(reading));
}

/** Keeps 0.3 within 0.1 of 0.2, which binary fractions would deny. */
const ROUNDING_SLACK = 1e-12;

export function isRight({ kind, correct, tolerance = 0 }: Question, response: Response): boolean {
  const [given = ''] = response;
  if (kind === 'multiple')
    return response.length === correct.length && correct.every((key) => response.includes(key));
  if (kind === 'typed') return correct.some((key) => comparable(key) === comparable(given));
  if (kind !== 'number') return response.length === 1 && correct.includes(given);
  const isNear = (key: number, reading: number) =>
    Math.abs(key - reading) <= tolerance + ROUNDING_SLACK * Math.max(Math.abs(key), tolerance);
  return correct.some((key) => numberReadings(given).some((reading) => isNear(Number(key), reading)));
}
