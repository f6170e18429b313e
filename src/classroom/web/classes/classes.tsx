// Classes on the home page.

import { useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/classes.ts';
import { Select } from '../../../shell/web/fields.tsx';
import { Button } from '../../../shell/web/parts.tsx';
import type { ClassList, ClassSummary } from '../../protocol.ts';
import { hostSend } from '../host/api.ts';
import { Link, Panel } from '../host/parts.tsx';
import { recall, remember } from '../host/remembered.ts';
import { routeTo } from '../host/routes.ts';
import { ListDialog } from './list-dialog.tsx';

/** The class that this browser last played with, while it still exists. */
export function useChosenClass(classes: readonly ClassSummary[] | undefined) {
  const [id, setId] = useState(() => recall('class', { id: '' }, () => true).id);
  function choose(chosen: string): void {
    setId(chosen);
    remember('class', { id: chosen });
  }
  return [classes?.find((each) => each.id === id)?.id, choose] as const;
}

interface ChoiceProps {
  readonly classes: readonly ClassSummary[];
  readonly value: string | undefined;
  onChange(id: string): void;
}

export function ClassChoice({ classes, value = '', onChange }: ChoiceProps) {
  if (classes.length === 0) return null;
  return (
    <label class="host-search class-choice">
      {say.playWith}
      <Select
        value={value}
        set={onChange}
        choices={[['', say.noClass], ...classes.map(({ id, name }) => [id, name] as const)]}
      />
    </label>
  );
}

export function Classes({ classes }: { classes: readonly ClassSummary[] }) {
  const [isAdding, setAdding] = useState(false);
  async function create(list: object): Promise<void> {
    const { id } = await hostSend<ClassList>('POST', 'classes', list);
    remember('class', { id });
    location.hash = routeTo('class', id);
  }
  return (
    <Panel heading={say.heading}>
      {classes.length === 0 && <p class="aside">{say.why}</p>}
      <ul>
        {classes.map(({ id, name, size }) => (
          <li key={id}>
            <Link class="quiet" href={routeTo('class', id)} label={say.entry({ name, size })} />
          </li>
        ))}
      </ul>
      <Button label={say.newClass} onClick={() => setAdding(true)} />
      {isAdding && (
        <ListDialog title={say.newClass} asksName onSave={create} onClose={() => setAdding(false)} />
      )}
    </Panel>
  );
}
