import { useState } from 'preact/hooks';
import { Card } from '../../../../classroom/web/pupil/card.tsx';
import type { ViewProps } from '../../../../classroom/web/pupil/screens.ts';
import { GuardedButton } from '../../../../classroom/web/taps.tsx';
import * as say from '../../../../messages/compiled/summit-phone.ts';
import { Button } from '../../../../shell/web/parts.tsx';
import type { Quest } from '../../rules/events.ts';
import { FORK_ADVANCE, QUESTS } from '../../rules/fork.ts';
import { movableTiles } from '../../rules/puzzle.ts';
import type { Step, Summit } from '../../rules/state.ts';
import type { Intent } from '../../rules/views.ts';
import { Icon, type IconName } from './icons.tsx';
import { storyOf } from './story.tsx';

type Props = ViewProps<Summit>;

/** What it does, its label, and a note under that. */
type Choice = readonly [Intent, string, string?];

interface ChoicesProps extends Pick<Props, 'send'> {
  readonly choices: readonly Choice[];
  readonly isMain?: boolean;
}

function Choices({ send, choices, isMain }: ChoicesProps) {
  return choices.map(([intent, label, note], index) => (
    <button
      key={label}
      type="button"
      class={isMain && index === 0 ? 'primary big' : 'big'}
      onClick={() => send(intent)}
    >
      {label}
      {note && <small>{note}</small>}
    </button>
  ));
}

function Fork({ send, view }: Props) {
  const ways: Choice[] = [
    [{ do: 'fork', choice: 'left' }, say.goLeft],
    [{ do: 'fork', choice: 'right' }, say.goRight],
  ];
  const byMap: Choice = [{ do: 'fork', choice: 'compass' }, say.useCompass, say.useCompassNote];
  return (
    <Card icon={<Icon name="fork" />} title={say.fork}>
      <p>{say.forkNote(FORK_ADVANCE)}</p>
      <div class="pair">
        <Choices send={send} choices={ways} />
      </div>
      {view.hasCompass && <Choices send={send} choices={[byMap]} isMain />}
    </Card>
  );
}

function Quests({ send, view }: Props) {
  const choiceOf = (quest: Quest): Choice => [
    { do: 'quest', quest },
    say.quests[quest],
    say.questNotes[quest](QUESTS[quest]),
  ];
  return (
    <Card icon={<Icon name="lost" />} title={say.lost}>
      <Choices send={send} choices={[choiceOf('hermit'), choiceOf('forge')]} />
      {view.hasCompass && <Choices send={send} choices={[choiceOf('puzzle')]} isMain />}
    </Card>
  );
}

function Puzzle({ send, places }: Pick<Props, 'send'> & { places: readonly number[] }) {
  const movable = movableTiles(places);
  const [isLeaving, setLeaving] = useState(false);
  return (
    <section class="card sliding">
      <h2 tabIndex={-1}>{say.quests.puzzle}</h2>
      <p>{say.puzzleNote}</p>
      <div class="puzzle" data-repeats>
        {places.map((tile, place) =>
          tile === 0 ? (
            <span key={tile} role="img" aria-label={say.gap} />
          ) : (
            <Button
              key={tile}
              class={tile === place + 1 ? 'home' : ''}
              aria-label={say.piece({ tile, row: Math.floor(place / 3) + 1, column: (place % 3) + 1 })}
              aria-disabled={!movable.includes(tile)}
              label={tile}
              onClick={() => movable.includes(tile) && send({ do: 'slide', tile })}
            />
          ),
        )}
      </div>
      <div class="pair">
        <button type="button" class="big" onClick={() => setLeaving(!isLeaving)}>
          {isLeaving ? say.keepTrying : say.giveUp}
          {!isLeaving && <small>{say.giveUpNote}</small>}
        </button>
        {isLeaving && (
          <GuardedButton class="big" onClick={() => send({ do: 'giveUp' })}>
            {say.leavePuzzle}
          </GuardedButton>
        )}
      </div>
    </section>
  );
}

export function StepCard({ step, ...props }: Props & { step: Step }) {
  const card = (icon: IconName, title: string, notes: readonly string[], ...choices: Choice[]) => (
    <Card icon={<Icon name={icon} />} title={title}>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      <Choices send={props.send} choices={choices} isMain />
    </Card>
  );
  switch (step.kind) {
    case 'fork':
      return <Fork {...props} />;
    case 'quest':
      return <Quests {...props} />;
    case 'puzzle':
      return <Puzzle send={props.send} places={step.tiles} />;
    case 'shield':
      return card(
        'avalanche',
        say.avalanche,
        [say.avalancheNote({ tiles: props.view.tile - step.to, to: step.to })],
        [{ do: 'shield', use: true }, say.useShield],
        [{ do: 'shield', use: false }, say.keepShield, say.keepShieldNote],
      );
    case 'tunnel':
      return card(
        'tunnel',
        say.tunnel,
        [say.tunnelNote(step)],
        [{ do: 'tunnel', enter: true }, say.enterTunnel],
        [{ do: 'tunnel', enter: false }, say.stayOnPath],
      );
    case 'story': {
      const [[icon, title] = ['peak', ''] as const, ...more] = step.events
        .map(storyOf)
        .filter((told) => told !== undefined);
      return card(
        icon,
        title,
        more.map(([, text]) => text),
        [{ do: 'continue' }, say.continue],
      );
    }
  }
}
