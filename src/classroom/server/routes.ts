import { Router } from 'express';
import { HOST_API, PUPIL_API } from '../protocol.ts';
import { classRoutes } from './class-routes.ts';
import { hostRoutes } from './host-routes.ts';
import { openHosting, type Surroundings } from './hosting.ts';
import { libraryRoutes, pictureRoutes } from './library-routes.ts';
import { pupilRoutes } from './pupil-routes.ts';
import type { HostedGame } from './schemas.ts';
import { teacherRoutes } from './teachers.ts';

export function classroomRoutes(game: HostedGame, surroundings: Surroundings): Router {
  const { database, clock, gate } = surroundings;
  const hosting = openHosting(game, surroundings);
  const { archive, ask, libraryOf } = hosting;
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
