import { useRef, useState } from 'preact/hooks';
import { listenToControls } from '../../../platform/browser/controls.ts';
import { listenToGestures } from '../../../platform/browser/gestures.ts';
import type { Host } from '../../../shell/host.ts';
import { controlsOf } from '../../../shell/web/arcade.ts';
import { useLifetime, useWatch } from '../../../shell/web/parts.tsx';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import { Tools } from '../../../shell/web/play-frame.tsx';
import { sound } from '../../../shell/web/preferences.ts';
import type { Duel } from '../duel.ts';
import { troubleNotice } from '../notices.ts';
import type { Cue } from '../rules/client.ts';
import { EAST, NORTH, SOUTH, WEST } from '../rules/movement.ts';
import type { Sight } from '../rules/sight.ts';
import { CUE_TEXTS } from '../rules/texts.ts';
import { PauseCard } from './cards.tsx';
import { type Action, MAZE_CONTROLS } from './controls.ts';
import { DPad } from './d-pad.tsx';
import { Hud } from './hud.tsx';
import { COUNT, CUE_SOUNDS } from './sounds.ts';
import { Painting, paintSight } from './stage.tsx';

const WAYS = { up: NORTH, right: EAST, down: SOUTH, left: WEST } as const;
const isWay = (action: Action): action is keyof typeof WAYS => action in WAYS;

const TIDING_MS = 3500;
const GO_MS = 600;

/** "3", "2", "1", "Go!", then nothing. */
function countOf({ client: { startsAt }, now }: Duel): string {
  return now < startsAt + GO_MS ? String(Math.max(0, Math.ceil((startsAt - now) / 1000)) || 'Go!') : '';
}

/** From the countdown to the last move. */
export function Race({ host, duel, sight }: { host: Host; duel: Duel; sight: Sight }) {
  const [isAsking, setAsking] = useState(false);
  const tiding = useRef({ text: '', until: 0 });
  const hasCard = useRef(false);
  hasCard.current = isAsking || duel.isPaused;

  function showCard(isShown: boolean): void {
    hasCard.current = isShown;
    setAsking(isShown);
    duel.setPaused(isShown);
  }

  function press(action: Action, isRepeat: boolean): boolean {
    if (action === 'rematch') return false;
    if (isWay(action) && hasCard.current) return isRepeat;
    // A key that was already down when the race began is only heard repeating.
    if (isWay(action)) isRepeat ? duel.hold(WAYS[action]) : duel.press(WAYS[action]);
    else if (!isRepeat) showCard(!hasCard.current);
    return true;
  }

  function hear(cue: Cue): void {
    const [effect, text] = [CUE_SOUNDS[cue], CUE_TEXTS[cue]];
    if (effect) sound(host.profile, effect, cue === 'step' && duel.client.sequence % 2 ? 1.2 : 1);
    if (text) tiding.current = { text, until: duel.now + TIDING_MS };
  }

  function begin(canvas: HTMLCanvasElement, signal: AbortSignal) {
    listenToGestures(canvas, { tap() {}, swipe: (way) => duel.dash(WAYS[way]), lift() {} }, signal);
    let counted = '';
    return paintSight(host, canvas, () => {
      const count = countOf(duel);
      if (count && count !== counted) sound(host.profile, COUNT, duel.phase === 'race' ? 2 : 1);
      counted = count;
      return duel.sight;
    });
  }

  useLifetime((signal) => {
    duel.onCue = hear;
    // After a reconnection this starts afresh, and would never hear the release of what was held.
    duel.setPaused(false);
    listenToControls(
      controlsOf(host.profile, MAZE_CONTROLS),
      {
        press,
        release: (action) => isWay(action) && duel.release(WAYS[action]),
        interrupt: () => duel.interrupt(),
      },
      signal,
    );
  });
  const noticeNow = () => troubleNotice(duel) ?? (duel.now < tiding.current.until ? tiding.current.text : '');
  useWatch(() => `${Math.floor((duel.now - duel.client.startsAt) / 1000)} ${countOf(duel)} ${noticeNow()}`);

  const count = countOf(duel);
  return (
    <div
      class={hasCard.current ? 'race' : 'race in-motion'}
      data-phase={duel.phase}
      data-at={String(sight.at)}
    >
      <div class="view">
        <Painting label="The maze, as far as your torch lights it" begin={begin} />
        {count && !hasCard.current && (
          <p class="count">
            <PixelText text={count} />
          </p>
        )}
      </div>
      <Hud duel={duel} sight={sight} />
      <p class={troubleNotice(duel) ? 'tiding trouble' : 'tiding'} role="status">
        {noticeNow()}
      </p>
      <DPad duel={duel} />
      <Tools host={host} pause={() => showCard(!hasCard.current)} />
      {hasCard.current && <PauseCard duel={duel} close={() => showCard(false)} />}
    </div>
  );
}
