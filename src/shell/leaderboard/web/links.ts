// It stands alone so that a menu can name the leaderboard without loading it.
import * as say from '../../../messages/compiled/menus.ts';
import { linkTo } from '../../web/routes.ts';

export const LEADERBOARD = { id: 'leaderboard', ...say.leaderboard };

/** `path` is the game's. The query holds a `date`, and `post`, or an entry's id as `watch` or `race`. */
export const leaderboardLink = (path: string, query: Record<string, string>): string =>
  linkTo(path, LEADERBOARD.id, query);
