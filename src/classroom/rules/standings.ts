import { at } from '../../core/lists.ts';
import { TEAM_NAMES } from './names.ts';

interface Placed {
  readonly tile: number;
  readonly arrival: number | null;
  readonly team: number | null;
}

/** Those at the summit in the order that they reached it, then the rest by height. */
export function ranked<Climber extends Placed>(climbers: readonly Climber[]): Climber[] {
  return climbers.toSorted(
    (left, right) => right.tile - left.tile || (left.arrival ?? 0) - (right.arrival ?? 0),
  );
}

export interface TeamStanding {
  readonly team: number;
  readonly name: string;
  readonly members: number;
  readonly meanTile: number;
}

/** Pupils climb alone, and teams rank by their members' mean height. */
export function teamStandings(climbers: readonly Placed[], teams: number): TeamStanding[] {
  return Array.from({ length: teams }, (_, team) => {
    const members = climbers.filter((climber) => climber.team === team);
    const meanTile = members.reduce((sum, { tile }) => sum + tile, 0) / Math.max(1, members.length);
    return { team, name: at(TEAM_NAMES, team), members: members.length, meanTile };
  }).sort((left, right) => right.meanTile - left.meanTile);
}
