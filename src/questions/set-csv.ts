import type { Question, QuestionSet } from './question.ts';
import { type Rows, safeCsv } from './safe-csv.ts';
import { hasOptions } from './validity.ts';

const optionLetter = (index: number) => String.fromCharCode('A'.charCodeAt(0) + index);

/** Keys are letters, since a spreadsheet may turn "1,3" into a number. Further accepted answers take the options' place. */
function keyAndOptions({ kind, options, correct }: Question): readonly string[] {
  if (!hasOptions(kind)) return correct;
  return [correct.map((key) => optionLetter(options.indexOf(key))).join(','), ...options];
}

/** Everything but the title and the pictures. */
export function setRows({ questions }: QuestionSet): Rows {
  const width = Math.max(2, ...questions.map((question) => keyAndOptions(question).length - 1));
  const columns = Array.from({ length: width }, (_, index) => index);
  const optionNames = columns.map((index) => `Option ${optionLetter(index)}`);
  const rows = questions.map((question) => {
    const { kind, text, tolerance, seconds, explanation } = question;
    const [key, ...options] = keyAndOptions(question);
    return [kind, text, ...columns.map((index) => options[index]), key, tolerance, seconds, explanation];
  });
  return [['Kind', 'Question', ...optionNames, 'Correct', 'Tolerance', 'Seconds', 'Explanation'], ...rows];
}

export const formatSetCsv = (set: QuestionSet): string => safeCsv(setRows(set));
