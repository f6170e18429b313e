import { at } from '../../core/lists.ts';
import { answerLines } from '../../questions/question.ts';
import type { Lesson, Tally } from './lesson.ts';
import { TEAM_NAMES } from './names.ts';
import { placedPupils, placeOf, ranked, teamStandings } from './standings.ts';

export interface Report {
  readonly title: string;
  /** Playing time, under its released name. */
  readonly climbedMs: number;
  /** Those with members, in order of place. */
  readonly teams: readonly (Tally & { place: number; name: string; members: number; meanPoints: number })[];
  /** In order of place. `missed` holds question numbers, most missed first. */
  readonly pupils: readonly (Tally & {
    place: number;
    name: string;
    team: string | null;
    points: number;
    missed: number[];
  })[];
  /** Those that were asked, most missed first. `number` counts from 1. */
  readonly questions: readonly (Tally & {
    number: number;
    text: string;
    correct: readonly string[];
    picture?: string;
    missedBy: number;
  })[];
}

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

export function reportOf(lesson: Lesson): Report {
  const byQuestion = new Map<number, Tally & { missedBy: number }>();
  const pupils = ranked(placedPupils(lesson)).map((pupil) => {
    const missed: { number: number; misses: number }[] = [];
    for (const [index, tally] of Object.entries(pupil.tallies)) {
      const [number, misses] = [Number(index) + 1, missesIn(tally)];
      const sum = byQuestion.get(number) ?? { asked: 0, right: 0, missedBy: 0 };
      sum.asked += tally.asked;
      sum.right += tally.right;
      sum.missedBy += Number(misses > 0);
      byQuestion.set(number, sum);
      if (misses > 0) missed.push({ number, misses });
    }
    missed.sort((left, right) => right.misses - left.misses);
    const team = pupil.team === null ? null : at(TEAM_NAMES, pupil.team);
    return {
      place: placeOf(lesson, pupil),
      name: pupil.name,
      team,
      points: pupil.points,
      ...pupil.totals,
      missed: missed.map(({ number }) => number),
    };
  });
  const questions = [...byQuestion]
    .map(([number, tally]) => {
      const question = at(lesson.questions, number - 1);
      const { text, picture } = question;
      const correct = answerLines(question, question.correct);
      return { number, text, correct, ...(picture && { picture }), ...tally };
    })
    .sort(
      (left, right) =>
        missesIn(right) - missesIn(left) || left.right - right.right || left.number - right.number,
    );
  return { title: lesson.title, climbedMs: lesson.playedMs, teams: teamsOf(lesson), pupils, questions };
}
