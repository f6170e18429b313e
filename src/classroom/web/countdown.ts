import { useEffect, useRef } from 'preact/hooks';
import { useRedraw } from '../../shell/web/parts.tsx';

const STEP_MS = 200;

/** What is left of `ms`, which a view gave at `viewedAt`. While it is not running, it stays at what it last showed. */
export function useCountdown(ms: number, viewedAt: number, isRunning: boolean): number {
  const redraw = useRedraw();
  const ranUntil = useRef(0);
  if (isRunning) ranUntil.current = performance.now();
  const left = Math.max(0, ms - Math.max(0, ranUntil.current - viewedAt));
  useEffect(() => {
    const timer = isRunning && left > 0 ? setTimeout(redraw, Math.min(left, STEP_MS)) : undefined;
    return () => clearTimeout(timer);
  });
  return left;
}
