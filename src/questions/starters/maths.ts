import type { QuestionSet } from '../question.ts';
import { choice, multiple, number, trueFalse, typed } from './kinds.ts';

export const MATHS: QuestionSet = {
  title: 'Maths warm-up',
  questions: [
    choice(
      'What is $\\frac{1}{2} + \\frac{1}{4}$?',
      '$\\frac{3}{4}$',
      ['$\\frac{2}{6}$', '$\\frac{1}{8}$', '$\\frac{2}{4}$'],
      'A half is two quarters, and $\\frac{2}{4} + \\frac{1}{4} = \\frac{3}{4}$.',
    ),
    choice('What is $3 + 4 \\times 5$?', '23', ['35', '17', '60'], 'Multiply before you add: $3 + 20 = 23$.'),
    choice(
      'Which of these is the largest?',
      '0.7',
      ['0.65', '0.099', '0.607'],
      'Compare the tenths first: only 0.7 has seven of them.',
    ),
    choice(
      'Which is the area of a circle of radius $r$?',
      '$\\pi r^2$',
      ['$2\\pi r$', '$\\pi r$', '$2r^2$'],
      'The area is $\\pi r^2$, while $2\\pi r$ is the distance round the edge.',
    ),
    choice(
      'Expand $3(x + 2)$.',
      '$3x + 6$',
      ['$3x + 2$', '$x + 6$', '$3x + 5$'],
      'The 3 multiplies both terms in the bracket.',
    ),
    choice('What is $2^5$?', '32', ['10', '25', '64'], '$2 \\times 2 \\times 2 \\times 2 \\times 2 = 32$.'),
    choice(
      'A fair six-sided die is rolled. What is the chance of a 5 or a 6?',
      '$\\frac{1}{3}$',
      ['$\\frac{1}{6}$', '$\\frac{1}{2}$', '$\\frac{5}{6}$'],
      'Two of the six faces will do, and $\\frac{2}{6} = \\frac{1}{3}$.',
    ),
    choice(
      'It is −4 °C at dawn, and 9 degrees warmer by noon. What is the temperature at noon?',
      '5 °C',
      ['13 °C', '−5 °C', '−13 °C'],
      'Four degrees bring it up to zero, and five more are left.',
    ),
    choice(
      'What comes next: 1, 4, 9, 16, …?',
      '25',
      ['20', '23', '32'],
      'These are the square numbers, and $5^2 = 25$.',
    ),
    multiple(
      'Which of these are prime numbers?',
      ['2', '13', '29'],
      ['1', '21'],
      'A prime has exactly two factors. The number 1 has only one, and $21 = 3 \\times 7$.',
    ),
    multiple(
      'Which of these are equal to $\\frac{1}{4}$?',
      ['0.25', '25%', '$\\frac{3}{12}$'],
      ['0.4', '14%'],
      '$1 \\div 4 = 0.25$, which is 25 hundredths, and 3 is a quarter of 12.',
    ),
    multiple(
      'Which of these are factors of 24?',
      ['3', '8', '12'],
      ['5', '9'],
      '$24 = 3 \\times 8 = 2 \\times 12$. Dividing by 5 or 9 leaves a remainder.',
    ),
    multiple(
      'Which of these shapes have four sides?',
      ['Rhombus', 'Kite'],
      ['Pentagon', 'Hexagon'],
      'A pentagon has five sides, and a hexagon six.',
    ),
    trueFalse(
      'Every square is a rectangle.',
      true,
      'A rectangle is any four-sided shape with four right angles, and a square has them.',
    ),
    trueFalse(
      '$\\sqrt{9 + 16} = \\sqrt{9} + \\sqrt{16}$',
      false,
      'The left side is $\\sqrt{25} = 5$, and the right side is $3 + 4 = 7$.',
    ),
    trueFalse(
      'The sum of two odd numbers is always even.',
      true,
      'Each has one left over after making pairs, and those two make another pair.',
    ),
    trueFalse(
      'A price that rises by 10% and then falls by 10% ends where it began.',
      false,
      '100 rises to 110, and then falls by 11 to 99.',
    ),
    typed(
      'What is the longest side of a right-angled triangle called?',
      ['Hypotenuse', 'The hypotenuse'],
      'The hypotenuse is the side opposite the right angle.',
    ),
    typed(
      'What is a polygon with eight sides called?',
      ['Octagon', 'An octagon'],
      '“Octa” means eight, as in an octave.',
    ),
    typed(
      'Which average is the middle value of a list that has been put in order?',
      ['Median', 'The median'],
      'The median is in the middle. The mode is the most common value, and the mean shares the total out equally.',
    ),
    number('Solve $2x + 3 = 17$. What is $x$?', 7, 'Take 3 from both sides to get $2x = 14$, then halve.'),
    number('What is 15% of 80?', 12, '10% is 8 and 5% is 4, which makes 12.'),
    number(
      'Two angles of a triangle are $50^\\circ$ and $60^\\circ$. How many degrees is the third?',
      70,
      'The three add up to $180^\\circ$, and $180 - 110 = 70$.',
    ),
    number(
      'What is $\\pi$, to two decimal places?',
      3.14,
      '$\\pi = 3.14159\\ldots$, and its digits never end.',
      0.005,
    ),
    number('What is the mean of 4, 8 and 15?', 9, '$\\frac{4 + 8 + 15}{3} = \\frac{27}{3} = 9$.'),
  ],
};
