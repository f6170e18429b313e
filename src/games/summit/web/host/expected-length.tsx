import { useEffect, useState } from 'preact/hooks';
import type { GameProps } from '../../../../classroom/web/host/live-game.ts';
import { mapValues } from '../../../../core/lists.ts';
import * as say from '../../../../messages/compiled/summit-board.ts';
import { type Forecast, type ModelClass, USUAL_CLASS } from '../../rules/simulation.ts';
import type { Summit } from '../../rules/state.ts';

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

function lengthText(result: Forecast | 'failed' | undefined): string {
  if (typeof result !== 'object') return result ? say.lengthUnknown : say.lengthPending;
  const { median, least, most } = mapValues(result.minutes, Math.round);
  return say.length({ minutes: Math.max(1, median), varies: least < most, least, most });
}

export function ExpectedLength({ game, view: { options, questionCount } }: GameProps<Summit>) {
  const [joined] = useState(game.present.length);
  const pupils = joined < MODELLED.least ? USUAL_CLASS.pupils : Math.min(joined, MODELLED.most);
  const result = useForecast({ ...USUAL_CLASS, options, pupils, questions: questionCount });
  return (
    <div class="expected" role="status" aria-label={say.lengthLabel}>
      <b>{lengthText(result)}</b>
      <p class="aside">{say.modelNote({ pupils, ending: options.ending })}</p>
    </div>
  );
}
