import { at } from '../../core/lists.ts';
import { type Lesson, type Pupil, presentPupils } from './lesson.ts';
import { TEAM_NAMES } from './names.ts';

type Placed = Pick<Pupil, 'arrival' | 'team'> & { readonly points: number };

export const placedPupils = (lesson: Lesson): (Pupil & Placed)[] =>
  presentPupils(lesson).map((pupil) => ({
    points: lesson.game.standing(lesson.state, pupil.player).points,
    ...pupil,
  }));

const UNFINISHED = Number.MAX_SAFE_INTEGER;

/** Those who have finished in the order that they did, then the rest by points. */
export const ranked = <Each extends Placed>(pupils: readonly Each[]): Each[] =>
  pupils.toSorted(
    (left, right) =>
      (left.arrival ?? UNFINISHED) - (right.arrival ?? UNFINISHED) || right.points - left.points,
  );

export function placeOf(lesson: Lesson, { player, arrival }: Pupil): number {
  if (arrival === null) return lesson.game.standing(lesson.state, player).ahead + 1;
  if (lesson.arrivals === lesson.finishers) return arrival;
  // Someone who arrived earlier may have been removed since.
  return presentPupils(lesson).filter((other) => (other.arrival ?? UNFINISHED) < arrival).length + 1;
}

export interface TeamStanding {
  readonly team: number;
  readonly name: string;
  readonly members: number;
  readonly meanPoints: number;
}

/** Pupils play alone, and teams rank by their members' mean. */
export function teamStandings(pupils: readonly Placed[], teams: number): TeamStanding[] {
  return Array.from({ length: teams }, (_, team) => {
    const members = pupils.filter((pupil) => pupil.team === team);
    const meanPoints = members.reduce((sum, { points }) => sum + points, 0) / Math.max(1, members.length);
    return { team, name: at(TEAM_NAMES, team), members: members.length, meanPoints };
  }).sort((left, right) => right.meanPoints - left.meanPoints);
}
