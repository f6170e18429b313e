import { useLayoutEffect, useRef } from 'preact/hooks';
import { listenToControls } from '../../platform/browser/controls.ts';
import type { Theme } from '../../platform/browser/music/player.ts';
import type { Session } from '../session.ts';
import { controlsOf, type GameControls } from './arcade.ts';
import { guardPage, guardResult } from './guards.ts';
import { useLifetime, useRedraw, useWatch } from './parts.tsx';

export interface GameInput<Action> {
  /** Returns whether the game took it. The session gets the rest: the actions `pause` and `cancel` pause. */
  press(action: Action, isRepeat: boolean, isKey: boolean): boolean;
  release(action: Action): void;
  /** The play was interrupted, and no release will come for what was held. */
  letGo?(): void;
}

/** Ties a session to the page: its keys and gamepads, what pauses it, its guards, its music, and its end when the screen goes. */
export function useSession<Action extends string>(
  session: Session,
  game: GameControls<Action>,
  input: GameInput<Action>,
  loadTheme: () => Promise<Theme>,
): void {
  const redraw = useRedraw();
  const latest = useRef({ session, input, address: '' });
  latest.current = { session, input, address: location.href };

  /** Ticks that were due before an event must not see it. */
  function caughtUp() {
    latest.current.session.advance(performance.now());
    return latest.current;
  }

  function press(action: Action, isRepeat: boolean, isKey: boolean): boolean {
    const { session, input } = caughtUp();
    // A key still held from the game must not wander over a card.
    if (isRepeat && !session.isInMotion) return true;
    if (input.press(action, isRepeat, isKey)) return true;
    // On a card, Escape is for its way back.
    if (action !== 'pause' && !(action === 'cancel' && session.isInMotion)) return session.isLatePress();
    if (!isRepeat) session.togglePause();
    return true;
  }

  function interrupt(): void {
    const { session, input } = caughtUp();
    input.letGo?.();
    session.pause();
  }

  useLifetime((signal) => {
    const release = (action: Action) => caughtUp().input.release(action);
    listenToControls(controlsOf(session.host.profile, game), { press, release, interrupt }, signal);
    guardResult(() => caughtUp().session, signal);
    guardPage(
      () => caughtUp().session,
      () => latest.current.address,
      signal,
    );
    // The view changes shape under the player's thumbs.
    matchMedia('(orientation: portrait)').addEventListener('change', interrupt, { signal });
  });
  useLayoutEffect(() => {
    session.onChange = redraw;
    return () => session.leave();
  }, [session]);
  useLayoutEffect(() => {
    if (!session.isInMotion) return;
    // A button that kept the focus would answer to Enter in mid-game.
    (document.activeElement as HTMLElement | null)?.blur();
    // Fetched now, in case the connection does not last as long as the game.
    void Promise.allSettled([session.host.booking()]);
    const motion = new AbortController();
    // A game can do without its music.
    Promise.all([import('./music.ts'), loadTheme()]).then(
      ([{ accompany }, theme]) => accompany(session.host, theme, motion.signal),
      () => {},
    );
    return () => motion.abort();
  }, [session, session.isInMotion]);
  useWatch(() => String(session.showsResult));
}
