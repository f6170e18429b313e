import * as say from '../../../messages/compiled/pupil.ts';
import type { PupilEntry } from '../../protocol.ts';
import { takeFromAddress } from '../kept.ts';
import { LessonPage } from './lesson.tsx';
import type { PhoneScreens } from './screens.ts';
import { applySupports } from './supports.ts';
import './pupil.css';
import './supports.css';
import { useEffect, useState } from 'preact/hooks';
import { watchGamepads } from '../../../platform/browser/gamepad.ts';
import { steerMenus } from '../../../platform/browser/menu-focus.ts';
import { isCode } from '../../../platform/rooms/codes.ts';
import { ignoreDoubleTaps } from '../../../shell/web/double-taps.ts';
import { useLifetime, useRedraw } from '../../../shell/web/parts.tsx';
import { Join } from './join.tsx';

import { seatOfTab } from './seat.ts';
import { Session } from './session.ts';

export function PupilApp({ screens }: { screens: PhoneScreens }) {
  const redraw = useRedraw();
  const [cardCode, setCardCode] = useState(() => takeFromAddress('me'));
  const code = location.hash.slice(1).toUpperCase();
  const [session, setSession] = useState<Session>();
  const seat = isCode(code) ? seatOfTab(code) : undefined;

  async function enter(gameCode: string, entry: PupilEntry, isPersonal?: boolean): Promise<void> {
    setSession(await new Session(screens, redraw).join(gameCode, entry, isPersonal));
    setCardCode(undefined);
  }

  function leave(): void {
    session?.close();
    history.replaceState(null, '', location.pathname);
    setSession(undefined);
  }

  useLifetime((signal) => {
    document.title = say.pageTitle({ game: screens.title });
    applySupports();
    if (seat) void enter(code, { token: seat.token }, seat.isPersonal);
    // Another game's QR, scanned into this tab.
    addEventListener('hashchange', () => location.reload(), { signal });
    ignoreDoubleTaps(signal);
    watchGamepads();
    steerMenus(() => {});
  });

  // The teacher has pressed Play again, and the seat goes with the class.
  const sequel = session?.view?.sequel;
  useEffect(() => {
    if (!session || !sequel) return;
    session.close();
    void enter(sequel, { token: session.seat.token }, session.seat.isPersonal);
  }, [sequel]);

  if (session) return <LessonPage session={session} leave={leave} />;
  return seat ? null : <Join screens={screens} linkedCode={code} cardCode={cardCode} enter={enter} />;
}
