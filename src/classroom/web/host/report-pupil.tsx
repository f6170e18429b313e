import * as say from '../../../messages/compiled/report.ts';
import { type Field, Form } from '../../../shell/web/fields.tsx';
import { Button } from '../../../shell/web/parts.tsx';
import type { GameSummary } from '../../protocol.ts';
import type { Report } from '../../rules/report.ts';
import { isolated } from '../names.tsx';
import { GuardedButton } from '../taps.tsx';
import { fetchClass, hostSend, listClasses } from './api.ts';
import { Fault, Modal, useLoaded, useWork } from './parts.tsx';

interface Props {
  readonly game: GameSummary;
  readonly pupil: Report['pupils'][number];
  onChange(): void;
  onClose(): void;
}

/** Ties a guest to a pupil of a class, or erases them from this game. */
export function ReportPupil({ game, pupil, onChange, onClose }: Props) {
  const { value: classes = [] } = useLoaded(async () => {
    const ids = game.classId ? [game.classId] : (await listClasses()).map(({ id }) => id);
    return Promise.all(ids.map(fetchClass));
  });
  const { fault, run } = useWork();
  const path = `games/${game.id}/pupils/${pupil.id}`;
  const change = (work: () => Promise<unknown>) => run(() => work().then(onChange).then(onClose));
  const tie = (field: Field) => {
    const [classId, member] = field('member').split(' ');
    change(() => hostSend('PUT', `${path}/member`, { classId, member }));
  };
  return (
    <Modal title={say.pupil} onClose={onClose}>
      <h3>{isolated(pupil.name)}</h3>
      {!pupil.member && classes.length > 0 && (
        <Form class="host-row" onSend={tie}>
          <label class="host-search">
            {say.guestIs}
            <select name="member" required>
              <option />
              {classes.map(({ id, name, members }) => (
                <optgroup key={id} label={name}>
                  {members.map((member) => (
                    <option key={member.id} value={`${id} ${member.id}`}>
                      {member.name}
                    </option>
                  ))}
                </optgroup>
              ))}
            </select>
          </label>
          <Button type="submit" class="primary" label={say.tie} />
        </Form>
      )}
      <div class="host-row">
        <p class="grow">{say.eraseNote}</p>
        <GuardedButton class="grave" onClick={() => change(() => hostSend('DELETE', path))}>
          {say.erase}
        </GuardedButton>
      </div>
      <Fault text={fault} />
    </Modal>
  );
}
