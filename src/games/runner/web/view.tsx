import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import * as say from '../../../messages/compiled/runner-play.ts';
import { onEachFrame, watchDeviceSize } from '../../../platform/browser/canvas.ts';
import { pollGamepads } from '../../../platform/browser/gamepad.ts';
import { type GestureListener, listenToGestures } from '../../../platform/browser/gestures.ts';
import { chosen } from '../../../progress/settings.ts';
import type { Host } from '../../../shell/host.ts';
import { useLifetime } from '../../../shell/web/parts.tsx';
import { isCalm, sound } from '../../../shell/web/preferences.ts';
import { LOOK } from '../settings.ts';
import { createRenderer, type Frame } from './scene/renderer.ts';
import { listenToRuns } from './sounds.ts';

type Moment = Omit<Frame, 'look' | 'calm' | 'nowMs'>;

/** What the view shows, and who hears of touches on it. */
export interface Director extends Partial<GestureListener> {
  /** Moves on to `nowMs`. */
  momentAt(nowMs: number): Moment;
}

/** The canvas, drawn on every frame, with `children` over it. It outlives retries and lessons. */
export function View({
  host,
  director,
  children,
}: {
  host: Host;
  director: { current: Director | null };
  children: ComponentChildren;
}) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLifetime((signal) => {
    if (!canvas.current) return;
    const renderer = createRenderer(canvas.current);
    const hear = listenToRuns((effect, rate) => sound(host.profile, effect, rate));
    let frame: Frame | undefined;
    const resize = (width: number, height: number) => {
      renderer.resize(width, height);
      if (frame) renderer.draw(frame);
    };
    watchDeviceSize(canvas.current, resize, signal);
    onEachFrame((nowMs) => {
      pollGamepads();
      const moment = director.current?.momentAt(nowMs);
      if (!moment) return;
      frame = { ...moment, look: chosen(host.profile, LOOK).value, calm: isCalm(host.profile), nowMs };
      renderer.draw(frame);
      hear(moment.run);
    }, signal);
    const gestures: GestureListener = {
      tap: () => director.current?.tap?.(),
      swipe: (direction) => director.current?.swipe?.(direction),
      lift: (direction) => director.current?.lift?.(direction),
    };
    listenToGestures(canvas.current, gestures, signal);
  });
  return (
    <div class="view">
      <canvas ref={canvas} role="img" aria-label={say.canvas} />
      {children}
    </div>
  );
}
