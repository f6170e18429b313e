import { useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/host.ts';
import type { PaceName } from '../../rules/game.ts';
import type { BoardView } from '../../rules/views.ts';
import { listSets } from '../library/api.ts';
import { createGame } from './api.ts';
import { Fault, Modal, useLoaded } from './parts.tsx';
import { lastOptions } from './remembered.ts';
import { routeTo } from './routes.ts';
import { useScreens } from './screens.ts';
import { useWork } from './work.ts';

export function AgainDialog({ id, view, onClose }: { id: string; view: BoardView; onClose(): void }) {
  const screens = useScreens();
  const sets = useLoaded(listSets);
  const [setId, chooseSet] = useState('');
  const { fault, run } = useWork();
  const play = (pace: PaceName) =>
    run(async () => {
      const options = pace === 'race' && view.pace !== pace ? lastOptions(screens) : undefined;
      location.hash = routeTo(
        'game',
        (await createGame({ after: id, setId: setId || undefined, pace, options })).id,
      );
    });
  return (
    <Modal title={say.playAgain} onClose={onClose}>
      <p>{say.againNote}</p>
      <label class="host-search">
        {say.againSet}
        <select value={setId} onChange={({ currentTarget }) => chooseSet(currentTarget.value)}>
          <option value="">{say.sameSet}</option>
          {sets.value?.map((set) => (
            <option key={set.id} value={set.id}>
              {set.title}
            </option>
          ))}
        </select>
      </label>
      <Fault text={fault} />
      <div class="actions">
        {(['race', 'together'] as const).map((pace) => (
          <button
            key={pace}
            type="button"
            class={pace === view.pace ? 'primary' : ''}
            onClick={() => play(pace)}
          >
            {say.paces[pace]}
          </button>
        ))}
      </div>
    </Modal>
  );
}
