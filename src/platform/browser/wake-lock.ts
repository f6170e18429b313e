/** Plain HTTP has no wake lock, except on localhost. */
export function keepScreenAwake(signal: AbortSignal): void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;

  function request(): void {
    if (document.hidden) return;
    lock = Promise.resolve(lock)
      .then((held) => (held?.released === false ? held : navigator.wakeLock?.request('screen')))
      .catch(() => undefined);
  }

  request();
  // A hidden page loses its lock, and Safari grants one only after a gesture.
  for (const type of ['visibilitychange', 'pointerup']) document.addEventListener(type, request, { signal });
  signal.addEventListener('abort', () => void lock?.then((held) => held?.release()));
}
