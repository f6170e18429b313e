import { useRef, useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/host.ts';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import type { GameSummary } from '../../protocol.ts';
import { Library } from '../library/library.tsx';
import { isolated } from '../names.tsx';
import { createGame, deleteGame, listGames } from './api.ts';
import { Confirm, Fault, reasonOf, useLoaded, usePaged, useTitle } from './parts.tsx';
import { lastOptions } from './remembered.ts';
import { routeTo } from './routes.ts';
import { useScreens } from './screens.ts';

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
              {(game.isEnded ? say.pastGame : say.openGame)({ ...game, when: new Date(game.createdAt) })}
            </p>
            <div class="actions">
              {!game.isEnded && (
                <a class="button primary" href={routeTo('game', game.id)} aria-label={say.resumeGame(game)}>
                  {say.resume}
                </a>
              )}
              <a class="button" href={routeTo('report', game.id)} aria-label={say.reportOn(game)}>
                {say.report}
              </a>
              {game.isEnded && (
                <a class="button quiet" href={routeTo('game', game.id)} aria-label={say.podiumOf(game)}>
                  {say.podium}
                </a>
              )}
              <button
                type="button"
                class="quiet"
                aria-label={say.deleteGameOf(game)}
                onClick={() => onDelete(game)}
              >
                {say.delete}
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
  useTitle(say.homeTitle);
  const { title, motto, rules, Cover } = useScreens();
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
    const game = await createGame(id, lastOptions(rules)).catch(fail);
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
        <Cover />
        <h1>
          <PixelText text={title} />
        </h1>
        <p>{motto}</p>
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
                heading={say.inProgress}
                none={say.noneInProgress}
                games={newestFirst.filter((game) => !game.isEnded)}
                onDelete={setDoomed}
              />
              <Games
                heading={say.past}
                none={say.nonePast}
                games={newestFirst.filter((game) => game.isEnded)}
                onDelete={setDoomed}
              />
            </>
          )}
        </div>
      </main>
      {doomed && (
        <Confirm
          title={say.deleteGame}
          action={say.deleteForGood}
          onClose={() => setDoomed(undefined)}
          onConfirm={() => remove(doomed)}
        >
          {say.deleteWarning({ ...doomed, name: isolated })}{' '}
          {!doomed.isEnded && <strong>{say.stillInProgress}</strong>}
        </Confirm>
      )}
    </div>
  );
}
