import { expect, onTestFinished, test, vi } from 'vitest';
import { SYSTEM_CLOCK } from './clock.ts';

test("the server's clock counts idle time, but not sleep, and its alarms wait accordingly", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const awake = performance.now.bind(performance);
  let sleptMs = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => awake() + sleptMs);
  const [start, ring] = [SYSTEM_CLOCK.now(), vi.fn()];
  SYSTEM_CLOCK.at(start + 30_000, ring);
  vi.advanceTimersByTime(20_000);
  sleptMs = 3_600_000;
  expect(SYSTEM_CLOCK.now() - start).toBe(20_000);
  vi.advanceTimersByTime(9999);
  expect(ring).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(ring).toHaveBeenCalledOnce();
});
