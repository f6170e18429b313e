import { Router } from 'express';
import type { Peers } from '../../platform/cluster/peers.ts';
import type { Watch } from '../../platform/monitoring.ts';
import type { Clock } from '../../platform/rooms/clock.ts';
import type { Database } from '../../platform/storage/database.ts';
import { HOST_API, PUPIL_API, type Reach } from '../protocol.ts';
import { Archive } from './archive.ts';
import { callOwners } from './calls.ts';
import { classRoutes } from './class-routes.ts';
import { openClasses } from './classes.ts';
import { openHistory } from './history.ts';
import { hostRoutes } from './host-routes.ts';
import { openLibrary } from './library.ts';
import { libraryRoutes, pictureRoutes } from './library-routes.ts';
import { OpenLessons } from './open-lessons.ts';
import { pupilRoutes } from './pupil-routes.ts';
import { type HostedGame, schemasFor } from './schemas.ts';
import { teacherRoutes } from './teachers.ts';

export interface Surroundings {
  readonly database: Database;
  readonly clock: Clock;
  /** Lets only the host through. */
  readonly gate: Router;
  reach(): Reach;
  readonly watch: Watch;
  readonly peers: Peers;
}

export function classroomRoutes(
  game: HostedGame,
  { database, clock, gate, reach, watch, peers }: Surroundings,
): Router {
  const archive = new Archive(database, game.rules, peers);
  const schemas = schemasFor(game);
  const [classes, history] = [openClasses(database), openHistory(database, archive)];
  async function keepMarks(id: string): Promise<void> {
    if ((await archive.list({ id }))[0]?.classId) await history.refresh(id);
  }
  const ask = callOwners(game, archive, new OpenLessons(archive, schemas, clock, watch, keepMarks), peers);
  const libraryOf = (teacher: string) => openLibrary(database, teacher);
  const hosting = { game, schemas, archive, classes, history, ask, libraryOf, reach };
  async function shutOut(teacher: string): Promise<void> {
    for (const { id } of await archive.list({ teacher }))
      if (await archive.ownership.isClaimed(id)) await ask(id, 'release');
  }
  return Router()
    .use(
      `/${HOST_API}`,
      gate,
      hostRoutes(hosting),
      classRoutes(hosting),
      teacherRoutes(database, shutOut),
      libraryRoutes(libraryOf),
    )
    .use(`/${PUPIL_API}`, pupilRoutes(hosting, clock), pictureRoutes(libraryOf('')));
}
