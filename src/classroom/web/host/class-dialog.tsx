import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/host.ts';
import { Form, Select, Tick } from '../../../shell/web/fields.tsx';
import { Button, useLifetime } from '../../../shell/web/parts.tsx';
import type { BoardRow } from '../../rules/views.ts';
import { isolated, teamName } from '../names.tsx';
import { GuardedButton } from '../taps.tsx';
import type { DialogProps, GameProps } from './live-game.ts';
import { Input, Modal, Search, usePaged } from './parts.tsx';
import { useScreens } from './screens.ts';
import { TimeChoice } from './time-choice.tsx';

type Task = 'rename' | 'time' | 'handBack' | 'remove';

interface TaskProps extends GameProps {
  readonly climber: BoardRow;
  readonly onDone: () => void;
}

function Rename({ game, climber: { id: pupil, name }, onDone }: TaskProps) {
  const [wanted, setWanted] = useState(name);
  function rename(newName: string | undefined) {
    game.send(newName === undefined ? { type: 'rename', pupil } : { type: 'rename', pupil, name: newName });
  }
  // The form stays until the name is taken, so that one that is refused can be mended.
  useLifetime((signal) =>
    game.watch(({ events, isWhole }) => {
      if (
        !isWhole &&
        events.some((event) => event.type === 'renamed' && 'pupil' in event && event.pupil === pupil)
      )
        onDone();
    }, signal),
  );
  return (
    <Form class="host-row" onSend={() => rename(wanted)}>
      <Input
        label={say.newName}
        required
        dir="auto"
        value={wanted}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => setWanted(event.currentTarget.value)}
      />
      <Button type="submit" class="primary" label={say.saveName} />
      <Button label={say.generateName} onClick={() => rename(undefined)} />
    </Form>
  );
}

function HandBack({ game, climber }: TaskProps) {
  const code = game.handBackCodes.get(climber.id);
  const hadCode = useRef(false);
  const [isShown, setShown] = useState(false);
  hadCode.current ||= code !== undefined;
  if (!code) return <p role="status">{hadCode.current ? say.handedBack : say.askingForCode}</p>;
  if (!isShown)
    return (
      <div class="host-row">
        <p class="grow">{say.hideProjector}</p>
        <GuardedButton class="primary" onClick={() => setShown(true)}>
          {say.showCode}
        </GuardedButton>
      </div>
    );
  return (
    <div class="host-row">
      <output class="join-code" aria-label={say.handBackCode}>
        {code}
      </output>
      <p class="grow">{say.handBackSteps({ pupil: climber.name, name: isolated })}</p>
    </div>
  );
}

function Remove({ game, view, climber, onDone }: TaskProps) {
  const climbing = game.present.filter(({ arrival }) => arrival === null);
  const isLast = view.phase !== 'lobby' && climbing.length === 1 && climbing[0]?.id === climber.id;
  function remove() {
    if (game.send({ type: 'remove', pupil: climber.id })) onDone();
  }
  return (
    <div class="host-row">
      <p class="grow">
        {say.removeWarning({ pupil: climber.name, name: isolated })}{' '}
        {isLast && <strong>{say.lastClimber}</strong>}
      </p>
      <GuardedButton class="grave" onClick={remove}>
        {say.removeFromGame}
      </GuardedButton>
    </div>
  );
}

/** Behind a button, since the list may be on the projector. */
function Time({ game, climber: { id: pupil, timeFactor } }: TaskProps) {
  return (
    <TimeChoice
      value={timeFactor}
      onChange={(timeFactor) => game.send({ type: 'time', pupil, timeFactor })}
    />
  );
}

const TASKS = {
  time: { label: say.time, labelFor: say.timeFor, Panel: Time },
  rename: { label: say.rename, labelFor: say.renamePupil, Panel: Rename },
  handBack: { label: say.handBack, labelFor: say.handBackPupil, Panel: HandBack },
  remove: { label: say.remove, labelFor: say.removePupil, Panel: Remove },
};

function Row({ climber, game, view }: GameProps & { climber: BoardRow }) {
  const { id: pupil, look, name, team, isConnected, isProxy } = climber;
  const { Avatar, words } = useScreens();
  const [task, setTask] = useState<Task>();
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => row.current?.querySelector<HTMLElement>('.task input')?.focus(), [task]);
  function toggle(wanted: Task) {
    if (wanted === 'handBack' && task !== wanted) {
      game.handBackCodes.delete(pupil);
      if (!game.send({ type: 'handBack', pupil })) return;
    }
    setTask(task === wanted ? undefined : wanted);
  }
  function onDone() {
    // The focus must not be lost with the panel, or with the row.
    const next =
      task === 'remove'
        ? row.current?.closest('dialog')?.querySelector('input')
        : row.current?.querySelector('button');
    next?.focus();
    setTask(undefined);
  }
  const Panel = task && TASKS[task].Panel;
  return (
    <li ref={row}>
      <div class="host-row">
        <Avatar look={look} team={team} />
        <p class="grow">
          <bdi>{name}</bdi> {!isConnected && !isProxy && <span class="offline">{say.offline}</span>}
        </p>
        <span class="aside">{words.belongings(climber).join(' · ')}</span>
        {team !== null && (
          <Select
            aria-label={say.teamOf({ name })}
            value={team}
            set={(chosen) => game.send({ type: 'team', pupil, team: chosen })}
            choices={Array.from({ length: view.options.teams }, (_, index) => [index, teamName(index)])}
          />
        )}
        {Object.entries(TASKS).map(([key, { label, labelFor }]) => (
          <Button
            key={key}
            class="quiet"
            aria-label={labelFor({ name })}
            aria-expanded={task === key}
            label={label}
            onClick={() => toggle(key as Task)}
          />
        ))}
      </div>
      {Panel && (
        <div class="task">
          <Panel game={game} view={view} climber={climber} onDone={onDone} />
        </div>
      )}
    </li>
  );
}

const ALPHABET = new Intl.Collator(undefined, { numeric: true });

export function ClassDialog({ onClose, ...props }: DialogProps) {
  const [words, setWords] = useState('');
  const [onlyOffline, setOnlyOffline] = useState(false);
  const { present } = props.game;
  const offline = present.filter(({ isConnected }) => !isConnected);
  const found = (onlyOffline ? offline : present)
    .filter(({ name }) => name.toLowerCase().includes(words))
    .sort((left, right) => ALPHABET.compare(left.name, right.name));
  const [shown, more] = usePaged(found, 40);
  return (
    <Modal title={say.classList} isWide onClose={onClose}>
      <div class="host-row">
        <Search label={say.findPupil} onSearch={setWords} />
        <Tick
          label={say.offlineOnly({ count: offline.length })}
          value={onlyOffline}
          set={() => setOnlyOffline(!onlyOffline)}
        />
      </div>
      <p class="aside">
        {(found.length < present.length ? say.somePupils : say.allPupils)({
          found: found.length,
          count: present.length,
        })}{' '}
        {say.handBackHint}
      </p>
      <ul class="class-list">
        {shown.map((climber) => (
          <Row key={climber.id} climber={climber} {...props} />
        ))}
      </ul>
      {more}
    </Modal>
  );
}
