import './watching.css';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { MAX_FRAME_MS } from '../../../core/loop.ts';
import { clamp } from '../../../core/numbers.ts';
import * as common from '../../../messages/compiled/play.ts';
import * as play from '../../../messages/compiled/runs-play.ts';
import * as say from '../../../messages/compiled/runs-replay.ts';
import { listenToControls } from '../../../platform/browser/controls.ts';
import { controlsOf } from '../../web/arcade.ts';
import { Actions, type CardAction } from '../../web/cards.tsx';
import { useLifetime, useWatch } from '../../web/parts.tsx';
import { Tools } from '../../web/play-frame.tsx';
import type { RunTypes } from '../game.ts';
import { type Clip, gaugeOf, Viewer } from '../viewer.ts';
import type { WebRunGame } from './game.ts';
import { Hud } from './hud.tsx';
import type { ViewProps } from './view.tsx';

interface WatchingProps extends ViewProps {
  clip(): Clip;
  retry?(): void;
  /** What is said of a replay. */
  readonly caption?: string;
  readonly exit: CardAction | VNode;
}

/** What lies over the view while a replay or a lesson plays. */
export function Watching({ kind, host, source, clip, retry, caption, exit }: WatchingProps) {
  const viewer = useMemo(() => new Viewer(clip()), []);
  const { lesson, setup } = viewer.clip;
  const playOrPause = () => viewer.playOrPause();

  useLifetime((signal) => {
    source.current = {
      tap: playOrPause,
      pause() {
        viewer.isPaused = true;
      },
      momentAt(nowMs) {
        viewer.advance(nowMs, MAX_FRAME_MS);
        const { main, ghost, position } = viewer;
        const { run } = main;
        const isPaused = viewer.isPaused || (viewer.isOver && !run.result);
        return { run, blend: position % 1, ghost: ghost?.run, mark: lesson?.floor, isPaused };
      },
    };
    const press = (action: string, isRepeat: boolean) => {
      const act = isRepeat ? undefined : { pause: playOrPause, retry }[action];
      act?.();
      return act !== undefined;
    };
    listenToControls(controlsOf(host.profile, kind), { press, release() {}, interrupt() {} }, signal);
    document.querySelector<HTMLElement>('.viewer button')?.focus();
  });
  useWatch(() => `${viewer.isPaused} ${viewer.isFast} ${viewer.isOver} ${lesson && viewer.main.run.tick}`);

  const { isPaused, isFast, isOver } = viewer;
  const { run } = viewer.main;
  const toggleSpeed = () => {
    viewer.isFast = !isFast;
  };
  return (
    <>
      <Hud figures={() => kind.figuresOf(viewer.main.run, setup.mode)} />
      <Tools host={host} />
      <div class="notice viewer">
        {lesson ? <Gauge kind={kind} miss={lesson.miss} tick={run.tick} /> : <p>{caption}</p>}
        {!lesson && run.result && <p class="miss">{kind.endingOf(run).message}</p>}
        <Actions
          row={[
            retry && { label: play.retry, run: retry },
            { label: isOver ? say.again : isPaused ? say.play : common.pause, run: playOrPause },
            !lesson && { label: isFast ? say.normalSpeed : say.faster, run: toggleSpeed },
            exit,
          ]}
        />
      </div>
    </>
  );
}

type GaugeProps = Readonly<{ kind: WebRunGame; miss: RunTypes['miss']; tick: number }>;

/** The ticks around the move as a bar: the room that it had, the player's press, and the present. */
function Gauge({ kind: { missText, roomText }, miss, tick }: GaugeProps) {
  const shareAt = gaugeOf(miss);
  const at = (time: number) => `${clamp(shareAt(time), 0, 1) * 100}%`;
  const { room, pressedAt } = miss;
  return (
    <>
      <p class="miss">{missText(miss)}</p>
      <p>
        {roomText(miss)} {say.faintRunner}
      </p>
      <div class="gauge" aria-hidden="true">
        <i class="room" style={{ left: at(room.first), right: `calc(100% - ${at(room.last + 1)})` }} />
        <i class="now" style={{ left: at(tick) }} />
        {pressedAt !== null && <b style={{ left: at(pressedAt + 0.5) }}>{say.yourPress}</b>}
      </div>
    </>
  );
}
