import { useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/classes.ts';
import { paces } from '../../../messages/compiled/host.ts';
import { rightOf } from '../../../messages/compiled/report.ts';
import { Form } from '../../../shell/web/fields.tsx';
import { Button } from '../../../shell/web/parts.tsx';
import type { ClassHistory, Member } from '../../protocol.ts';
import { totalOf } from '../../rules/report.ts';
import { hostJson, hostSend } from '../host/api.ts';
import { Confirm, Fault, Link, Modal, useLoaded, usePaged, useTitle, useWork } from '../host/parts.tsx';
import { byName } from '../host/report-grid.tsx';
import { percent } from '../host/report-page.tsx';
import { Reteach } from '../host/reteach.tsx';
import { HOME, routeTo } from '../host/routes.ts';
import { SheetPage } from '../host/sheet-page.tsx';
import { isolated } from '../names.tsx';
import { ListDialog } from './list-dialog.tsx';
import { MemberDialog } from './member-dialog.tsx';

const GAMES_AT_ONCE = 10;

function Marks({ history, onMember }: { history: ClassHistory; onMember(member: Member): void }) {
  const [games, more] = usePaged(history.games, GAMES_AT_ONCE);
  const overall = ({ id }: Member) =>
    percent(totalOf(history.games.flatMap(({ members }) => members[id] ?? [])));
  return (
    <section class="grid marks" aria-label={say.marks}>
      <h2>{say.marks}</h2>
      <div class="scrolls">
        <table>
          <thead>
            <tr>
              <th scope="col">{say.pupil}</th>
              <th scope="col">{say.schoolId}</th>
              <th scope="col">{say.overall}</th>
              {games.map(({ id, title, pace, createdAt }) => (
                <th key={id} scope="col">
                  <a href={routeTo('report', id)} dir="auto" title={title}>
                    {title}
                  </a>
                  <div>{paces[pace]}</div>
                  {say.day({ when: new Date(createdAt) })}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {history.members.toSorted(byName).map((member) => (
              <tr key={member.id}>
                <th scope="row">
                  <Button class="name" label={isolated(member.name)} onClick={() => onMember(member)} />
                </th>
                <td class="aside">{member.schoolId}</td>
                <td>
                  <b>{overall(member)}</b>
                </td>
                {games.map(({ id, members }) => {
                  const tally = members[member.id] ?? { asked: 0, right: 0 };
                  return (
                    <td key={id}>
                      {percent(tally)}
                      {tally.asked > 0 && <small class="aside"> {rightOf(tally)}</small>}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="actions">{more}</div>
    </section>
  );
}

export function ClassPage({ id }: { id: string }) {
  const path = `classes/${id}`;
  const loaded = useLoaded(() => hostJson<ClassHistory>(`${path}/history`));
  const { value: history, reload } = loaded;
  const [open, setOpen] = useState<string>();
  const { fault, run } = useWork();
  useTitle(history?.name ?? say.class);
  const close = () => setOpen(undefined);
  const member = history?.members.find((each) => each.id === open);
  const opener = (name: string, label: string, kind = '') => (
    <Button class={kind} label={label} onClick={() => setOpen(name)} />
  );
  const actions = (
    <>
      <Link href={routeTo('cards', id)} label={say.cards} />
      {opener('add', say.addPupils)}
    </>
  );
  return (
    <SheetPage heading={say.class} title={history?.name} actions={actions}>
      <Fault text={loaded.fault} retry={reload} />
      <Fault text={fault} />
      {history && (
        <>
          {history.games.length > 0 ? <Reteach of={path} title={history.name} /> : <p>{say.firstSteps}</p>}
          <Marks history={history} onMember={(each) => setOpen(each.id)} />
          <div class="actions">
            {opener('rename', say.rename, 'quiet')}
            {opener('erase', say.eraseClass, 'quiet')}
          </div>
          {member && <MemberDialog history={history} member={member} onChange={reload} onClose={close} />}
          {open === 'add' && (
            <ListDialog
              title={say.addPupils}
              onSave={(list) => hostSend('POST', `${path}/pupils`, list).then(reload).then(close)}
              onClose={close}
            />
          )}
          {open === 'rename' && (
            <Modal title={say.rename} onClose={close}>
              <Form
                class="host-row"
                onSend={(field) =>
                  run(() =>
                    hostSend('PUT', path, { name: field('name') })
                      .then(reload)
                      .finally(close),
                  )
                }
              >
                <input
                  class="grow"
                  name="name"
                  aria-label={say.className}
                  dir="auto"
                  defaultValue={history.name}
                  required
                />
                <Button type="submit" class="primary" label={say.saveChanges} />
              </Form>
            </Modal>
          )}
          {open === 'erase' && (
            <Confirm
              title={say.eraseClass}
              action={say.eraseForGood}
              onClose={close}
              onConfirm={() => run(() => hostSend('DELETE', path).then(() => location.replace(HOME)))}
            >
              {say.eraseClassWarning({ title: history.name, name: isolated })}
            </Confirm>
          )}
        </>
      )}
    </SheetPage>
  );
}
