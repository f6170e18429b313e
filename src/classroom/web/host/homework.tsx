import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/homework.ts';
import { listText } from '../../../messages/format.ts';
import type { SetSummary } from '../../../questions/findings.ts';
import { type Field, Form, Tick } from '../../../shell/web/fields.tsx';
import { Button } from '../../../shell/web/parts.tsx';
import type { GameSummary, LocalTime, Member } from '../../protocol.ts';
import { DONE_BY } from '../../rules/options.ts';
import type { Report } from '../../rules/report.ts';
import { playableId } from '../library/api.ts';
import { hostSend, joinUrl, openNewGame } from './api.ts';
import { type Joining, useJoining } from './joining.tsx';
import { isLocalOnly } from './local-only.ts';
import { Fault, Input, Modal, useWork } from './parts.tsx';

const USUALLY_DUE = { inDays: 7, hour: 8 };

const inOwnZone = (local: string): LocalTime => ({
  local,
  zone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
});

/** As a date-and-time field writes it. */
const fieldValueOf = (time: Date) =>
  new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

function usualDue(): Date {
  const due = new Date();
  due.setDate(due.getDate() + USUALLY_DUE.inDays);
  due.setHours(USUALLY_DUE.hour, 0);
  return due;
}

function DueField({ due }: { due: Date }) {
  return <Input label={say.due} name="due" type="datetime-local" defaultValue={fieldValueOf(due)} required />;
}

function ReachWarning({ bases }: Joining) {
  if (!bases?.every(isLocalOnly)) return null;
  return <p class="host-fault">{say.notFromHome}</p>;
}

interface DialogProps {
  readonly set: SetSummary;
  readonly classId: string | undefined;
  /** The choice of class. */
  readonly children: ComponentChildren;
  onClose(): void;
}

export function HomeworkDialog({ set, classId, children, onClose }: DialogProps) {
  const { fault, run } = useWork();
  const [due] = useState(usualDue);
  const submit = (field: Field) =>
    run(async () => {
      const options = {
        doneBy: DONE_BY.find((each) => each === field('doneBy')) ?? 'each',
        timeLimits: field('clock') !== '',
      };
      const setId = await playableId(set.id);
      await openNewGame({ setId, pace: 'homework', classId, due: inOwnZone(field('due')), options });
    });
  return (
    <Modal title={say.title} onClose={onClose}>
      <h3 dir="auto">{set.title}</h3>
      {children}
      <Form class="host-form" onSend={submit}>
        <DueField due={due} />
        <label class="host-search">
          {say.doneBy}
          <select name="doneBy">
            <option value="each">{say.each}</option>
            <option value="goal">{say.goal}</option>
          </select>
        </label>
        <Tick name="clock" label={say.clock} />
        <ReachWarning {...useJoining('')} />
        <Fault text={fault} />
        <Button type="submit" class="primary" label={say.set} />
      </Form>
    </Modal>
  );
}

interface PanelProps {
  readonly game: GameSummary & { readonly dueAt: string };
  readonly pupils: Report['pupils'];
  readonly members: readonly Member[];
  onChange(): void;
}

/** On the report: how pupils get in, when it is due, and who has done it. */
export function HomeworkPanel({ game, pupils, members, onChange }: PanelProps) {
  const joining = useJoining(game.code);
  const { fault, run } = useWork();
  const begun = pupils.filter(({ asked, isDone }) => asked > 0 && !isDone);
  const absent = members.filter(({ id }) => !pupils.some(({ member }) => member === id));
  const groups = [
    [say.done, pupils.filter(({ isDone }) => isDone)],
    [say.begun, begun],
    [say.notBegun, [...pupils.filter(({ asked }) => asked === 0), ...absent]],
  ] as const;
  const { address, base } = joining;
  const move = (field: Field) =>
    run(() => hostSend('PUT', `games/${game.id}/due`, inOwnZone(field('due'))).then(onChange));
  return (
    <section class="homework" aria-label={say.title}>
      {!game.isEnded && address && base && (
        <p>
          {(game.classId ? say.byCard : say.byCode)({
            address,
            code: game.code,
            b: (text: ComponentChildren) => <b>{text}</b>,
          })}{' '}
          <a href={joinUrl(base, game.code)}>{say.link}</a>
        </p>
      )}
      {!game.isEnded && <ReachWarning {...joining} />}
      <Form class="host-row" onSend={move}>
        <DueField key={game.dueAt} due={new Date(game.dueAt)} />
        <button type="submit">{game.isEnded ? say.reopen : say.move}</button>
      </Form>
      <Fault text={fault} />
      <dl class="totals">
        {groups.map(([label, group]) => (
          <div key={label}>
            <dt class="aside">{label}</dt>
            <dd>{group.length}</dd>
            <dd class="names">{listText(group.map(({ name }) => name))}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
