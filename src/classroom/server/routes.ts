import { Router } from 'express';
import type { Peers } from '../../platform/cluster/peers.ts';
import type { Watch } from '../../platform/monitoring.ts';
import type { Clock } from '../../platform/rooms/clock.ts';
import type { Database } from '../../platform/storage/database.ts';
import { HOST_API, PUPIL_API, type Reach } from '../protocol.ts';
import { Archive } from './archive.ts';
import { callOwners } from './calls.ts';
import { hostRoutes } from './host-routes.ts';
import { openLibrary } from './library.ts';
import { libraryRoutes, pictureRoutes } from './library-routes.ts';
import { OpenLessons } from './open-lessons.ts';
import { pupilRoutes } from './pupil-routes.ts';
import { type HostedGame, schemasFor } from './schemas.ts';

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
  const ask = callOwners(game, archive, new OpenLessons(archive, schemas, clock, watch), peers);
  const library = openLibrary(database);
  const hosting = hostRoutes({ game, schemas, archive, ask, reach, findSet: (id) => library.get(id) });
  return Router()
    .use(`/${HOST_API}`, gate, hosting, libraryRoutes(library))
    .use(`/${PUPIL_API}`, pupilRoutes(archive, ask, clock), pictureRoutes(library));
}
