// Keeps a stray tap, the browser's Back or a closing tab from costing the player a game or its result.
import type { Session } from '../session.ts';

const DOUBLE_TAP_MS = 700;
const DOUBLE_TAP_PIXELS = 40;

/** Drops the clicks on a play screen's cards and buttons for which `isStray` holds. It hears every click. */
function dropClicks(isStray: (event: MouseEvent, isOnCard: boolean) => boolean, signal: AbortSignal): void {
  function filter(event: MouseEvent): void {
    const isOnCard = (event.target as Element).closest('.play :is(.dialog, .actions)') !== null;
    if (!isStray(event, isOnCard) || !isOnCard) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener('click', filter, { signal, capture: true });
}

/** A second tap, on the spot of a button that has just gone, was meant for that button. */
export function guardDoubleTaps(signal: AbortSignal): void {
  let last: { target: Element; x: number; y: number; atMs: number } | undefined;
  dropClicks(({ target, x, y, detail }) => {
    if (detail === 0) return false;
    const atMs = performance.now();
    const first = last && !last.target.isConnected && atMs - last.atMs < DOUBLE_TAP_MS ? last : undefined;
    const isSecond = first !== undefined && Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP_PIXELS;
    last = { target: isSecond ? first.target : (target as Element), x, y, atMs };
    return isSecond;
  }, signal);
}

/** A click just as the result appears was meant for the game. Keys and gamepads click too, with no `detail`. */
export function guardResult(current: () => Session, signal: AbortSignal): void {
  let playsByPointer = matchMedia('(pointer: coarse)').matches;
  function notePointer({ target }: PointerEvent): void {
    playsByPointer ||= (target as Element).matches('canvas, .touch-pad');
  }
  addEventListener('pointerdown', notePointer, { signal });
  dropClicks(({ detail }, isOnCard) => {
    const session = current();
    return isOnCard && (detail > 0 ? playsByPointer && session.isLateTap() : session.isLatePress());
  }, signal);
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
