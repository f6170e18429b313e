import type { Rows } from '../../questions/safe-csv.ts';
import type { Tally } from '../rules/lesson.ts';
import type { Report } from '../rules/report.ts';

const scoreCells = ({ asked, right }: Tally) => [
  asked,
  right,
  asked > 0 ? Math.round((100 * right) / asked) : undefined,
];
const SCORE_HEADINGS = ['Answers', 'Right', 'Percent right'];

/** By the name of each file. */
export const REPORT_SHEETS: Readonly<Record<string, (report: Report, pointsHeading: string) => Rows>> = {
  pupils: ({ pupils }, pointsHeading) => [
    ['Place', 'Name', 'Team', pointsHeading, ...SCORE_HEADINGS, 'Questions missed'],
    // With a Q, or a spreadsheet would take "3, 4" for a number or a date.
    ...pupils.map((pupil) => [
      pupil.place,
      pupil.name,
      pupil.team ?? '',
      pupil.points,
      ...scoreCells(pupil),
      pupil.missed.map((number) => `Q${number}`).join(' '),
    ]),
  ],
  questions: ({ questions }) => [
    ['Number', 'Question', 'Answer', ...SCORE_HEADINGS, 'Pupils who missed it'],
    ...questions.map((question) => [
      question.number,
      question.text,
      question.correct.join(' | '),
      ...scoreCells(question),
      question.missedBy,
    ]),
  ],
};
