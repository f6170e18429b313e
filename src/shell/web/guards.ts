// Keeps a stray tap, the browser's Back or a closing tab from costing the player a game or its result.
import type { Session } from '../session.ts';

const DOUBLE_TAP_MS = 700;
const DOUBLE_TAP_PIXELS = 40;

/** Drops a click that was meant for the game, or for a card that has just gone. Keys and gamepads click too. */
export function guardCards(current: () => Session, signal: AbortSignal): void {
  let last: { target: Element; x: number; y: number; atMs: number } | undefined;
  let playsByPointer = matchMedia('(pointer: coarse)').matches;

  function isDoubled({ target, x, y }: MouseEvent): boolean {
    const atMs = performance.now();
    const first = last && !last.target.isConnected && atMs - last.atMs < DOUBLE_TAP_MS ? last : undefined;
    const isSecond = first !== undefined && Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP_PIXELS;
    last = { target: isSecond ? first.target : (target as Element), x, y, atMs };
    return isSecond;
  }

  function filter(event: MouseEvent): void {
    const session = current();
    const isTap = event.detail > 0;
    const isSecond = isTap && isDoubled(event);
    if (!(event.target as Element).closest('.play .dialog')) return;
    const isLate = isTap ? playsByPointer && session.isLateTap() : session.isLatePress();
    if (!isSecond && !isLate) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function notePointer({ target }: PointerEvent): void {
    playsByPointer ||= (target as Element).matches('canvas, .touch-pad');
  }

  addEventListener('click', filter, { signal, capture: true });
  addEventListener('pointerdown', notePointer, { signal });
}

/** Asks before the browser leaves a game that is at stake, and books one whose page goes all the same. */
export function guardPage(current: () => Session, address: () => string, signal: AbortSignal): void {
  function askToLeave({ state }: PopStateEvent): void {
    // An address with no state is a new one, which the player has typed.
    if (!state || !current().isAtStake) return;
    // Going back from here leads to where the player was heading.
    history.pushState(state, '', address());
    current().ask('leave');
  }

  addEventListener('popstate', askToLeave, { signal });
  addEventListener('beforeunload', (event) => current().isAtStake && event.preventDefault(), { signal });
  addEventListener('pagehide', () => current().close(), { signal });
}
