// Three missions at a time, drawn in turn from every game that has any.

import { cyclic } from '../core/lists.ts';
import type { Challenge, Mission } from './challenge.ts';
import type { Goals } from './profile.ts';

export const MISSIONS_AT_ONCE = 3;

export interface OpenMission extends Mission {
  readonly id: string;
  readonly challenge: Challenge;
  readonly progress: number;
}

const missionsIn = (challenge: Challenge): OpenMission[] =>
  (challenge.missions ?? []).map((mission) => ({
    ...mission,
    id: `${challenge.gameType}/${mission.figure}/${mission.goal}`,
    challenge,
    progress: 0,
  }));

interface Dealing {
  readonly avoided?: readonly string[];
  readonly played?: string;
}

/**
 * The stored missions that these games know, and new ones in the empty places. A new one comes from the game that has
 * the fewest open, and then has set the fewest; it is never one of `avoided`. The game that is being `played`
 * gets one in place of one that has not been begun, if there is such, and that one's game takes back its turn.
 */
export function dealMissions(
  goals: Goals,
  challenges: readonly Challenge[],
  { avoided = [], played }: Dealing = {},
): { open: OpenMission[]; drawn: Goals['drawn'] } {
  const known = challenges.flatMap(missionsIn);
  const open = Object.entries(goals.missions)
    .flatMap(([id, progress]) =>
      known.filter((each) => each.id === id).map((each) => ({ ...each, progress })),
    )
    .slice(0, MISSIONS_AT_ONCE);
  const drawn = { ...goals.drawn };
  const isFree = ({ id }: OpenMission) => !avoided.includes(id) && !open.some((other) => other.id === id);
  const turnOf = ({ gameType }: Challenge) => drawn[gameType] ?? 0;
  const countOf = (game: Challenge) => open.filter(({ challenge }) => challenge === game).length;
  const isOwed = (game: Challenge) =>
    game.gameType === played && countOf(game) === 0 && missionsIn(game).some(isFree);
  const unbegun = open.map(({ progress }) => progress).lastIndexOf(0);
  if (open.length === MISSIONS_AT_ONCE && unbegun >= 0 && challenges.some(isOwed))
    for (const { challenge } of open.splice(unbegun, 1))
      drawn[challenge.gameType] = Math.max(0, turnOf(challenge) - 1);
  while (open.length < MISSIONS_AT_ONCE) {
    const [game] = challenges
      .filter((challenge) => missionsIn(challenge).some(isFree))
      .sort(
        (one, other) =>
          Number(isOwed(other)) - Number(isOwed(one)) ||
          countOf(one) - countOf(other) ||
          turnOf(one) - turnOf(other),
      );
    if (!game) break;
    const next = cyclic(missionsIn(game), turnOf(game));
    drawn[game.gameType] = (turnOf(game) + 1) % Number.MAX_SAFE_INTEGER;
    if (isFree(next)) open.push(next);
  }
  return { open, drawn };
}

/** The goals with these missions kept, and the places of the `closed` ones filled anew. */
export function withMissions(
  goals: Goals,
  challenges: readonly Challenge[],
  missions: readonly OpenMission[],
  closed: readonly string[],
  played = '',
): Goals {
  const stored = (list: readonly OpenMission[]) =>
    Object.fromEntries(list.flatMap(({ id, progress }) => (closed.includes(id) ? [] : [[id, progress]])));
  const { open, drawn } = dealMissions({ ...goals, missions: stored(missions) }, challenges, {
    avoided: closed,
    played,
  });
  const fresh = open.filter(({ id }) => !missions.some((old) => old.id === id));
  const inPlace = missions.flatMap((old) => open.find(({ id }) => id === old.id) ?? fresh.shift() ?? []);
  return { ...goals, missions: stored([...inPlace, ...fresh]), drawn };
}
