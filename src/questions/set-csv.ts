import type { Question, QuestionSet } from './question.ts';
import type { Rows } from './safe-csv.ts';
import { hasOptions } from './validity.ts';

const optionLetter = (index: number) => String.fromCharCode('A'.charCodeAt(0) + index);

/** Keys are letters, since a spreadsheet may turn "1,3" into a number. Further accepted answers take the options' place. */
function keyAndOptions({ kind, options, correct }: Question): readonly string[] {
  if (!hasOptions(kind)) return correct;
  return [correct.map((key) => optionLetter(options.indexOf(key))).join(','), ...options];
}

/** Everything but the title and the pictures. */
export function setRows({ questions }: QuestionSet): Rows {
  const places = (length: number) => Array.from({ length }, (_, index) => index);
  const optionPlaces = places(
    Math.max(2, ...questions.map((question) => keyAndOptions(question).length - 1)),
  );
  const promptPlaces = places(Math.max(0, ...questions.map(({ prompts = [] }) => prompts.length)));
  const rows = questions.map((question) => {
    const { kind, text, prompts, tolerance, tolerances, wildcards, seconds, explanation } = question;
    const [key, ...options] = keyAndOptions(question);
    return [
      wildcards ? `${kind} with wildcards` : kind,
      text,
      ...promptPlaces.map((index) => prompts?.[index]),
      ...optionPlaces.map((index) => options[index]),
      key,
      tolerances?.join('|') ?? tolerance,
      seconds,
      explanation,
    ];
  });
  const names = [
    ...promptPlaces.map((index) => `Prompt ${optionLetter(index)}`),
    ...optionPlaces.map((index) => `Option ${optionLetter(index)}`),
  ];
  return [['Kind', 'Question', ...names, 'Correct', 'Tolerance', 'Seconds', 'Explanation'], ...rows];
}
