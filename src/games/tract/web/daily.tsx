import { useState } from 'preact/hooks';
import { dailySeed } from '../../../core/daily.ts';
import * as loading from '../../../messages/compiled/loading.ts';
import * as say from '../../../messages/compiled/tract-cards.ts';
import { today } from '../../../platform/world.ts';
import type { Host } from '../../../shell/host.ts';
import { Card, TO_BOARD } from '../../../shell/web/cards.tsx';
import { useLifetime } from '../../../shell/web/parts.tsx';
import { PlayFrame } from '../../../shell/web/play-frame.tsx';
import { DAILY_TIER } from '../levels/dealt.ts';
import { TITLE } from '../rules/identity.ts';
import type { Level } from '../rules/level.ts';
import { setupFor } from '../rules/setup.ts';
import type { FlightPlan } from './flight-plan.ts';
import { PlayScreen } from './play-screen.tsx';

/** Deals today's tube, and then flies it. */
export function DailyScreen({ host }: { host: Host }) {
  const [plan, setPlan] = useState<FlightPlan | 'failed'>();
  useLifetime((signal) => {
    const day = today();
    const worker = new Worker(new URL('./deal-worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Level>) => {
      worker.terminate();
      setPlan({ setup: setupFor(data, DAILY_TIER), pilot: 'player', day });
    };
    worker.onerror = () => setPlan('failed');
    worker.postMessage(dailySeed(day));
    signal.addEventListener('abort', () => worker.terminate());
  });
  if (typeof plan === 'object')
    return <PlayScreen host={host} first={plan} exit={{ ...TO_BOARD, run: () => location.assign('#/') }} />;
  return (
    <PlayFrame title={TITLE}>
      <Card title={say.dailyTitle} links={[TO_BOARD]}>
        <p role="status">{plan ? loading.failed({ name: say.dailyTitle }) : say.dealing}</p>
      </Card>
    </PlayFrame>
  );
}
