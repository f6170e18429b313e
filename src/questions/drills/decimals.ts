import { between, chance, pick, type Random } from '../../core/random.ts';
import * as say from '../../messages/compiled/drill-questions.ts';
import { answers, type Maker, sum, type Topic } from './exercise.ts';

/** Never ends in 0, so that as a decimal it keeps its number of places. */
const digits = (random: Random, leastTens: number, mostTens: number) =>
  10 * between(random, leastTens, mostTens) + between(random, 1, 9);

const byTens: Maker = (random) => {
  const places = between(random, 1, 3);
  const factor = 10 ** places;
  const value = digits(random, 1, 60) / pick(random, [10, 100]);
  const [larger, smaller] = [value * factor, value / factor];
  const onlyWholePart = Math.floor(value) * factor + (value % 1);
  return chance(random, 0.5)
    ? {
        text: say.whatIs({ sum: sum`${value} × ${factor}` }),
        ...answers(larger, onlyWholePart, larger * 10, larger / 10, smaller),
        explanation: say.moveLeft({ places, working: sum`${value} × ${factor} = ${larger}` }),
      }
    : {
        text: say.whatIs({ sum: sum`${value} ÷ ${factor}` }),
        ...answers(smaller, larger, smaller * 10, smaller / 10),
        explanation: say.moveRight({ places, working: sum`${value} ÷ ${factor} = ${smaller}` }),
      };
};

const adding: Maker = (random) => {
  const [tenths, hundredths] = [digits(random, 1, 8), digits(random, 10, 60)];
  const [left, right, total] = [tenths / 10, hundredths / 100, (tenths * 10 + hundredths) / 100];
  const partsApart = Math.floor(left) + ((tenths % 10) + hundredths) / 100;
  return {
    text: say.whatIs({ sum: sum`${left} + ${right}` }),
    // Adds what follows each point as whole numbers, lines up the last digits, or slips in carrying.
    ...answers(total, partsApart, (tenths + hundredths) / 100, total - 1, (tenths + hundredths) / 10),
    explanation: say.lineUp({ working: sum`${left}0 + ${right} = ${total}` }),
  };
};

const subtracting: Maker = (random) => {
  const [tenths, hundredths] = [digits(random, 5, 9), digits(random, 10, 38)];
  const [left, right, rest] = [tenths / 10, hundredths / 100, tenths * 10 - hundredths];
  // Brings the last digit down as it is, forgets that it borrowed, or lines up the last digits.
  const slips = [rest + 2 * (hundredths % 10), rest + 10, Math.abs(hundredths - tenths), rest + 100];
  return {
    text: say.whatIs({ sum: sum`${left} − ${right}` }),
    ...answers(rest / 100, ...slips.map((each) => each / 100)),
    explanation: say.lineUp({ working: sum`${left}0 − ${right} = ${rest / 100}` }),
  };
};

const multiplying: Maker = (random) => {
  const [a, b, places] = [
    pick(random, [3, 4, 6, 7, 8, 9, 11, 12]),
    between(random, 2, 9),
    between(random, 2, 3),
  ];
  const [left, right, product] = [a / 10, b / 10 ** (places - 1), (a * b) / 10 ** places];
  return {
    text: say.whatIs({ sum: sum`${left} × ${right}` }),
    ...answers(product, product * 10, product / 10, product * 100),
    explanation: say.countPlaces({
      known: sum`${a} × ${b} = ${a * b}`,
      places,
      working: sum`${left} × ${right} = ${product.toFixed(places)}`,
    }),
  };
};

const dividing: Maker = (random) => {
  const [divisor, quotient] = [between(random, 2, 9), between(random, 2, 12) * pick(random, [0.1, 1, 10])];
  const asked = sum`${(divisor * quotient) / 10} ÷ ${divisor / 10}`;
  return {
    text: say.whatIs({ sum: asked }),
    ...answers(quotient, quotient / 10, quotient * 10, quotient / 100),
    explanation: say.scaleBoth({ working: sum`${asked} = ${divisor * quotient} ÷ ${divisor} = ${quotient}` }),
  };
};

export const DECIMALS: Topic = [[byTens], [adding, subtracting], [multiplying, dividing]];
