import * as say from '../../../messages/compiled/maze-play.ts';
import { listenToGestures } from '../../../platform/browser/gestures.ts';
import type { Host } from '../../../shell/host.ts';
import { SessionCards } from '../../../shell/web/cards.tsx';
import { useWatch } from '../../../shell/web/parts.tsx';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import { Canvas, Tools } from '../../../shell/web/play-frame.tsx';
import { sound } from '../../../shell/web/preferences.ts';
import type { Duel } from '../duel.ts';
import type { Sight } from '../rules/sight.ts';
import { troubleNotice } from '../texts.ts';
import { Legend } from './cards.tsx';
import { DPad, WAYS } from './d-pad.tsx';
import { Hud } from './hud.tsx';
import { paintSight } from './parts.tsx';
import { COUNT } from './sounds.ts';

const GO_MS = 600;

/** "3", "2", "1", "Go!", then nothing. */
function countOf({ client: { startsAt }, now }: Duel): string {
  return now < startsAt + GO_MS ? String(Math.max(0, Math.ceil((startsAt - now) / 1000)) || say.go) : '';
}

/** From the countdown to the last move. */
export function Race({ host, duel, sight }: { host: Host; duel: Duel; sight: Sight }) {
  const { session } = duel;

  function begin(canvas: HTMLCanvasElement, signal: AbortSignal) {
    listenToGestures(canvas, { tap() {}, swipe: (way) => duel.dash(WAYS[way]), lift() {} }, signal);
    let counted = '';
    return paintSight(host, canvas, () => {
      duel.session.advance(performance.now());
      const count = countOf(duel);
      if (count && count !== counted) sound(host.profile, COUNT, duel.phase === 'race' ? 2 : 1);
      counted = count;
      return duel.sight;
    });
  }

  const noticeNow = () => troubleNotice(duel) ?? duel.hint;
  useWatch(() => `${Math.floor((duel.now - duel.client.startsAt) / 1000)} ${countOf(duel)} ${noticeNow()}`);

  const count = countOf(duel);
  return (
    <div class="race" data-phase={duel.phase} data-at={String(sight.at)}>
      <div class="view">
        <Canvas label={say.mazeCanvas} begin={begin} />
        {count && session.isInMotion && (
          <p class="count">
            <PixelText text={count} />
          </p>
        )}
      </div>
      <Hud duel={duel} sight={sight} />
      <p class={troubleNotice(duel) ? 'race-notice trouble' : 'race-notice'} role="status">
        {noticeNow()}
      </p>
      <DPad duel={duel} />
      <Tools host={host} session={session} />
      <SessionCards
        session={session}
        giveUp={{ label: say.resign, warning: session.canPause ? say.resignWarning : say.noPause }}
        help={<Legend />}
      />
    </div>
  );
}
