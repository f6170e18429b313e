import { useState } from 'preact/hooks';
import { Card, Choice, type Props } from '../../../../classroom/web/pupil/parts.tsx';
import { FeedbackCard, QuestionCard } from '../../../../classroom/web/pupil/question.tsx';
import { GuardedButton } from '../../../../classroom/web/taps.tsx';
import { FORK_ADVANCE, QUESTS } from '../../rules/fork.ts';
import { movableTiles } from '../../rules/puzzle.ts';
import type { Prompt, PupilView } from '../../rules/views.ts';
import { storyOf, tiles } from './words.ts';

type ViewProps = Props & { readonly view: PupilView };

function Fork({ session, view }: ViewProps) {
  return (
    <Card icon="fork" title="The path forks">
      <p>
        One way is safe, and climbs {FORK_ADVANCE.from} to {tiles(FORK_ADVANCE.to)}. The other leads to a side
        quest.
      </p>
      <div class="pair">
        <Choice session={session} intent={{ do: 'fork', choice: 'left' }}>
          Go left
        </Choice>
        <Choice session={session} intent={{ do: 'fork', choice: 'right' }}>
          Go right
        </Choice>
      </div>
      {view.hasCompass && (
        <Choice
          session={session}
          intent={{ do: 'fork', choice: 'compass' }}
          note="Always safe, and uses it up"
          isMain
        >
          Use the Map & Compass
        </Choice>
      )}
    </Card>
  );
}

function Quests({ session, view }: ViewProps) {
  const { hermit, forge, puzzle } = QUESTS;
  return (
    <Card icon="lost" title="Find your way back">
      <Choice
        session={session}
        intent={{ do: 'quest', quest: 'hermit' }}
        note={`${hermit.questions} questions. Any miss costs ${tiles(hermit.loss)}.`}
      >
        Seek the hermit
      </Choice>
      <Choice
        session={session}
        intent={{ do: 'quest', quest: 'forge' }}
        note={`All ${forge.questions} right climbs ${forge.gain}. Any miss costs ${forge.loss}.`}
      >
        Forge ahead alone
      </Choice>
      {view.hasCompass && (
        <Choice
          session={session}
          intent={{ do: 'quest', quest: 'puzzle' }}
          note={`A sliding puzzle. It climbs ${puzzle.gain}, at no risk.`}
          isMain
        >
          Piece the map together
        </Choice>
      )}
    </Card>
  );
}

function Puzzle({ session, places }: Props & { places: readonly number[] }) {
  const movable = movableTiles(places);
  const [isLeaving, setLeaving] = useState(false);
  return (
    <section class="card sliding">
      <h2 tabIndex={-1}>Piece the map together</h2>
      <p>Slide the pieces into order, 1 to 8, with the gap last.</p>
      <div class="puzzle" data-repeats>
        {places.map((tile, place) =>
          tile === 0 ? (
            <span key={tile} role="img" aria-label="The gap" />
          ) : (
            <button
              key={tile}
              type="button"
              class={tile === place + 1 ? 'home' : ''}
              aria-label={`Piece ${tile}, row ${Math.floor(place / 3) + 1}, column ${(place % 3) + 1}`}
              aria-disabled={!movable.includes(tile)}
              onClick={() => movable.includes(tile) && session.send({ do: 'slide', tile })}
            >
              {tile}
            </button>
          ),
        )}
      </div>
      <div class="pair">
        <button type="button" class="big" onClick={() => setLeaving(!isLeaving)}>
          {isLeaving ? 'Keep trying' : 'Give up'}
          {!isLeaving && <small>It costs nothing</small>}
        </button>
        {isLeaving && (
          <GuardedButton class="big" onClick={() => session.send({ do: 'giveUp' })}>
            Leave the puzzle
          </GuardedButton>
        )}
      </div>
    </section>
  );
}

export function PromptCard({ session, view, prompt }: ViewProps & { prompt: Prompt }) {
  switch (prompt.kind) {
    case 'question':
      return <QuestionCard session={session} prompt={prompt} />;
    case 'feedback':
      return <FeedbackCard session={session} prompt={prompt} />;
    case 'fork':
      return <Fork session={session} view={view} />;
    case 'quest':
      return <Quests session={session} view={view} />;
    case 'puzzle':
      return <Puzzle session={session} places={prompt.tiles} />;
    case 'shield':
      return (
        <Card icon="avalanche" title="Avalanche!">
          <p>
            It would sweep you down {tiles(view.tile - prompt.to)}, to tile {prompt.to}. Your shield works
            once.
          </p>
          <Choice session={session} intent={{ do: 'shield', use: true }} isMain>
            Use the shield
          </Choice>
          <Choice
            session={session}
            intent={{ do: 'shield', use: false }}
            note="Fall now, and save it for higher up"
          >
            Keep it
          </Choice>
        </Card>
      );
    case 'tunnel':
      return (
        <Card icon="tunnel" title="A hidden tunnel!">
          <p>Answer one question to leap {tiles(prompt.jump)}. A miss costs nothing.</p>
          <Choice session={session} intent={{ do: 'tunnel', enter: true }} isMain>
            Enter the tunnel
          </Choice>
          <Choice session={session} intent={{ do: 'tunnel', enter: false }}>
            Stay on the path
          </Choice>
        </Card>
      );
    case 'story': {
      const [[icon, title] = ['peak', ''] as const, ...more] = prompt.events
        .map(storyOf)
        .filter((told) => told !== undefined);
      return (
        <Card icon={icon} title={title}>
          {more.map(([, text]) => (
            <p key={text}>{text}</p>
          ))}
          <Choice session={session} intent={{ do: 'continue' }} isMain>
            Continue
          </Choice>
        </Card>
      );
    }
  }
}
