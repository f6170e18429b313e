import { useLayoutEffect, useRef } from 'preact/hooks';
import { useLifetime } from '../../shell/web/parts.tsx';

/**
 * Tightens a layout until it fits. The element gets `data-fit="1"`, then `"1 2"` and so on up to `steps`, and its
 * style sheet says what each step gives up. Whatever still overflows is left to scroll. `subject` names the content.
 */
export function useFit<Box extends HTMLElement>(
  steps: number,
  overflows: (box: Box) => boolean,
  subject: string,
) {
  const box = useRef<Box>(null);
  const mostSteps = useRef(steps);
  mostSteps.current = steps;
  function fit(): void {
    if (!box.current) return;
    box.current.dataset.fit = '';
    for (let step = 1; step <= mostSteps.current && overflows(box.current); step++)
      box.current.dataset.fit += ` ${step}`;
  }
  useLayoutEffect(fit, [subject]);
  useLifetime((signal) => {
    // Pictures, formulas and fonts come late. An observer must not resize what it watches in the same frame.
    const observer = new ResizeObserver(() => requestAnimationFrame(fit));
    if (box.current) observer.observe(box.current);
    addEventListener('resize', fit, { signal });
    signal.addEventListener('abort', () => observer.disconnect());
  });
  return box;
}
