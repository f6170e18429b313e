import { useRef, useState } from 'preact/hooks';
import { counted } from '../../../core/text.ts';
import { Panorama } from '../../../games/summit/web/host/mountain.tsx';
import { WHEN } from '../../../games/summit/web/host/sentences.ts';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import type { GameSummary } from '../../protocol.ts';
import { Library } from '../library/library.tsx';
import { createGame, deleteGame, listGames } from './api.ts';
import { Confirm, Fault, reasonOf, useLoaded, usePaged, useTitle } from './parts.tsx';
import { lastOptions } from './remembered.ts';
import { routeTo } from './routes.ts';

interface GamesProps {
  readonly heading: string;
  readonly games: readonly GameSummary[];
  readonly none: string;
  readonly onDelete: (game: GameSummary) => void;
}

function Games({ heading, games, none, onDelete }: GamesProps) {
  const [shown, more] = usePaged(games, 8);
  return (
    <section aria-label={heading}>
      <h2>
        <PixelText text={heading} />
      </h2>
      {games.length === 0 && <p class="aside">{none}</p>}
      <ul>
        {shown.map((game) => (
          <li key={game.id}>
            <strong dir="auto">{game.title}</strong>
            <p class="aside">
              {WHEN.format(new Date(game.createdAt))} · {counted(game.pupils, 'pupil')}
              {!game.isEnded && ` · code\u00a0${game.code}`}
            </p>
            <div class="actions">
              {!game.isEnded && (
                <a class="button primary" href={routeTo('game', game.id)} aria-label={`Resume ${game.title}`}>
                  Resume
                </a>
              )}
              <a class="button" href={routeTo('report', game.id)} aria-label={`Report on ${game.title}`}>
                Report
              </a>
              {game.isEnded && (
                <a
                  class="button quiet"
                  href={routeTo('game', game.id)}
                  aria-label={`Podium of ${game.title}`}
                >
                  Podium
                </a>
              )}
              <button
                type="button"
                class="quiet"
                aria-label={`Delete game of ${game.title}`}
                onClick={() => onDelete(game)}
              >
                Delete
              </button>
            </div>
          </li>
        ))}
      </ul>
      {more}
    </section>
  );
}

export function Home() {
  useTitle('Host a climb');
  const games = useLoaded(listGames);
  const [fault, setFault] = useState<string>();
  const [doomed, setDoomed] = useState<GameSummary>();
  const isCreating = useRef(false);
  const fail = (error: unknown) => setFault(reasonOf(error));
  const newestFirst = games.value?.toSorted((left, right) => right.createdAt.localeCompare(left.createdAt));

  async function play({ id }: { id: string }) {
    if (isCreating.current) return;
    isCreating.current = true;
    setFault(undefined);
    const game = await createGame(id, lastOptions()).catch(fail);
    isCreating.current = false;
    if (game) location.hash = routeTo('game', game.id);
  }

  function remove({ id }: GameSummary) {
    setFault(undefined);
    deleteGame(id).then(games.reload, fail);
  }

  return (
    <div class="host host-home">
      <header>
        <Panorama />
        <h1>
          <PixelText text="Summit" />
        </h1>
        <p>Pick a question set and press Play. Your class joins on their phones, and the climb begins.</p>
      </header>
      <Fault text={fault} />
      <main>
        <div>
          <Library onPlay={play} />
        </div>
        <div class="home-games">
          <Fault text={games.fault} retry={games.reload} />
          {newestFirst && (
            <>
              <Games
                heading="Games in progress"
                none="None just now."
                games={newestFirst.filter((game) => !game.isEnded)}
                onDelete={setDoomed}
              />
              <Games
                heading="Past games"
                none="Each finished game leaves its report here."
                games={newestFirst.filter((game) => game.isEnded)}
                onDelete={setDoomed}
              />
            </>
          )}
        </div>
      </main>
      {doomed && (
        <Confirm
          title="Delete game"
          action="Delete for good"
          onClose={() => setDoomed(undefined)}
          onConfirm={() => remove(doomed)}
        >
          This game of “<bdi>{doomed.title}</bdi>” will go, with its pupils' names, their answers and its
          report. That cannot be undone. The question set stays.
          {!doomed.isEnded && (
            <strong> It is still in progress: anyone who is playing will be cut off.</strong>
          )}
        </Confirm>
      )}
    </div>
  );
}
