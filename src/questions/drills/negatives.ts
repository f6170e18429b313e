import { between, pick, type Random } from '../../core/random.ts';
import * as say from '../../messages/compiled/drill-questions.ts';
import { answers, type Maker, sum, type Topic, written } from './exercise.ts';

const signed = (random: Random, most: number) => pick(random, [1, -1]) * between(random, 2, most);

const bracketed = (value: number) => (value < 0 ? sum`(${value})` : written(value));

/** Every way to get a sign wrong. */
const withSignSlips = (start: number, step: number) =>
  answers(start + step, start - step, -start - step, step - start);

const alongTheLine: Maker = (random) => {
  const step = signed(random, 15);
  const start = step > 0 ? -between(random, 2, 15) : signed(random, -step);
  const asked = sum`${start} ${step > 0 ? '+' : '−'} ${Math.abs(step)}`;
  const values = { start: written(start), step: Math.abs(step), working: sum`${asked} = ${start + step}` };
  return {
    text: say.whatIs({ sum: asked }),
    ...withSignSlips(start, step),
    explanation: (step > 0 ? say.moveUp : say.moveDown)(values),
  };
};

const twoSigns =
  (sign: 1 | -1): Maker =>
  (random) => {
    const [start, size] = [signed(random, 15), between(random, 2, 15)];
    const [shown, meant] = sign > 0 ? ['+', '−'] : ['−', '+'];
    const asked = sum`${start} ${shown} (${-size})`;
    return {
      text: say.whatIs({ sum: asked }),
      ...withSignSlips(start, -sign * size),
      explanation: (sign > 0 ? say.addNegative : say.subtractNegative)({
        working: sum`${asked} = ${start} ${meant} ${size} = ${start - sign * size}`,
      }),
    };
  };

const signRule =
  (operator: '×' | '÷'): Maker =>
  (random) => {
    const right = signed(random, 9);
    const other = right > 0 ? -between(random, 2, 12) : signed(random, 12);
    const [left, result] = operator === '×' ? [other, other * right] : [other * right, other];
    const asked = sum`${left} ${operator} ${bracketed(right)}`;
    return {
      text: say.whatIs({ sum: asked }),
      // The wrong sign; or a minus sign is read as the operation.
      ...answers(result, -result, left + right, -left - right, left - right),
      explanation: (result > 0 ? say.likeSigns : say.unlikeSigns)({ working: sum`${asked} = ${result}` }),
    };
  };

export const NEGATIVES: Topic = [[alongTheLine], [twoSigns(1), twoSigns(-1)], [signRule('×'), signRule('÷')]];
