import { between, type Random } from '../../core/random.ts';
import * as say from '../../messages/compiled/drill-questions.ts';
import { type Exercise, formula, type Maker, type Topic, wholeAnswers } from './exercise.ts';

const power = (base: number | string, index: number | string) => `${base}^{${index}}`;

function valueOfPower(base: number, index: number): Exercise {
  const value = base ** index;
  const factors = Array.from({ length: index }, () => base).join(' \\times ');
  return {
    text: say.whatIs({ sum: formula(power(base, index)) }),
    // Multiplies by the index, loses count of the factors, or adds.
    ...wholeAnswers(value, base * index, index > 2 ? value / base : value - base, base + index, value * base),
    explanation: say.repeated({ working: formula(`${power(base, index)} = ${factors} = ${value}`) }),
  };
}

const square: Maker = (random) => valueOfPower(between(random, 3, 20), 2);
const cube: Maker = (random) => valueOfPower(between(random, 2, 10), 3);

const higherPower: Maker = (random) => {
  const base = between(random, 2, 5);
  return valueOfPower(base, between(random, base === 2 ? 4 : 3, base === 2 ? 8 : 5));
};

const root: Maker = (random) => {
  const side = between(random, 4, 20);
  const area = side * side;
  return {
    text: say.whatIs({ sum: formula(`\\sqrt{${area}}`) }),
    // Halves, halves twice, or misremembers a square.
    ...wholeAnswers(side, area / 2, area / 4, side + 1, side - 1, side * 2),
    explanation: say.root({
      known: formula(`${power(side, 2)} = ${area}`),
      working: formula(`\\sqrt{${area}} = ${side}`),
    }),
  };
};

type Power = readonly [base: number, index: number];

/** Leaves out a wrong answer that has the value of an earlier one, as 4² has of 2⁴. */
function lawOfIndices(
  explain: typeof say.addIndices,
  [asked, step]: [string, string],
  [right, ...wrong]: [Power, ...Power[]],
): Exercise {
  const values = [right, ...wrong].map(([base, index]) => BigInt(base) ** BigInt(index));
  const distinct = wrong.filter((_, place) => values.indexOf(values[place + 1] ?? 0n) > place);
  return {
    text: say.asOnePower({ sum: formula(asked) }),
    right: formula(power(...right)),
    wrong: distinct.map((each) => formula(power(...each))),
    explanation: explain({ working: formula(`${asked} = ${power(right[0], step)} = ${power(...right)}`) }),
  };
}

const baseAndIndices = (random: Random) =>
  [between(random, 2, 9), between(random, 2, 6), between(random, 2, 5)] as const;

const product: Maker = (random) => {
  const [base, m, n] = baseAndIndices(random);
  return lawOfIndices(
    say.addIndices,
    [`${power(base, m)} \\times ${power(base, n)}`, `${m} + ${n}`],
    [
      [base, m + n],
      [base, m * n],
      [base * base, m + n],
      [base * base, m * n],
    ],
  );
};

const quotient: Maker = (random) => {
  const [base, times, n] = baseAndIndices(random);
  const m = times * n;
  return lawOfIndices(
    say.subtractIndices,
    [`${power(base, m)} \\div ${power(base, n)}`, `${m} - ${n}`],
    [
      [base, m - n],
      [base, times],
      [1, m - n],
      [base, m + n],
    ],
  );
};

const powerOfPower: Maker = (random) => {
  const [base, m, n] = baseAndIndices(random);
  return lawOfIndices(
    say.multiplyIndices,
    [power(`(${power(base, m)})`, n), `${m} \\times ${n}`],
    [
      [base, m * n],
      [base, m + n],
      [base * n, m],
      [base, m ** n],
    ],
  );
};

export const POWERS: Topic = [
  [square, cube],
  [root, higherPower],
  [product, quotient, powerOfPower],
];
