import { useEffect, useState } from 'preact/hooks';
import type { GameProps } from '../../../../classroom/web/host/live-game.ts';
import { counted } from '../../../../core/text.ts';
import { type Forecast, type ModelClass, USUAL_CLASS } from '../../rules/simulation.ts';

/** Until a few have joined the class is taken to be the usual one, and a crowd is modelled by a sample. */
const MODELLED = { least: 5, most: 60 };

function useForecast(model: ModelClass): Forecast | 'failed' | undefined {
  const [result, setResult] = useState<Forecast | 'failed'>();
  useEffect(() => {
    setResult(undefined);
    const worker = new Worker(new URL('./forecast-worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => setResult(data);
    worker.onerror = () => setResult('failed');
    worker.postMessage(model);
    return () => worker.terminate();
  }, [JSON.stringify(model)]);
  return result;
}

function lengthText({ minutes: { median, least, most } }: Forecast): string {
  const [from, to] = [Math.round(least), Math.round(most)];
  return `about ${counted(Math.max(1, Math.round(median)), 'minute')}${from < to ? ` (${from} to ${to})` : ''}`;
}

export function ExpectedLength({ game, view: { options, questionCount } }: GameProps) {
  const [joined] = useState(game.present.length);
  const pupils = joined < MODELLED.least ? USUAL_CLASS.pupils : Math.min(joined, MODELLED.most);
  const result = useForecast({ ...USUAL_CLASS, options, pupils, questions: questionCount });
  return (
    <div class="expected" role="status" aria-label="Expected length">
      <b>
        Expected length:{' '}
        {typeof result === 'object' ? lengthText(result) : result ? 'unknown' : 'working it out…'}
      </b>
      <p class="aside">
        From a model of {pupils} pupils playing from the start
        {options.ending === 'host' && ' until all are at the top'}. Your class will differ. Changes apply at
        once.
      </p>
    </div>
  );
}
