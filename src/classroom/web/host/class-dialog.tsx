import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../../../core/text.ts';
import { SUMMIT_TILE } from '../../../games/summit/rules/mountain.ts';
import type { Climber } from '../../../games/summit/rules/views.ts';
import { useLifetime } from '../../../shell/web/parts.tsx';
import { TEAM_NAMES } from '../../rules/names.ts';
import { GuardedButton } from '../taps.tsx';
import type { DialogProps, GameProps } from './live-game.ts';
import { Avatar, Modal, Search, usePaged } from './parts.tsx';

type Task = 'rename' | 'handBack' | 'remove';

interface TaskProps extends GameProps {
  readonly climber: Climber;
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
      if (!isWhole && events.some((event) => event.type === 'renamed' && event.pupil === pupil)) onDone();
    }, signal),
  );
  function submit(event: SubmitEvent) {
    event.preventDefault();
    rename(wanted);
  }
  return (
    <form class="host-row" onSubmit={submit}>
      <label class="host-search">
        New name
        <input
          required
          dir="auto"
          value={wanted}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => setWanted(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="primary">
        Save name
      </button>
      <button type="button" onClick={() => rename(undefined)}>
        Generate a name
      </button>
    </form>
  );
}

function HandBack({ game, climber }: TaskProps) {
  const code = game.handBackCodes.get(climber.id);
  const hadCode = useRef(false);
  const [isShown, setShown] = useState(false);
  hadCode.current ||= code !== undefined;
  if (!code)
    return (
      <p role="status">
        {hadCode.current ? 'Done: the climber is on the new device.' : 'Asking for a code…'}
      </p>
    );
  if (!isShown)
    return (
      <div class="host-row">
        <p class="grow">
          Whoever types the code first gets this climber, so freeze or blank the projector before you show it.
        </p>
        <GuardedButton class="primary" onClick={() => setShown(true)}>
          Show the code
        </GuardedButton>
      </div>
    );
  return (
    <div class="host-row">
      <output class="join-code" aria-label="Hand-back code">
        {code}
      </output>
      <p class="grow">
        On the new device, <bdi>{climber.name}</bdi> first enters the game's own code, then chooses “I was
        playing on another device” and types this one. It works once, for a few minutes.
      </p>
    </div>
  );
}

function Remove({ game, view, climber, onDone }: TaskProps) {
  const climbing = game.present.filter(({ tile }) => tile < SUMMIT_TILE);
  const isLast = view.phase !== 'lobby' && climbing.length === 1 && climbing[0]?.id === climber.id;
  function remove() {
    if (game.send({ type: 'remove', pupil: climber.id })) onDone();
  }
  return (
    <div class="host-row">
      <p class="grow">
        <bdi>{climber.name}</bdi> will leave the mountain and the report. That cannot be undone.
        {isLast && <strong> Nobody else is still climbing. Removing them does not end the game.</strong>}
      </p>
      <GuardedButton class="grave" onClick={remove}>
        Remove from the game
      </GuardedButton>
    </div>
  );
}

const TASKS = {
  rename: { label: 'Rename', Panel: Rename },
  handBack: { label: 'Hand back', Panel: HandBack },
  remove: { label: 'Remove', Panel: Remove },
};

function Row({ climber, game, view }: GameProps & { climber: Climber }) {
  const { id: pupil, name, team, tile, isConnected } = climber;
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
        <Avatar id={pupil} team={team} />
        <p class="grow">
          <bdi>{name}</bdi> {!isConnected && <span class="offline">offline</span>}
        </p>
        <span class="aside">
          {[climber.hasShield && 'shield', climber.hasCompass && 'Map & Compass', `tile ${tile}`]
            .filter(Boolean)
            .join(' · ')}
        </span>
        {team !== null && (
          <select
            aria-label={`Team of ${name}`}
            value={team}
            onChange={(event) => game.send({ type: 'team', pupil, team: event.currentTarget.selectedIndex })}
          >
            {TEAM_NAMES.slice(0, view.options.teams).map((teamName, index) => (
              <option key={teamName} value={index}>
                {teamName}
              </option>
            ))}
          </select>
        )}
        {Object.entries(TASKS).map(([key, { label }]) => (
          <button
            key={key}
            type="button"
            class="quiet"
            aria-label={`${label} ${name}`}
            aria-expanded={task === key}
            onClick={() => toggle(key as Task)}
          >
            {label}
          </button>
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
    <Modal title="Class list" isWide onClose={onClose}>
      <div class="host-row">
        <Search label="Find a pupil" onSearch={setWords} />
        <label class="tick">
          <input type="checkbox" checked={onlyOffline} onChange={() => setOnlyOffline(!onlyOffline)} />
          Offline only ({offline.length})
        </label>
      </div>
      <p class="aside">
        {found.length < present.length && `${found.length} of `}
        {counted(present.length, 'pupil')}. “Hand back” moves a climber to another device.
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
