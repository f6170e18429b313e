import { useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/report.ts';
import type { SetSummary } from '../../../questions/findings.ts';
import { Button } from '../../../shell/web/parts.tsx';
import { isolated } from '../names.tsx';
import { hostSend } from './api.ts';
import { Fault, useWork } from './parts.tsx';
import { HOME } from './routes.ts';

/** `of` is the path of a game or a class. */
export function Reteach({ of, title }: { of: string; title: string }) {
  const [made, setMade] = useState<SetSummary>();
  const { fault, run } = useWork();
  const query = new URLSearchParams({ title: say.reteachTitle({ title }) });
  return (
    <div class="actions" role="status">
      {made ? (
        <p>
          {say.reteachMade({ ...made, name: isolated })} <a href={HOME}>{say.toSets}</a>
        </p>
      ) : (
        <Button
          class="primary"
          label={say.reteach}
          onClick={() => run(() => hostSend<SetSummary>('POST', `${of}/reteach?${query}`).then(setMade))}
        />
      )}
      <Fault text={fault} />
    </div>
  );
}
