import type { PupilEntry } from '../../protocol.ts';
import { LessonPage } from './lesson.tsx';
import type { PhoneScreens } from './screens.ts';
import './pupil.css';
import { useState } from 'preact/hooks';
import { watchGamepads } from '../../../platform/browser/gamepad.ts';
import { steerMenus } from '../../../platform/browser/menu-focus.ts';
import { isCode } from '../../../platform/rooms/codes.ts';
import { useLifetime, useRedraw } from '../../../shell/web/parts.tsx';
import { ignoreDoubleTaps } from '../taps.tsx';
import { Join } from './join.tsx';

import { seatOfTab } from './seat.ts';
import { Session } from './session.ts';

export function PupilApp({ screens }: { screens: PhoneScreens }) {
  const redraw = useRedraw();
  const code = location.hash.slice(1).toUpperCase();
  const [session, setSession] = useState<Session>();
  const seat = isCode(code) ? seatOfTab(code) : undefined;

  async function enter(gameCode: string, entry: PupilEntry): Promise<void> {
    setSession(await new Session(screens, redraw).join(gameCode, entry));
  }

  function leave(): void {
    session?.close();
    history.replaceState(null, '', location.pathname);
    setSession(undefined);
  }

  useLifetime((signal) => {
    if (seat) void enter(code, { token: seat.token });
    // Another game's QR, scanned into this tab.
    addEventListener('hashchange', () => location.reload(), { signal });
    ignoreDoubleTaps(signal);
    watchGamepads();
    steerMenus(() => {});
  });

  if (session) return <LessonPage session={session} leave={leave} />;
  return seat ? null : <Join screens={screens} linkedCode={code} enter={enter} />;
}
