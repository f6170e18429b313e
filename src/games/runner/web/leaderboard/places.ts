// The addresses of the leaderboard's screens, and of its server.
import { linkTo } from '../../../../shell/web/routes.ts';
import type { Server } from '../../leaderboard/client.ts';
import { LEADERBOARD } from '../../leaderboard/identity.ts';
import { RUNNER_CONTROLS } from '../controls.ts';

/** The page's own folder, whatever sub-path that is. */
export const SERVER: Server = { url: new URL('.', location.href).href };

export const boardLink = (query: Record<string, string>): string =>
  linkTo(RUNNER_CONTROLS.path, LEADERBOARD.id, query);
