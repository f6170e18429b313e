import { useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/classes.ts';
import { type Field, Form } from '../../../shell/web/fields.tsx';
import { Button } from '../../../shell/web/parts.tsx';
import type { ClassHistory, Member } from '../../protocol.ts';
import { hostSend } from '../host/api.ts';
import { Fault, Input, Modal, useWork } from '../host/parts.tsx';
import { routeTo } from '../host/routes.ts';
import { TimeChoice } from '../host/time-choice.tsx';
import { isolated } from '../names.tsx';
import { GuardedButton } from '../taps.tsx';
import { spaced } from './cards-page.tsx';

interface Props {
  readonly history: ClassHistory;
  readonly member: Member;
  onChange(): void;
  onClose(): void;
}

/** One pupil of a class: their details, their code, and their games. */
export function MemberDialog({ history, member, onChange, onClose }: Props) {
  const [timeFactor, setTimeFactor] = useState(member.timeFactor);
  const [isErasing, setErasing] = useState(false);
  const { fault, run } = useWork();
  const path = `classes/${history.id}/pupils/${member.id}`;
  const save = (field: Field) =>
    run(() =>
      hostSend('PUT', path, { name: field('name'), schoolId: field('schoolId'), timeFactor })
        .then(onChange)
        .then(onClose),
    );
  const field = (name: 'name' | 'schoolId', label: string) => (
    <Input label={label} name={name} dir="auto" defaultValue={member[name]} required={name === 'name'} />
  );
  return (
    <Modal title={say.pupil} onClose={onClose}>
      <Form class="host-form" onSend={save}>
        {field('name', say.name)}
        {field('schoolId', say.schoolId)}
        <TimeChoice value={timeFactor} onChange={setTimeFactor} />
        <Button type="submit" class="primary" label={say.saveChanges} />
      </Form>
      <div class="host-row">
        <p class="grow">
          {say.code} <code>{spaced(member.code)}</code>
        </p>
        <GuardedButton onClick={() => run(() => hostSend('PUT', path, { hasNewCode: true }).then(onChange))}>
          {say.newCode}
        </GuardedButton>
      </div>
      <ul>
        {history.games.map(({ id, title, createdAt, members }) => {
          const tally = members[member.id];
          return (
            tally && (
              <li key={id}>
                <a href={routeTo('report', id)}>{isolated(title)}</a>{' '}
                {say.result({ ...tally, when: new Date(createdAt) })}
              </li>
            )
          );
        })}
      </ul>
      <div class="host-row">
        {isErasing && <p class="grow">{say.eraseWarning}</p>}
        <GuardedButton
          class={isErasing ? 'grave' : 'quiet'}
          onClick={() => (isErasing ? run(() => hostSend('DELETE', path).then(onChange)) : setErasing(true))}
        >
          {isErasing ? say.eraseForGood : say.erasePupil}
        </GuardedButton>
      </div>
      <Fault text={fault} />
    </Modal>
  );
}
