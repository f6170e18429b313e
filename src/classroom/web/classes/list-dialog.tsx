import { useEffect, useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/classes.ts';
import { Form } from '../../../shell/web/fields.tsx';
import { Button } from '../../../shell/web/parts.tsx';
import type { Listed } from '../../rules/class-list.ts';
import { hostJson } from '../host/api.ts';
import { Fault, Input, Modal, reasonOf, useWork } from '../host/parts.tsx';
import { sending } from '../library/api.ts';
import './classes.css';

interface Props {
  readonly title: string;
  readonly asksName?: boolean;
  onSave(list: { name: string; pupils: readonly Listed[] }): Promise<unknown>;
  onClose(): void;
}

/** Typing is read once it has paused for this long. */
const PAUSE_MS = 300;

/** Takes a pasted list or a sheet, and shows it as it was read before anything is stored. */
export function ListDialog({ title, asksName, onSave, onClose }: Props) {
  const [source, setSource] = useState<File>();
  const [read, setRead] = useState<{ source: File; pupils?: Listed[]; fault?: string }>();
  const { fault, run } = useWork();
  useEffect(() => {
    if (!source) return;
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const outcome = await hostJson<{ pupils: Listed[] }>(
        `classes/read?${new URLSearchParams({ name: source.name })}`,
        sending(source),
      ).catch((error) => ({ fault: reasonOf(error) }));
      if (isCurrent) setRead({ source, ...outcome });
    }, PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [source]);
  const pupils = (source && read?.pupils) || [];
  const paste = (text: string) => setSource(text.trim() ? new File([text], say.pasted) : undefined);
  return (
    <Modal title={title} onClose={onClose}>
      <Form class="host-form" onSend={(field) => run(() => onSave({ name: field('name'), pupils }))}>
        {asksName && <Input label={say.className} name="name" dir="auto" required autofocus />}
        <label class="host-field">
          {say.paste}
          <textarea rows={5} dir="auto" onInput={({ currentTarget }) => paste(currentTarget.value)} />
        </label>
        <Input
          label={say.orSheet}
          type="file"
          onChange={({ currentTarget }) => setSource(currentTarget.files?.[0])}
        />
        <Fault text={fault ?? (source && read?.fault)} />
        <ul class="listed" aria-label={say.asRead}>
          {pupils.map(({ name, schoolId }, index) => (
            <li key={index}>
              <bdi>{name}</bdi> <span class="aside">{schoolId}</span>
            </li>
          ))}
        </ul>
        <Button
          type="submit"
          class="primary"
          disabled={pupils.length === 0 || read?.source !== source}
          label={say.save({ count: pupils.length })}
        />
      </Form>
    </Modal>
  );
}
