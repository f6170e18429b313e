import type { ComponentChildren } from 'preact';
import * as say from '../../../messages/compiled/runner-play.ts';
import { type GestureListener, listenToGestures } from '../../../platform/browser/gestures.ts';
import { chosen } from '../../../progress/settings.ts';
import type { Host } from '../../../shell/host.ts';
import { Canvas, type Painter } from '../../../shell/web/play-frame.tsx';
import { isCalm, sound } from '../../../shell/web/preferences.ts';
import { OUTFIT } from '../settings.ts';
import { createRenderer, type Frame } from './scene/renderer.ts';
import { listenToRuns } from './sounds.ts';

type Moment = Omit<Frame, 'outfit' | 'calm' | 'nowMs'>;

/** What the view shows, and who hears of touches on it. */
export interface ViewSource extends Partial<GestureListener> {
  /** Moves on to `nowMs`. */
  momentAt(nowMs: number): Moment;
}

/** The canvas, drawn on every frame, with `children` over it. It outlives retries and lessons. */
export function View({
  host,
  source,
  children,
}: {
  host: Host;
  source: { current: ViewSource | null };
  children: ComponentChildren;
}) {
  function begin(canvas: HTMLCanvasElement, signal: AbortSignal): Painter {
    const renderer = createRenderer(canvas);
    const hear = listenToRuns((effect, rate) => sound(host.profile, effect, rate));
    const gestures: GestureListener = {
      tap: () => source.current?.tap?.(),
      swipe: (direction) => source.current?.swipe?.(direction),
      lift: (direction) => source.current?.lift?.(direction),
    };
    listenToGestures(canvas, gestures, signal);
    return {
      resize: renderer.resize,
      paint(nowMs) {
        const moment = source.current?.momentAt(nowMs);
        if (!moment) return;
        renderer.draw({
          ...moment,
          outfit: chosen(host.profile, OUTFIT).value,
          calm: isCalm(host.profile),
          nowMs,
        });
        hear(moment.run);
      },
    };
  }
  return (
    <div class="view">
      <Canvas label={say.canvas} begin={begin} />
      {children}
    </div>
  );
}
