// Links live in the fragment, so that one build works from any static host and any sub-path.
import { TIERS } from '../../core/tiers.ts';
import * as say from '../../messages/compiled/menus.ts';
import { type GameMode, modesOf } from '../cabinet.ts';
import type { SideScreen, WebGame } from './arcade.ts';

export const PAGES = ['', 'goals', 'profile', 'achievements', 'settings'] as const;

export type Page = (typeof PAGES)[number];

export type Route =
  | { readonly page: Page; readonly fault?: string }
  | { readonly side: SideScreen; readonly query: URLSearchParams }
  | { readonly game: WebGame; readonly mode: GameMode; readonly query: URLSearchParams };

const LONGEST_LINK = 2000;
/** A ghost or a level, whose own reader bounds it. */
const CARGO = /([?&](ghost|level)=)[^&]*/;

const broken = (fault: string): Route => ({ page: '', fault });

export function parseRoute(fragment: string, games: readonly WebGame[]): Route {
  if (fragment.replace(CARGO, '$1').length > LONGEST_LINK)
    return broken(say.brokenLink.tooLong({ most: LONGEST_LINK }));
  try {
    decodeURIComponent(fragment);
  } catch {
    return broken(say.brokenLink.garbled);
  }
  const [, path = '', query = ''] = /^#?\/?([^?]*)\??(.*)$/s.exec(fragment) ?? [];
  const [first = '', second, ...extra] = path.toLowerCase().replace(/\/$/, '').split('/');
  const page = PAGES.find((name) => name === first);
  if (page !== undefined && second === undefined) return { page };
  const game = games.find((candidate) => candidate.path === first);
  if (!game || extra.length > 0) return broken(say.brokenLink.noPage({ page: path.slice(0, 40) }));
  const side = game.sideScreens?.find(({ id }) => id === second);
  if (side) return { side, query: new URLSearchParams(query) };
  const modes = modesOf(game);
  const mode = modes.find(({ id }) => id === (second ?? TIERS[0]));
  if (!mode)
    return broken(say.brokenLink.noMode({ game: game.challenge.title, mode: String(second).slice(0, 40) }));
  return { game, mode, query: new URLSearchParams(query) };
}

/** A whole address, for sharing. */
export function linkTo(path: string, mode: string, query: Record<string, string>): string {
  return new URL(`#/${path}/${mode}?${new URLSearchParams(query)}`, location.href).href;
}
