// What the routes work with.

import type { Router } from 'express';
import type { Peers } from '../../platform/cluster/peers.ts';
import type { Watch } from '../../platform/monitoring.ts';
import type { Clock } from '../../platform/rooms/clock.ts';
import type { Database } from '../../platform/storage/database.ts';
import type { Reach } from '../protocol.ts';
import { Archive } from './archive.ts';
import { callOwners } from './calls.ts';
import { openClasses } from './classes.ts';
import { openHistory } from './history.ts';
import { openLibrary } from './library.ts';
import { OpenLessons } from './open-lessons.ts';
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

export type Hosting = ReturnType<typeof openHosting>;

export function openHosting(game: HostedGame, { database, clock, reach, watch, peers }: Surroundings) {
  const archive = new Archive(database, game.rules, peers);
  const schemas = schemasFor(game);
  const [classes, history] = [openClasses(database), openHistory(database, archive)];
  async function keepMarks(id: string): Promise<void> {
    if ((await archive.list({ id }))[0]?.classId) await history.refresh(id);
  }
  const ask = callOwners(game, archive, new OpenLessons(archive, schemas, clock, watch, keepMarks), peers);
  const libraryOf = (teacher: string) => openLibrary(database, teacher);
  return { game, schemas, archive, classes, history, ask, libraryOf, reach };
}
