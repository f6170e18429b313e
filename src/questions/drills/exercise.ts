// What a drill's topics have in common: an exercise, and how its sums are written.
import type { Random } from '../../core/random.ts';

export interface Exercise {
  readonly text: string;
  readonly right: string;
  /** What pupils' usual mistakes give, the commonest first. Equal values must be written alike. */
  readonly wrong: readonly string[];
  readonly explanation: string;
}

export type Maker = (random: Random) => Exercise;

/** For each level, the kinds of exercise that it mixes. */
export type Topic = readonly [readonly Maker[], readonly Maker[], readonly Maker[]];

/** Rounds off the error of binary fractions, and uses a true minus sign. */
export const written = (value: number): string => String(Number(value.toPrecision(12))).replace('-', '−');

/** A sum as plain text, with its numbers written for pupils. */
export const sum = (signs: TemplateStringsArray, ...values: (number | string)[]): string =>
  String.raw({ raw: signs }, ...values.map((value) => (typeof value === 'number' ? written(value) : value)));

export const formula = (tex: string): string => `$${tex}$`;

export const answers = (right: number, ...wrong: number[]) => ({
  right: written(right),
  wrong: wrong.map(written),
});

/** For pupils who have met only counting numbers, and would not give anything else. */
export const wholeAnswers = (right: number, ...wrong: number[]) =>
  answers(right, ...wrong.filter((value) => Number.isInteger(value) && value > 0));
