import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { MAX_FRAME_MS } from '../../../core/loop.ts';
import { clamp } from '../../../core/numbers.ts';
import { listenToControls } from '../../../platform/browser/controls.ts';
import type { Host } from '../../../shell/host.ts';
import { controlsOf } from '../../../shell/web/arcade.ts';
import { useLifetime, useWatch } from '../../../shell/web/parts.tsx';
import { Tools } from '../../../shell/web/play-frame.tsx';
import type { Miss } from '../rules/miss.ts';
import { poseOf } from '../rules/pose.ts';
import { advanceShow, FAST_FORWARD, gaugeOf, isShowOver, type Show } from '../rules/viewer.ts';
import { endingOf, missText, modeTitle, roomText } from '../texts.ts';
import { RUNNER_CONTROLS } from './controls.ts';
import { Hud } from './hud.tsx';
import type { ViewSource } from './view.tsx';

interface WatchingProps {
  readonly host: Host;
  readonly source: { current: ViewSource | null };
  begin(): Show;
  retry?(): void;
  /** What is said of a replay. */
  readonly caption?: string;
  /** The way out. */
  readonly children: ComponentChildren;
}

/** What lies over the view while a replay or a lesson plays. */
export function Watching({ host, source, begin, retry, caption, children }: WatchingProps) {
  const deck = useMemo(() => ({ show: begin(), isPaused: false, isFast: false, lastMs: 0 }), []);

  function playOrPause(): void {
    deck.isPaused = !deck.isPaused && !isShowOver(deck.show);
    if (isShowOver(deck.show)) deck.show = begin();
  }

  useLifetime((signal) => {
    source.current = {
      tap: playOrPause,
      momentAt(nowMs) {
        const { show, isPaused, isFast, lastMs } = deck;
        if (!isPaused)
          advanceShow(show, Math.min(nowMs - (lastMs || nowMs), MAX_FRAME_MS) * (isFast ? FAST_FORWARD : 1));
        deck.lastMs = nowMs;
        const { run } = show.main;
        const isStill = isPaused || (isShowOver(show) && !run.result);
        const [ghost, mark] = [show.lesson?.attempt.run, show.lesson?.floor];
        return {
          run,
          blend: show.position % 1,
          pose: poseOf(run),
          ghost,
          mark,
          isWaiting: false,
          isPaused: isStill,
        };
      },
    };
    const press = (action: string, isRepeat: boolean) => {
      const act = isRepeat ? undefined : { pause: playOrPause, retry }[action];
      act?.();
      return act !== undefined;
    };
    listenToControls(
      controlsOf(host.profile, RUNNER_CONTROLS),
      { press, release() {}, interrupt() {} },
      signal,
    );
    document.querySelector<HTMLElement>('.deck button')?.focus();
  });
  useWatch(
    () =>
      `${deck.isPaused} ${deck.isFast} ${isShowOver(deck.show)} ${deck.show.lesson && deck.show.main.run.tick}`,
  );

  const { show, isPaused, isFast } = deck;
  const { run } = show.main;
  const toggleSpeed = () => {
    deck.isFast = !isFast;
  };
  return (
    <>
      <Hud run={run} caption={modeTitle(show.setup.mode)} />
      <Tools host={host} />
      <div class="notice deck">
        {show.lesson ? <Gauge miss={show.lesson.miss} tick={run.tick} /> : <p>{caption}</p>}
        {!show.lesson && run.result && <p class="miss">{endingOf(run).message}</p>}
        <div class="actions">
          {retry && (
            <button type="button" class="primary" onClick={retry}>
              Retry
            </button>
          )}
          <button type="button" onClick={playOrPause}>
            {isShowOver(show) ? 'Watch again' : isPaused ? 'Play' : 'Pause'}
          </button>
          {!show.lesson && (
            <button type="button" onClick={toggleSpeed}>
              {isFast ? 'Normal speed' : 'Faster'}
            </button>
          )}
          {children}
        </div>
      </div>
    </>
  );
}

/** The ticks around the move as a bar: the room that it had, the player's press, and the present. */
function Gauge({ miss, tick }: { miss: Miss; tick: number }) {
  const shareAt = gaugeOf(miss);
  const at = (time: number) => `${clamp(shareAt(time), 0, 1) * 100}%`;
  const { room, pressedAt } = miss;
  return (
    <>
      <p class="miss">{missText(miss)}</p>
      <p>{roomText(miss)} The faint runner is you.</p>
      <div class="gauge" aria-hidden="true">
        <i class="room" style={{ left: at(room.first), right: `calc(100% - ${at(room.last + 1)})` }} />
        <i class="now" style={{ left: at(tick) }} />
        {pressedAt !== null && <b style={{ left: at(pressedAt + 0.5) }}>you</b>}
      </div>
    </>
  );
}
