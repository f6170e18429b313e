// The addresses of the leaderboard's screens, and of its server.

import { LEADERBOARD } from '../../../games/runner/leaderboard/identity.ts';
import { RUNNER_CONTROLS } from '../../../games/runner/web/controls.ts';
import { linkTo } from '../../web/routes.ts';
import type { Server } from '../client.ts';

/** The page's own folder, whatever sub-path that is. */
export const SERVER: Server = { url: new URL('.', location.href).href };

export const boardLink = (query: Record<string, string>): string =>
  linkTo(RUNNER_CONTROLS.path, LEADERBOARD.id, query);
