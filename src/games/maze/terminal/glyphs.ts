// Everything differs in shape, and in ASCII, so that colour and fonts only add to it.
import { BLUE, BOLD, CYAN, DIM, GREEN, MAGENTA, RED, YELLOW } from '../../../platform/terminal/grid.ts';
import type { ThingKind } from '../rules/view.ts';

export interface Sprite {
  /** As wide as a cell's floor. */
  readonly text: string;
  /** One character, for the small map. */
  readonly mark: string;
  readonly style: number;
}

export const PLAYER: Sprite = { text: ' @ ', mark: '@', style: YELLOW | BOLD };

export const SPRITES: Readonly<Record<ThingKind, Sprite>> = {
  obelisk: { text: '/^\\', mark: '^', style: BLUE | BOLD },
  fountain: { text: '~o~', mark: '~', style: CYAN },
  tree: { text: '{Y}', mark: 'Y', style: GREEN },
  statue: { text: '_I_', mark: 'I', style: BOLD },
  artifact: { text: '-*-', mark: '*', style: MAGENTA | BOLD },
  key: { text: 'O-m', mark: 'K', style: GREEN | BOLD },
  exit: { text: '[E]', mark: 'E', style: GREEN | BOLD },
  compass: { text: '(+)', mark: 'C', style: CYAN | BOLD },
  rivalKey: { text: ' k ', mark: 'k', style: MAGENTA | DIM },
  rivalExit: { text: ' e ', mark: 'e', style: MAGENTA | DIM },
  rivalCompass: { text: ' c ', mark: 'c', style: MAGENTA | DIM },
  rival: { text: ' & ', mark: '&', style: MAGENTA | BOLD },
};

/** By the arms that meet there: north 1, east 2, south 4, west 8. */
export const THIN_JOINTS = ' ╵╶└╷│┌├╴┘─┴┐┤┬┼';
export const THICK_JOINTS = ' ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋';

const glow = (heart: number, edge: number) => [heart | BOLD, heart, edge, edge | DIM];

/** For each look, from the torch outward. */
export const GLOWS = {
  pine: glow(YELLOW, RED),
  marsh: glow(YELLOW, GREEN),
  witch: glow(MAGENTA, BLUE),
  star: glow(CYAN, BLUE),
};
