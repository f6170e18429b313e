import { between, pick, type Random } from '../../core/random.ts';
import * as say from '../../messages/compiled/drill-questions.ts';
import { formula, type Maker, sum, type Topic, wholeAnswers } from './exercise.ts';

type Fraction = readonly [numerator: number, denominator: number];

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

const tex = (above: number | string, below: number | string) =>
  below === 1 ? String(above) : `\\frac{${above}}{${below}}`;

const lowest = ([above, below]: Fraction) => tex(above / gcd(above, below), below / gcd(above, below));

/** All in lowest terms, so that no wrong option equals the right one, and its form gives nothing away. */
const fractionAnswers = (right: Fraction, ...wrong: Fraction[]) => ({
  right: formula(lowest(right)),
  wrong: wrong.filter(([above, below]) => above > 0 && below > 0).map((each) => formula(lowest(each))),
});

const working = (result: Fraction, ...steps: string[]) =>
  formula([...new Set([...steps, tex(...result), lowest(result)])].join(' = '));

/** Proper, and in lowest terms. */
function someFraction(random: Random, denominators: readonly number[]): Fraction {
  const below = pick(random, denominators);
  const numerators = Array.from({ length: below }, (_, above) => above);
  return [
    pick(
      random,
      numerators.filter((above) => gcd(above, below) === 1),
    ),
    below,
  ];
}

const EASY_DENOMINATORS = [2, 3, 4, 5, 6, 8, 10];

const ofAmount: Maker = (random) => {
  const [above, below] = someFraction(random, [3, 4, 5, 6, 8, 10]);
  const part = between(random, 2, 12);
  const [amount, share] = [part * below, part * above];
  return {
    text: say.whatIsShare({ share: formula(tex(above, below)), amount }),
    // Stops after dividing, finds the other part, turns the fraction over, or subtracts.
    ...wholeAnswers(share, part, amount - share, (amount / above) * below, amount - below, amount * above),
    explanation: say.fractionOf({
      working: sum`${amount} ÷ ${below} × ${above} = ${part} × ${above} = ${share}`,
    }),
  };
};

const likeFractions: Maker = (random) => {
  const below = pick(random, [5, 7, 9, 11, 13]);
  const a = between(random, 1, below - 2);
  const b = between(random, 1, below - 1 - a);
  const asked = `${tex(a, below)} + ${tex(b, below)}`;
  return {
    text: say.whatIs({ sum: formula(asked) }),
    ...fractionAnswers(
      [a + b, below],
      [a + b, 2 * below],
      [a * b, below],
      [a * b, below * below],
      [a + b + 1, below],
    ),
    explanation: say.likeFractions({ working: working([a + b, below], asked, tex(`${a} + ${b}`, below)) }),
  };
};

/** Two with different denominators, the larger first. */
function unlikePair(random: Random): [...Fraction, ...Fraction] {
  const [a, b] = someFraction(random, EASY_DENOMINATORS);
  const [c, d] = someFraction(
    random,
    EASY_DENOMINATORS.filter((each) => each !== b),
  );
  return a * d > c * b ? [a, b, c, d] : [c, d, a, b];
}

const unlikeFractions =
  (sign: 1 | -1): Maker =>
  (random) => {
    const [a, b, c, d] = unlikePair(random);
    const denominator = (b * d) / gcd(b, d);
    const [left, right] = [(a * denominator) / b, (c * denominator) / d];
    const result = [left + sign * right, denominator] as const;
    const operator = sign > 0 ? '+' : '-';
    const asked = `${tex(a, b)} ${operator} ${tex(c, d)}`;
    const tops = Math.abs(a + sign * c);
    return {
      text: say.whatIs({ sum: formula(asked) }),
      // Works on tops and bottoms apart, changes only the denominators, or does the other operation.
      ...fractionAnswers(
        result,
        [tops, Math.abs(b + sign * d)],
        [tops, denominator],
        [left - sign * right, denominator],
        [tops, b * d],
        [a * c, b * d],
      ),
      explanation: say.commonDenominator({
        denominator,
        working: working(result, asked, `${tex(left, denominator)} ${operator} ${tex(right, denominator)}`),
      }),
    };
  };

const multiplying: Maker = (random) => {
  const [a, b, c, d] = unlikePair(random);
  const asked = `${tex(a, b)} \\times ${tex(c, d)}`;
  return {
    text: say.whatIs({ sum: formula(asked) }),
    // Multiplies across, or adds the tops, the bottoms or both.
    ...fractionAnswers([a * c, b * d], [a * d, b * c], [a + c, b * d], [a * c, b + d], [a + c, b + d]),
    explanation: say.multiplyFractions({
      working: working([a * c, b * d], asked, tex(`${a} \\times ${c}`, `${b} \\times ${d}`)),
    }),
  };
};

const dividing: Maker = (random) => {
  const [a, b, c, d] = unlikePair(random);
  const asked = `${tex(a, b)} \\div ${tex(c, d)}`;
  return {
    text: say.whatIs({ sum: formula(asked) }),
    // Turns over neither, the first, or both.
    ...fractionAnswers([a * d, b * c], [a * c, b * d], [b * c, a * d], [b * d, a * c]),
    explanation: say.divideFractions({
      working: working([a * d, b * c], asked, `${tex(a, b)} \\times ${tex(d, c)}`),
    }),
  };
};

export const FRACTIONS: Topic = [
  [ofAmount, likeFractions],
  [unlikeFractions(1), unlikeFractions(-1)],
  [multiplying, dividing],
];
