import { at } from '../../core/lists.ts';
import { sum } from '../../core/numbers.ts';
import { answerLines, type Question } from '../../questions/question.ts';
import type { PaceName } from './game.ts';
import { isDone, type Lesson, type Pupil, presentPupils, type QuestionRecord, type Tally } from './lesson.ts';
import { TEAM_NAMES } from './names.ts';
import { spreadOf } from './spread.ts';
import { placedPupils, placeOf, ranked, teamStandings } from './standings.ts';

/** Right at the first try, right at a later one, or not yet. */
type Mark = 'first' | 'later' | 'wrong';

export interface Report {
  readonly title: string;
  readonly pace: PaceName;
  readonly questionCount: number;
  /** Playing time, under its released name. */
  readonly climbedMs: number;
  /** Those with members, in order of place. */
  readonly teams: readonly (Tally & { place: number; name: string; members: number; meanPoints: number })[];
  /** In order of place. */
  readonly pupils: readonly ReturnType<typeof pupilReport>[];
  /** Those that were asked, most missed first. */
  readonly questions: readonly ReturnType<typeof questionReport>[];
}

const MOST_WRONG_LISTED = 10;

const missesIn = ({ asked, right }: Tally) => asked - right;

export const totalOf = (tallies: readonly Tally[]): Tally => ({
  asked: sum(tallies.map(({ asked }) => asked)),
  right: sum(tallies.map(({ right }) => right)),
});

function teamsOf(lesson: Lesson): Report['teams'] {
  const pupils = placedPupils(lesson);
  const standings = teamStandings(pupils, lesson.options.teams).filter(({ members }) => members > 0);
  return standings.map(({ team, ...standing }) => {
    const totals = pupils.filter((pupil) => pupil.team === team).map((pupil) => pupil.totals);
    const place = 1 + standings.findIndex(({ meanPoints }) => meanPoints === standing.meanPoints);
    return { place, ...standing, ...totalOf(totals) };
  });
}

export const firstTryOf = (records: readonly QuestionRecord[]): Tally => ({
  asked: records.length,
  right: records.filter(({ wasFirstRight }) => wasFirstRight).length,
});

const markOf = ({ wasFirstRight, right }: QuestionRecord): Mark =>
  wasFirstRight ? 'first' : right > 0 ? 'later' : 'wrong';

/** The records of those present, by question. */
export function recordsByQuestion(lesson: Lesson): Map<number, QuestionRecord[]> {
  const byQuestion = new Map<number, QuestionRecord[]>();
  for (const { tallies } of presentPupils(lesson))
    for (const [index, record] of Object.entries(tallies)) {
      const records = byQuestion.get(Number(index)) ?? [];
      records.push(record);
      byQuestion.set(Number(index), records);
    }
  return byQuestion;
}

function questionReport(question: Question, index: number, records: readonly QuestionRecord[]) {
  const { text, picture } = question;
  const correct = answerLines(question, question.correct);
  const mistakes = records.filter(({ wrong }) => wrong.length > 0).map(({ wrong }) => wrong);
  const given = spreadOf(question, mistakes);
  return {
    number: index + 1,
    text,
    correct,
    ...(picture && { picture }),
    ...totalOf(records),
    missedBy: records.filter(missesIn).length,
    firstTry: firstTryOf(records),
    /** The commonest first. */
    wrong: given.filter(({ answer }) => !correct.includes(answer)).slice(0, MOST_WRONG_LISTED),
  };
}

function pupilReport(lesson: Lesson, pupil: Pupil & { readonly points: number }) {
  const numbers = Object.keys(pupil.tallies).map((index) => Number(index) + 1);
  const records = Object.values(pupil.tallies);
  const marks: Record<number, Mark> = {};
  const misses: number[] = [];
  records.forEach((record, place) => {
    marks[at(numbers, place)] = markOf(record);
    misses[at(numbers, place)] = missesIn(record);
  });
  return {
    id: pupil.id,
    member: pupil.member,
    place: placeOf(lesson, pupil),
    name: pupil.name,
    team: pupil.team === null ? null : at(TEAM_NAMES, pupil.team),
    points: pupil.points,
    ...pupil.totals,
    /** Question numbers, most missed first. */
    missed: numbers.filter((number) => misses[number]).sort((a, b) => at(misses, b) - at(misses, a)),
    /** Each question that they met counts once, so a quick pupil gains nothing by meeting it again. */
    firstTry: firstTryOf(records),
    /** By question number. */
    marks,
    /** Of homework. */
    isDone: isDone(lesson, pupil),
  };
}

export function reportOf(lesson: Lesson): Report {
  const pupils = ranked(placedPupils(lesson)).map((pupil) => pupilReport(lesson, pupil));
  const questions = [...recordsByQuestion(lesson)]
    .map(([index, records]) => questionReport(at(lesson.questions, index), index, records))
    .sort(
      (left, right) =>
        missesIn(right) - missesIn(left) || left.right - right.right || left.number - right.number,
    );
  const { title, pace, playedMs } = lesson;
  return {
    title,
    pace,
    questionCount: lesson.questions.length,
    climbedMs: playedMs,
    teams: teamsOf(lesson),
    pupils,
    questions,
  };
}
