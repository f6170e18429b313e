import type { Rows } from '../../questions/safe-csv.ts';
import type { Member } from '../protocol.ts';
import type { Tally } from '../rules/lesson.ts';
import type { Report } from '../rules/report.ts';

const scoreCells = ({ asked, right }: Tally) => [
  asked,
  right,
  asked > 0 ? Math.round((100 * right) / asked) : undefined,
];
const SCORE_HEADINGS = ['Answers', 'Right', 'Percent right'];

/** By the name of each file. */
export const REPORT_SHEETS: Readonly<
  Record<string, (report: Report, pointsHeading: string, members: readonly Member[]) => Rows>
> = {
  /** In the order of the class's list, with those who were away, and then the guests. */
  gradebook({ pupils }, _pointsHeading, members) {
    const byMember = new Map(pupils.map((pupil) => [pupil.member, pupil]));
    const row = (name: string, schoolId: string, score?: Tally) => [
      name,
      schoolId,
      ...(score?.asked ? scoreCells(score).toReversed() : ['', '', '']),
    ];
    return [
      ['Name', 'School ID', 'First-try percent', 'Right at first try', 'Questions met'],
      ...members.map(({ id, name, schoolId }) => row(name, schoolId, byMember.get(id)?.firstTry)),
      ...pupils.filter(({ member }) => member === null).map(({ name, firstTry }) => row(name, '', firstTry)),
    ];
  },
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
