import { useState } from 'preact/hooks';
import { elapsedText } from '../../../core/text.ts';
import type { Event } from '../../../games/summit/rules/events.ts';
import { sentenceOf } from '../../../games/summit/web/host/sentences.ts';
import { fetchFeed } from './api.ts';
import type { LiveGame } from './live-game.ts';
import { Fault, Modal, Search, useLoaded, usePaged } from './parts.tsx';

const TONES: Partial<Record<Event['type'], string>> = {
  avalanche: 'fall',
  hostAvalanche: 'fall',
  summit: 'glory',
  checkpoint: 'glory',
  tunnelJumped: 'luck',
  shieldEarned: 'luck',
  shieldUsed: 'luck',
  compassWon: 'luck',
};

type NameOf = (pupil: number) => string | undefined;

function Lines({ events, nameOf }: { events: readonly Event[]; nameOf: NameOf }) {
  return (
    <ol class="feed-lines">
      {events.map((event) => (
        <li key={event.id} class={TONES[event.type]}>
          <span class="aside">{elapsedText(event.atMs)}</span>
          <p>
            {'pupil' in event && <bdi>{nameOf(event.pupil)}</bdi>} {sentenceOf(event)}
          </p>
        </li>
      ))}
    </ol>
  );
}

export function LatestEvents({ game, onOpen }: { game: LiveGame; onOpen: () => void }) {
  // The projector does not go on showing a name that the teacher has removed.
  function nameOf(pupil: number) {
    const climber = game.everyone.get(pupil);
    return climber?.isRemoved ? 'A climber' : climber?.name;
  }
  return (
    <section class="latest" aria-label="Events">
      <div class="panel-head">
        <h2>Events</h2>
        <button type="button" class="quiet" onClick={onOpen}>
          All events
        </button>
      </div>
      <Lines events={game.feed.toReversed()} nameOf={nameOf} />
    </section>
  );
}

export function FeedDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const { value, fault, reload } = useLoaded(() => fetchFeed<Event>(id));
  const [words, setWords] = useState('');
  const nameOf: NameOf = (pupil) => value?.names[pupil];
  const textOf = (event: Event) => `${'pupil' in event ? nameOf(event.pupil) : ''} ${sentenceOf(event)}`;
  const found = (value?.events ?? []).filter(
    (event) => !words || textOf(event).toLowerCase().includes(words),
  );
  const [shown, more] = usePaged(found.reverse(), 100);
  return (
    <Modal title="All events" isWide onClose={onClose}>
      <div class="host-row">
        <Search label="Search events" onSearch={setWords} />

        <button type="button" onClick={reload}>
          Refresh
        </button>
      </div>
      <Fault text={fault} />
      <Lines events={shown} nameOf={nameOf} />
      {value && found.length === 0 && <p class="aside">No events to show.</p>}
      {more}
    </Modal>
  );
}
