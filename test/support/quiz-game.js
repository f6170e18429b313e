// The least that a lesson's game can be: a point for a right answer, up to a goal.
import * as z from 'zod/mini';
import { LESSON_DEFAULTS } from '../../src/classroom/rules/options.ts';
import { reportOf } from '../../src/classroom/rules/report.ts';

export const QUIZ = {
  id: 'quiz',
  usualPurpose: 'point',
  routineEvents: [],
  options: { defaults: { ...LESSON_DEFAULTS, ending: 'first', goal: 3 }, faultIn: () => undefined },
  start: () => ({ players: [] }),
  join: ({ state }, id) => state.players[state.players.push({ id, points: 0 }) - 1],
  leave: ({ state }, player) => state.players.splice(state.players.indexOf(player), 1),
  answered(classroom, player, { wasRight }) {
    if (wasRight && ++player.points === classroom.options.goal)
      classroom.announce({ type: 'won', pupil: player.id, arrival: classroom.finish(player.id) });
    return 0;
  },
  act:
    (classroom, { id }) =>
    () =>
      classroom.steps(id).shift(),
  command:
    (classroom, { who }) =>
    () =>
      classroom.interrupt(who, { kind: 'cheer' }),
  standing: ({ players }, { points }) => ({
    points,
    ahead: players.filter((other) => other.points > points).length,
  }),
  views: { phone: (_, { points }) => ({ points }), boardRow: () => ({}) },
};

export const HOSTED_QUIZ = {
  rules: QUIZ,
  options: { goal: z.number() },
  intent: z.object({ do: z.literal('bow') }),
  command: z.object({ type: z.literal('cheer'), who: z.literal([0, 1]) }),
  report: reportOf,
  pointsHeading: 'Points',
};
