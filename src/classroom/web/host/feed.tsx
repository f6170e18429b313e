import { useState } from 'preact/hooks';
import { elapsedText } from '../../../core/text.ts';
import * as say from '../../../messages/compiled/host.ts';
import { Button } from '../../../shell/web/parts.tsx';
import type { Event } from '../../rules/game.ts';
import { isolated } from '../names.tsx';
import { fetchFeed } from './api.ts';
import type { LiveGame } from './live-game.ts';
import { Fault, Modal, Search, useLoaded, usePaged } from './parts.tsx';
import { useScreens } from './screens.ts';

type NameOf = (pupil: number) => string | undefined;

const subjectOf = (event: Event, nameOf: NameOf) => ('pupil' in event && nameOf(Number(event.pupil))) || '';

function Lines({ events, nameOf }: { events: readonly Event[]; nameOf: NameOf }) {
  const { tones, words } = useScreens();
  return (
    <ol class="feed-lines">
      {events.map((event) => (
        <li key={event.id} class={tones[event.type]}>
          <span class="aside">{elapsedText(event.atMs)}</span>
          <p>{words.event(event, () => isolated(subjectOf(event, nameOf)))}</p>
        </li>
      ))}
    </ol>
  );
}

export function LatestEvents({ game, onOpen }: { game: LiveGame; onOpen: () => void }) {
  // The projector does not go on showing a name that the teacher has removed.
  function nameOf(pupil: number) {
    const climber = game.everyone.get(pupil);
    return climber?.isRemoved ? say.someone : climber?.name;
  }
  return (
    <section class="latest" aria-label={say.events}>
      <div class="panel-head">
        <h2>{say.events}</h2>
        <Button class="quiet" label={say.allEvents} onClick={onOpen} />
      </div>
      <Lines events={game.feed.toReversed()} nameOf={nameOf} />
    </section>
  );
}

export function FeedDialog({ id, game, onClose }: { id: string; game: LiveGame; onClose: () => void }) {
  const { value, fault, reload } = useLoaded(() => fetchFeed(id));
  const [words, setWords] = useState('');
  const nameOf: NameOf = (pupil) => value?.names[pupil];
  const wording = useScreens().words;
  const textOf = (event: Event) => [...wording.event(event, () => subjectOf(event, nameOf))].join('');
  const found = game
    .fitForWall(value?.events ?? [])
    .filter((event) => !words || textOf(event).toLowerCase().includes(words));
  const [shown, more] = usePaged(found.reverse(), 100);
  return (
    <Modal title={say.allEvents} isWide onClose={onClose}>
      <div class="host-row">
        <Search label={say.searchEvents} onSearch={setWords} />

        <Button label={say.refresh} onClick={reload} />
      </div>
      <Fault text={fault} />
      <Lines events={shown} nameOf={nameOf} />
      {value && found.length === 0 && <p class="aside">{say.noEvents}</p>}
      {more}
    </Modal>
  );
}
