import { between, pick, type Random } from '../../core/random.ts';
import * as say from '../../messages/compiled/drill-questions.ts';
import { answers, type Maker, sum, type Topic, wholeAnswers } from './exercise.ts';

/** The part is always a whole number. */
function someShare(random: Random, percents: readonly number[]) {
  const [percent, amount] = [pick(random, percents), 20 * between(random, 2, 20)];
  const part = (percent * amount) / 100;
  return { percent, amount, part, working: sum`${amount} ÷ 100 × ${percent} = ${part}` };
}

const ofAmount: Maker = (random) => {
  const { percent, amount, part, working } = someShare(random, [5, 10, 20, 25, 30, 50, 75]);
  return {
    text: say.whatIsShare({ share: `${percent}%`, amount }),
    // Divides by the percentage, as works for 10%; finds the rest; subtracts; misplaces the point.
    ...wholeAnswers(part, amount / percent, amount - part, amount - percent, part * 10, percent),
    explanation: say.perHundred({ working }),
  };
};

const changed =
  (sign: 1 | -1): Maker =>
  (random) => {
    const { percent, amount, part, working } = someShare(random, [5, 10, 15, 20, 25, 30, 35, 40, 60]);
    const result = amount + sign * part;
    return {
      text: (sign > 0 ? say.increase : say.decrease)({ amount, share: `${percent}%` }),
      // Gives only the change, takes the percentage for an amount, or goes the other way.
      ...wholeAnswers(result, part, amount + sign * percent, amount - sign * part),
      explanation: say.changeBy({
        change: working,
        working: sum`${amount} ${sign > 0 ? '+' : '−'} ${part} = ${result}`,
      }),
    };
  };

const original =
  (sign: 1 | -1): Maker =>
  (random) => {
    const { percent, amount, part } = someShare(random, [10, 20, 25, 30, 40]);
    const price = amount + sign * part;
    const ofPrice = (price * percent) / 100;
    return {
      text: (sign > 0 ? say.beforeRise : say.beforeFall)({ amount: price, share: `${percent}%` }),
      // Takes the percentage of the new price, takes it for an amount, or applies it again.
      ...answers(amount, price - sign * ofPrice, price - sign * percent, price + sign * ofPrice),
      explanation: say.undoChange({
        share: `${100 + sign * percent}%`,
        working: sum`${price} ÷ ${1 + (sign * percent) / 100} = ${amount}`,
      }),
    };
  };

export const PERCENTAGES: Topic = [[ofAmount], [changed(1), changed(-1)], [original(1), original(-1)]];
