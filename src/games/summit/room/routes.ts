import { Router } from 'express';
import { HOST_API, PUPIL_API, type Reach } from '../../../classroom/protocol.ts';
import { Archive } from '../../../classroom/server/archive.ts';
import { openReception } from '../../../classroom/server/calls.ts';
import { hostRoutes } from '../../../classroom/server/host-routes.ts';
import { openLibrary } from '../../../classroom/server/library.ts';
import { libraryRoutes, pictureRoutes } from '../../../classroom/server/library-routes.ts';
import { Classrooms } from '../../../classroom/server/open-lessons.ts';
import { pupilRoutes } from '../../../classroom/server/pupil-routes.ts';
import type { Peers } from '../../../platform/cluster/peers.ts';
import type { Watch } from '../../../platform/monitoring.ts';
import type { Clock } from '../../../platform/rooms/clock.ts';
import type { Database } from '../../../platform/storage/database.ts';

interface Surroundings {
  readonly database: Database;
  readonly clock: Clock;
  /** Lets only the host through. */
  readonly gate: Router;
  reach(): Reach;
  readonly watch: Watch;
  readonly peers: Peers;
}

export function summitRoutes({ database, clock, gate, reach, watch, peers }: Surroundings): Router {
  const archive = new Archive(database, peers);
  const ask = openReception(archive, new Classrooms(archive, clock, watch), peers);
  const library = openLibrary(database);
  const hosting = hostRoutes({ archive, ask, reach, findSet: (id) => library.get(id) });
  return Router()
    .get('/join', (request, response) =>
      response.redirect(request.path.endsWith('/') ? '../summit/' : 'summit/'),
    )
    .use(`/${HOST_API}`, gate, hosting, libraryRoutes(library))
    .use(`/${PUPIL_API}`, pupilRoutes(archive, ask, clock), pictureRoutes(library));
}

/** The key goes in the fragment, which no proxy logs. One from the environment is not repeated into a log. */
export function hostInvitation(arcade: string | URL, key: string): string {
  const page = new URL('summit/host/', arcade);
  if (process.env.GAUNTLET_HOST_KEY) return `To host Summit, open ${page} and give your host key.`;
  return `To host Summit, open this private link: ${page}#${new URLSearchParams({ key })}`;
}
