import { at } from '../../core/lists.ts';
import { sum } from '../../core/numbers.ts';
import { answerLines, type Question } from '../../questions/question.ts';
import type { PaceName } from './game.ts';
import { isDone, type Lesson, presentPupils, type QuestionRecord, type Tally } from './lesson.ts';
import { TEAM_NAMES } from './names.ts';
import { type Share, spreadOf } from './spread.ts';
import { placedPupils, placeOf, ranked, teamStandings } from './standings.ts';

/** Right at the first try, right at a later one, or not yet. */
type Mark = 'first' | 'later' | 'wrong';

interface PupilReport extends Tally {
  readonly id: number;
  readonly member: string | null;
  readonly place: number;
  readonly name: string;
  readonly team: string | null;
  readonly points: number;
  /** Question numbers, most missed first. */
  readonly missed: number[];
  /** Each question that they met counts once, so a quick pupil gains nothing by meeting it again. */
  readonly firstTry: Tally;
  /** By question number. */
  readonly marks: Readonly<Record<number, Mark>>;
  /** Of homework. */
  readonly isDone: boolean;
}

interface QuestionReport extends Tally {
  /** From 1. */
  readonly number: number;
  readonly text: string;
  readonly correct: readonly string[];
  readonly picture?: string;
  readonly missedBy: number;
  readonly firstTry: Tally;
  /** The commonest first. */
  readonly wrong: readonly Share[];
}

export interface Report {
  readonly title: string;
  readonly pace: PaceName;
  readonly questionCount: number;
  /** Playing time, under its released name. */
  readonly climbedMs: number;
  /** Those with members, in order of place. */
  readonly teams: readonly (Tally & { place: number; name: string; members: number; meanPoints: number })[];
  /** In order of place. */
  readonly pupils: readonly PupilReport[];
  /** Those that were asked, most missed first. */
  readonly questions: readonly QuestionReport[];
}

const MOST_WRONG_LISTED = 10;

const missesIn = ({ asked, right }: Tally) => asked - right;

function teamsOf(lesson: Lesson): Report['teams'] {
  const pupils = placedPupils(lesson);
  const standings = teamStandings(pupils, lesson.options.teams).filter(({ members }) => members > 0);
  return standings.map(({ team, ...standing }) => {
    const totals = pupils.filter((pupil) => pupil.team === team).map((pupil) => pupil.totals);
    const sum = (key: keyof Tally) => totals.reduce((total, tally) => total + tally[key], 0);
    const place = 1 + standings.findIndex(({ meanPoints }) => meanPoints === standing.meanPoints);
    return { place, ...standing, asked: sum('asked'), right: sum('right') };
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

function questionReport(
  question: Question,
  number: number,
  records: readonly QuestionRecord[],
): QuestionReport {
  const { text, picture } = question;
  const correct = answerLines(question, question.correct);
  const given = spreadOf(
    question,
    records.map(({ wrong }) => wrong),
  );
  return {
    number,
    text,
    correct,
    ...(picture && { picture }),
    asked: sum(records.map(({ asked }) => asked)),
    right: sum(records.map(({ right }) => right)),
    missedBy: records.filter(missesIn).length,
    firstTry: firstTryOf(records),
    wrong: given.filter(({ answer }) => !correct.includes(answer)).slice(0, MOST_WRONG_LISTED),
  };
}

export function reportOf(lesson: Lesson): Report {
  const pupils = ranked(placedPupils(lesson)).map((pupil) => {
    const records = Object.entries(pupil.tallies).map(([index, record]) => ({
      ...record,
      number: Number(index) + 1,
    }));
    return {
      id: pupil.id,
      member: pupil.member,
      place: placeOf(lesson, pupil),
      name: pupil.name,
      team: pupil.team === null ? null : at(TEAM_NAMES, pupil.team),
      points: pupil.points,
      ...pupil.totals,
      missed: records
        .filter(missesIn)
        .sort((left, right) => missesIn(right) - missesIn(left))
        .map(({ number }) => number),
      firstTry: firstTryOf(records),
      marks: Object.fromEntries(records.map((record) => [record.number, markOf(record)])),
      isDone: isDone(lesson, pupil),
    };
  });
  const questions = [...recordsByQuestion(lesson)]
    .map(([index, records]) => questionReport(at(lesson.questions, index), index + 1, records))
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
