import { useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/host.ts';
import { Select } from '../../../shell/web/fields.tsx';
import { Button } from '../../../shell/web/parts.tsx';
import type { PaceName } from '../../rules/game.ts';
import type { BoardView } from '../../rules/views.ts';
import { listSets } from '../library/api.ts';
import { openNewGame } from './api.ts';
import { Fault, Modal, useLoaded, useWork } from './parts.tsx';
import { lastOptions } from './remembered.ts';
import { useScreens } from './screens.ts';

export function AgainDialog({ id, view, onClose }: { id: string; view: BoardView; onClose(): void }) {
  const screens = useScreens();
  const sets = useLoaded(listSets);
  const [setId, chooseSet] = useState('');
  const { fault, run } = useWork();
  function play(pace: PaceName): void {
    const options = pace === 'race' && view.pace !== pace ? lastOptions(screens) : undefined;
    run(() => openNewGame({ after: id, setId: setId || undefined, pace, options }));
  }
  const others = sets.value?.map(({ id, title }) => [id, title] as const) ?? [];
  return (
    <Modal title={say.playAgain} onClose={onClose}>
      <p>{say.againNote}</p>
      <label class="host-search">
        {say.againSet}
        <Select value={setId} set={chooseSet} choices={[['', say.sameSet], ...others]} />
      </label>
      <Fault text={fault} />
      <div class="actions">
        {(['race', 'together'] as const).map((pace) => (
          <Button
            key={pace}
            class={pace === view.pace ? 'primary' : ''}
            label={say.paces[pace]}
            onClick={() => play(pace)}
          />
        ))}
      </div>
    </Modal>
  );
}
