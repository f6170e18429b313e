import { between } from '../../core/random.ts';
import * as say from '../../messages/compiled/drill-questions.ts';
import { formula, type Maker, type Topic } from './exercise.ts';

const solution = (x: number) => formula(`x = ${x}`);

/** A slip that leaves a remainder is left out: the pupil would notice it. */
const solving = (equation: string, x: number, ...wrong: number[]) => ({
  text: say.solve({ equation: formula(equation) }),
  right: solution(x),
  wrong: wrong.filter(Number.isInteger).map(solution),
});

const plus = (value: number) => `${value < 0 ? '-' : '+'} ${Math.abs(value)}`;

const oneSum =
  (sign: 1 | -1): Maker =>
  (random) => {
    const step = between(random, 3, 15);
    const x = between(random, 2, 15) + (sign > 0 ? 0 : step);
    const total = x + sign * step;
    return {
      // Repeats the operation instead of undoing it, subtracts the wrong way round, or copies a number.
      ...solving(`x ${plus(sign * step)} = ${total}`, x, total + sign * step, step - total, total, step),
      explanation: (sign > 0 ? say.subtractBoth : say.addBoth)({ step, solution: solution(x) }),
    };
  };

const oneProduct: Maker = (random) => {
  const [step, x] = [between(random, 2, 9), between(random, 3, 12)];
  const total = step * x;
  return {
    ...solving(`${step}x = ${total}`, x, total - step, total * step, total + step),
    explanation: say.divideBoth({ step, solution: solution(x) }),
  };
};

const twoSteps =
  (sign: 1 | -1): Maker =>
  (random) => {
    const [factor, x] = [between(random, 2, 6), between(random, 3, 12)];
    const step = factor * between(random, 1, 4);
    const total = factor * x + sign * step;
    // Keeps the sign on moving a term, divides only some terms, or forgets to divide.
    const slips = [(total + sign * step) / factor, total / factor - sign * step, factor * x, total / factor];
    const middle = formula(`${factor}x = ${factor * x}`);
    const explain = sign > 0 ? say.subtractThenDivide : say.addThenDivide;
    return {
      ...solving(`${factor}x ${plus(sign * step)} = ${total}`, x, ...slips),
      explanation: explain({ step, middle, factor, solution: solution(x) }),
    };
  };

const brackets: Maker = (random) => {
  const [factor, x, step] = [between(random, 2, 6), between(random, -5, 12), between(random, 6, 12)];
  const total = factor * (x + step);
  // Multiplies only the x, keeps the sign on moving a term, or stops a step early.
  const slips = [(total - step) / factor, x + 2 * step, x + step, factor * x];
  const middle = formula(`x + ${step} = ${x + step}`);
  return {
    ...solving(`${factor}(x + ${step}) = ${total}`, x, ...slips),
    explanation: say.divideThenSubtract({ factor, middle, step, solution: solution(x) }),
  };
};

const bothSides: Maker = (random) => {
  const [factor, fewer, x] = [between(random, 2, 5), between(random, 2, 5), between(random, 2, 10)];
  const step = factor * between(random, 1, 4);
  const total = factor * x + step;
  // Adds the unknowns or the numbers instead of subtracting, forgets to divide, or loses a sign.
  const slips = [(factor * x) / (factor + 2 * fewer), (total + step) / factor, factor * x, -x];
  const [unknowns, middle] = [formula(`${fewer}x`), formula(`${factor}x = ${factor * x}`)];
  return {
    ...solving(`${factor + fewer}x + ${step} = ${fewer}x + ${total}`, x, ...slips),
    explanation: say.gatherThenDivide({ unknowns, step, middle, factor, solution: solution(x) }),
  };
};

export const EQUATIONS: Topic = [
  [oneSum(1), oneSum(-1), oneProduct],
  [twoSteps(1), twoSteps(-1)],
  [brackets, bothSides],
];
