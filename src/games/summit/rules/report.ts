import { type Game, presentPupils, type Tally } from '../../../classroom/rules/lesson.ts';
import { TEAM_NAMES } from '../../../classroom/rules/names.ts';
import { ranked, teamStandings } from '../../../classroom/rules/standings.ts';
import { at } from '../../../core/lists.ts';
import { answerLines } from '../../../questions/question.ts';
import { placeOf } from './pupil-view.ts';

export interface Report {
  readonly title: string;
  readonly climbedMs: number;
  /** Those with members, in order of place. */
  readonly teams: readonly (Tally & { place: number; name: string; members: number; meanTile: number })[];
  /** In order of place. `missed` holds question numbers, most missed first. */
  readonly pupils: readonly (Tally & {
    place: number;
    name: string;
    team: string | null;
    tile: number;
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

function teamsOf(game: Game): Report['teams'] {
  const pupils = presentPupils(game);
  const standings = teamStandings(pupils, game.options.teams).filter(({ members }) => members > 0);
  return standings.map(({ team, ...standing }) => {
    const totals = pupils.filter((pupil) => pupil.team === team).map((pupil) => pupil.totals);
    const sum = (key: keyof Tally) => totals.reduce((total, tally) => total + tally[key], 0);
    const place = 1 + standings.findIndex(({ meanTile }) => meanTile === standing.meanTile);
    return { place, ...standing, asked: sum('asked'), right: sum('right') };
  });
}

export function reportOf(game: Game): Report {
  const byQuestion = new Map<number, Tally & { missedBy: number }>();
  const pupils = ranked(presentPupils(game)).map((pupil) => {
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
      place: placeOf(game, pupil),
      name: pupil.name,
      team,
      tile: pupil.tile,
      ...pupil.totals,
      missed: missed.map(({ number }) => number),
    };
  });
  const questions = [...byQuestion]
    .map(([number, tally]) => {
      const question = at(game.questions, number - 1);
      const { text, picture } = question;
      const correct = answerLines(question, question.correct);
      return { number, text, correct, ...(picture && { picture }), ...tally };
    })
    .sort(
      (left, right) =>
        missesIn(right) - missesIn(left) || left.right - right.right || left.number - right.number,
    );
  return { title: game.title, climbedMs: game.climbedMs, teams: teamsOf(game), pupils, questions };
}
