// What the routes work with.

import type { Reach } from '../protocol.ts';
import type { Archive } from './archive.ts';
import type { CallOwner } from './calls.ts';
import type { Classes } from './classes.ts';
import type { History } from './history.ts';
import type { Library } from './library.ts';
import type { HostedGame, Schemas } from './schemas.ts';

export interface Hosting {
  readonly game: HostedGame;
  readonly schemas: Schemas;
  readonly archive: Archive;
  readonly classes: Classes;
  readonly history: History;
  readonly ask: CallOwner;
  libraryOf(teacher: string): Library;
  reach(): Reach;
}
