// The classroom's views and report, as they are in Summit.
import type * as commands from '../../../classroom/rules/commands.ts';
import type { Lesson } from '../../../classroom/rules/lesson.ts';
import { reportOf } from '../../../classroom/rules/report.ts';
import type * as views from '../../../classroom/rules/views.ts';
import type { Summit } from './state.ts';

export type Intent = commands.Intent<Summit>;
export type PupilView = views.PupilView<Summit>;
export type Climber = views.BoardRow<Summit>;
export type BoardView = views.BoardView<Summit>;

export function summitReport(lesson: Lesson) {
  const report = reportOf(lesson);
  return {
    ...report,
    teams: report.teams.map((team) => ({ ...team, meanTile: team.meanPoints })),
    pupils: report.pupils.map((pupil) => ({ ...pupil, tile: pupil.points })),
  };
}
