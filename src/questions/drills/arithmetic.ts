import { between, chance, pick } from '../../core/random.ts';
import * as say from '../../messages/compiled/drill-questions.ts';
import { type Maker, sum, type Topic, wholeAnswers } from './exercise.ts';

const timesTable =
  (tables: readonly number[], least: number): Maker =>
  (random) => {
    const [table, times] = [pick(random, tables), between(random, least, 12)];
    const product = table * times;
    const known = times > 10 ? 10 : 5;
    const [easy, rest] = [table * known, table * (times - known)];
    return {
      text: say.whatIs({ sum: chance(random, 0.5) ? sum`${table} × ${times}` : sum`${times} × ${table}` }),
      // The neighbours in either table, and adding instead.
      ...wholeAnswers(
        product,
        product - table,
        product + table,
        product + times,
        table + times,
        product - times,
      ),
      explanation:
        times > known + 1
          ? say.split({
              working: sum`${table} × ${known} + ${table} × ${times - known} = ${easy} + ${rest} = ${product}`,
            })
          : say.oneMore({
              known: sum`${table} × ${times - 1} = ${product - table}`,
              step: table,
              working: sum`${product - table} + ${table} = ${product}`,
            }),
    };
  };

const divisionFact: Maker = (random) => {
  const [divisor, quotient] = [between(random, 6, 12), between(random, 3, 12)];
  const total = divisor * quotient;
  return {
    text: say.whatIs({ sum: sum`${total} ÷ ${divisor}` }),
    ...wholeAnswers(quotient, quotient + 1, quotient - 1, total - divisor, divisor),
    explanation: say.inverse({
      known: sum`${divisor} × ${quotient} = ${total}`,
      working: sum`${total} ÷ ${divisor} = ${quotient}`,
    }),
  };
};

export const TABLES: Topic = [
  [timesTable([2, 5, 10], 2)],
  [timesTable([3, 4, 6, 8], 2)],
  [timesTable([6, 7, 8, 9, 11, 12], 4), divisionFact],
];

const tensOf = (value: number) => value - (value % 10);

/** The ones always carry. */
const addition =
  (mostTens: number): Maker =>
  (random) => {
    const ones = between(random, 3, 9);
    const left = 10 * between(random, Math.ceil(mostTens / 4), mostTens) + between(random, 11 - ones, 9);
    const tens = 10 * between(random, Math.ceil(mostTens / 4), mostTens);
    const total = left + tens + ones;
    return {
      text: say.whatIs({ sum: sum`${left} + ${tens + ones}` }),
      // The carry is dropped, counted twice, or written out in the answer; or the count is one short.
      ...wholeAnswers(
        total,
        total - 10,
        total + 10,
        chance(random, 0.5) ? total - 1 : (tensOf(left) + tens) * 10 + (left % 10) + ones,
      ),
      explanation: say.split({
        working: sum`${left} + ${tens} + ${ones} = ${left + tens} + ${ones} = ${total}`,
      }),
    };
  };

/** Takes the smaller digit from the larger in each column, whichever is on top. */
const withoutBorrowing = (top: number, bottom: number): number =>
  top === 0
    ? 0
    : Math.abs((top % 10) - (bottom % 10)) + 10 * withoutBorrowing(tensOf(top) / 10, tensOf(bottom) / 10);

/** The ones always borrow. */
const subtraction =
  (mostTens: number): Maker =>
  (random) => {
    const ones = between(random, 3, 9);
    const left = 10 * between(random, Math.ceil(mostTens / 2), mostTens) + between(random, 0, ones - 1);
    const tens = 10 * between(random, 1, tensOf(left) / 10 - 2);
    const rest = left - tens - ones;
    return {
      text: say.whatIs({ sum: sum`${left} − ${tens + ones}` }),
      ...wholeAnswers(rest, withoutBorrowing(left, tens + ones), rest + 10, rest - 10, rest + 1, rest - 1),
      explanation: say.split({
        working: sum`${left} − ${tens} − ${ones} = ${left - tens} − ${ones} = ${rest}`,
      }),
    };
  };

const shortMultiplication: Maker = (random) => {
  const [tens, ones, times] = [10 * between(random, 2, 9), between(random, 4, 9), between(random, 3, 9)];
  const product = (tens + ones) * times;
  const carry = tensOf(ones * times);
  return {
    text: say.whatIs({ sum: sum`${tens + ones} × ${times}` }),
    // The carry is dropped, the ones are not multiplied, or the carry is added before multiplying.
    ...wholeAnswers(
      product,
      product - carry,
      tens * times + ones,
      product + carry * (times - 1),
      product + 10,
    ),
    explanation: say.split({
      working: sum`${tens} × ${times} + ${ones} × ${times} = ${tens * times} + ${ones * times} = ${product}`,
    }),
  };
};

const shortDivision: Maker = (random) => {
  const [tens, ones, divisor] = [10 * between(random, 1, 4), between(random, 3, 9), between(random, 3, 9)];
  const total = (tens + ones) * divisor;
  const withoutRemainder = tens + Math.floor((total % 10) / divisor);
  return {
    text: say.whatIs({ sum: sum`${total} ÷ ${divisor}` }),
    ...wholeAnswers(tens + ones, withoutRemainder, tens + ones + 1, tens + ones + 10, tens + ones - 1),
    explanation: say.split({
      working: sum`${tens * divisor} ÷ ${divisor} + ${ones * divisor} ÷ ${divisor} = ${tens} + ${ones} = ${tens + ones}`,
    }),
  };
};

const longMultiplication: Maker = (random) => {
  const left = 10 * between(random, 2, 6) + between(random, 2, 9);
  const [tens, ones] = [10 * between(random, 1, 3), between(random, 2, 9)];
  const product = left * (tens + ones);
  return {
    text: say.whatIs({ sum: sum`${left} × ${tens + ones}` }),
    // Only tens by tens and ones by ones; no zero on the second row; a dropped carry.
    ...wholeAnswers(
      product,
      tensOf(left) * tens + (left % 10) * ones,
      left * (tens / 10 + ones),
      product - (tensOf((left % 10) * ones) || 100),
    ),
    explanation: say.split({
      working: sum`${left} × ${tens} + ${left} × ${ones} = ${left * tens} + ${left * ones} = ${product}`,
    }),
  };
};

const precedence: Maker = (random) => {
  const [a, b, c] = [between(random, 3, 15), between(random, 2, 9), between(random, 3, 9)];
  const [bare, bracketed] = [a + b * c, (a + b) * c];
  return chance(random, 0.6)
    ? {
        text: say.whatIs({ sum: sum`${a} + ${b} × ${c}` }),
        ...wholeAnswers(bare, bracketed, a * b + c, a + b + c),
        explanation: say.multiplyFirst({ working: sum`${a} + ${b} × ${c} = ${a} + ${b * c} = ${bare}` }),
      }
    : {
        text: say.whatIs({ sum: sum`(${a} + ${b}) × ${c}` }),
        ...wholeAnswers(bracketed, bare, a * c + b, a + b + c),
        explanation: say.bracketsFirst({
          working: sum`(${a} + ${b}) × ${c} = ${a + b} × ${c} = ${bracketed}`,
        }),
      };
};

export const OPERATIONS: Topic = [
  [addition(4), subtraction(9)],
  [addition(48), subtraction(90), shortMultiplication, shortDivision],
  [longMultiplication, precedence],
];
