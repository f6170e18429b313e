import { useEffect } from 'preact/hooks';

/** Calls `act` every `ms` for as long as `isOn`. It keeps the `act` that it had when it came on. */
export function useInterval(act: () => unknown, ms: number, isOn: boolean): void {
  useEffect(() => {
    const timer = isOn ? setInterval(act, ms) : undefined;
    return () => clearInterval(timer);
  }, [isOn]);
}
