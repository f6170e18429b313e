import { useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/colleagues.ts';
import { Form } from '../../../shell/web/fields.tsx';
import { Button } from '../../../shell/web/parts.tsx';
import type { Colleague } from '../../protocol.ts';
import { isolated } from '../names.tsx';
import { GuardedButton } from '../taps.tsx';
import { ARCADE, fetchReach, hostJson, hostSend } from './api.ts';
import { findReach } from './joining.tsx';
import { Fault, Input, Modal, Panel, useWork } from './parts.tsx';

/** Only the holder of the host key has the list. */
export async function loadStaff() {
  const { isGuest } = await hostJson<{ isGuest?: true }>('session');
  const colleagues = isGuest ? undefined : await hostJson<Colleague[]>('teachers');
  const { isDesktop = false } = isGuest ? {} : await fetchReach();
  return { colleagues, isDesktop, hasColleagues: colleagues?.length !== 0 };
}

export function Colleagues({ colleagues, onChange }: { colleagues: readonly Colleague[]; onChange(): void }) {
  const [isOpen, setOpen] = useState(false);
  const [made, setMade] = useState<{ name: string; link: string }>();
  const { fault, run } = useWork();
  const makeLink = (path: string, name: string) =>
    run(async () => {
      const [base = ARCADE] = (await findReach()).urls;
      const { key } = await hostSend<{ key: string }>('POST', path, { name });
      setMade({ name, link: new URL(`summit/host/#key=${key}`, base).href });
      onChange();
    });
  function withdraw({ id }: Colleague): void {
    setMade(undefined);
    run(() => hostSend('DELETE', `teachers/${id}/link`).then(onChange));
  }
  function close(): void {
    setOpen(false);
    setMade(undefined);
  }
  return (
    <Panel heading={say.heading}>
      <p class="aside">{say.note}</p>
      <Button label={colleagues.length > 0 ? say.manage : say.invite} onClick={() => setOpen(true)} />
      {isOpen && (
        <Modal title={say.heading} onClose={close}>
          <Form class="host-row" onSend={(field) => makeLink('teachers', field('name'))}>
            <Input key={colleagues.length} label={say.name} name="name" dir="auto" required />
            <Button type="submit" class="primary" label={say.makeLink} />
          </Form>
          <Fault text={fault} />
          {made && (
            <label class="host-field">
              <span>{say.send({ teacher: made.name, name: isolated })}</span>
              <input readOnly value={made.link} onFocus={({ currentTarget }) => currentTarget.select()} />
            </label>
          )}
          {colleagues.map((each) => (
            <div key={each.id} class="host-row">
              <p class="grow">
                <bdi>{each.name}</bdi> {each.isWithdrawn && <span class="aside">{say.withdrawn}</span>}
              </p>
              <GuardedButton
                aria-label={say.newLinkFor(each)}
                onClick={() => makeLink(`teachers/${each.id}/link`, each.name)}
              >
                {say.newLink}
              </GuardedButton>
              {!each.isWithdrawn && (
                <GuardedButton aria-label={say.withdrawFor(each)} onClick={() => withdraw(each)}>
                  {say.withdraw}
                </GuardedButton>
              )}
            </div>
          ))}
        </Modal>
      )}
    </Panel>
  );
}
