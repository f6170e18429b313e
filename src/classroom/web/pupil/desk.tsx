// What a pupil's own code opens: their name, and their class's homework and games.

import { useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/desk.ts';
import { browserMemory } from '../../../platform/browser/tab-memory.ts';
import { Tick } from '../../../shell/web/fields.tsx';
import { Button } from '../../../shell/web/parts.tsx';
import type { Desk } from '../../protocol.ts';
import { isolated } from '../names.tsx';

export type OwnDesk = Desk & { readonly pupilCode: string };

/** Written only when the pupil says that the device is theirs alone. */
export const ownCode = browserMemory('summit.pupil');

interface DeskProps {
  readonly desk: OwnDesk;
  /** The game whose code was typed, if any. */
  readonly chosen: string | undefined;
  onJoin(code: string): void;
  onReload(): void;
  onLeave(): void;
}

export function DeskCard({ desk: { name, games, pupilCode }, chosen, onJoin, onReload, onLeave }: DeskProps) {
  const [isRemembered, setRemembered] = useState(ownCode.read() === pupilCode);
  function toggle(): void {
    if (isRemembered) ownCode.forget();
    else ownCode.write(pupilCode);
    setRemembered(!isRemembered);
  }
  return (
    <div class="desk">
      <h2>{say.hello({ pupil: name, name: isolated })}</h2>
      {chosen ? (
        <Button class="primary big" label={say.join} onClick={() => onJoin(chosen)} />
      ) : (
        games.map(({ code, title, dueAt, isDone }) => (
          <button
            key={code}
            type="button"
            class={isDone ? 'big' : 'primary big'}
            onClick={() => onJoin(code)}
          >
            <bdi>{title}</bdi>
            <small>{isDone ? say.done : dueAt ? say.due({ when: new Date(dueAt) }) : say.inClass}</small>
          </button>
        ))
      )}
      {!chosen && games.length === 0 && (
        <button type="button" class="big" onClick={onReload}>
          {say.nothing}
          <small>{say.lookAgain}</small>
        </button>
      )}
      <Tick label={say.remember} value={isRemembered} set={toggle} />
      <button type="button" class="quiet" onClick={onLeave}>
        <span>{say.notMe({ pupil: name, name: isolated })}</span>
      </button>
    </div>
  );
}
