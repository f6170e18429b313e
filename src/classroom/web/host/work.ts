import { useRef, useState } from 'preact/hooks';
import { reasonOf } from './parts.tsx';

/** Runs one request at a time, so that a doubled click makes nothing twice, and keeps why the last one failed. */
export function useWork() {
  const [fault, setFault] = useState<string>();
  const isBusy = useRef(false);
  function run(work: () => Promise<unknown>): void {
    if (isBusy.current) return;
    isBusy.current = true;
    setFault(undefined);
    void work()
      .catch((error) => setFault(reasonOf(error)))
      .finally(() => (isBusy.current = false));
  }
  return { fault, run };
}
