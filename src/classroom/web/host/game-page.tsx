import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { AvalancheDialog } from '../../../games/summit/web/host/avalanche-dialog.tsx';
import { keepScreenAwake } from '../../../platform/browser/wake-lock.ts';
import { useLifetime } from '../../../shell/web/parts.tsx';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import type { GameSummary } from '../../protocol.ts';
import { listGames } from './api.ts';
import './board.css';
import { Legend, Mountain } from '../../../games/summit/web/host/mountain.tsx';
import { playAlong } from '../../../games/summit/web/host/sound.ts';
import { SoundDialog } from '../../../games/summit/web/host/sound-dialog.tsx';
import { ClassDialog } from './class-dialog.tsx';
import { Controls, type DialogName } from './controls.tsx';
import { FeedDialog, LatestEvents } from './feed.tsx';
import { JoinCorner, JoinPoster, useJoining } from './joining.tsx';
import { type GameProps, type LiveGame, useLiveGame } from './live-game.ts';
import { Lobby } from './lobby.tsx';
import { OptionsDialog } from './options-dialog.tsx';
import { Confirm, Fault, Modal, Notices, useLoaded, useTitle } from './parts.tsx';
import { HOME } from './routes.ts';
import { Conditions, Leaders, Podium } from './standings.tsx';

function Banners({ game }: { game: LiveGame }) {
  const { status, refusal } = game;
  return (
    <div class="host-banners" role="alert">
      {status.state === 'reconnecting' && (
        <p>Reconnecting to the server… The game is saved, and will carry on by itself.</p>
      )}
      {status.state === 'held' && <p>The game is on hold, and nothing is lost. {status.reason}</p>}
      {status.state === 'closed' && (
        <p>
          {status.reason} <a href={HOME}>Back to the library</a>
        </p>
      )}
      {refusal && (
        <p>
          {refusal}
          <button type="button" class="quiet" onClick={() => game.setRefusal(undefined)}>
            Dismiss
          </button>
        </p>
      )}
    </div>
  );
}

function Board({ id, code, ...props }: GameProps & { id: string; code: string }) {
  const { game, view } = props;
  const { phase } = view;
  const joining = useJoining(code);
  const [open, setOpen] = useState<DialogName>();
  const onClose = () => setOpen(undefined);
  useLifetime((signal) => playAlong(game, signal));
  useLifetime(keepScreenAwake);
  function onOpen(name: DialogName): void {
    game.setRefusal(undefined);
    setOpen(name);
  }
  // Neither the podium nor a change of address should be missed behind a dialog or a stale QR.
  useEffect(() => (phase === 'ended' ? onClose() : undefined), [phase]);
  useEffect(() => (game.status.state === 'connected' ? joining.reload() : undefined), [game.status.state]);
  return (
    <div class={`host host-game ${phase}`}>
      <main>
        <h1 class="unseen">Summit: {view.title}</h1>
        <div class="stage">
          <Mountain {...props} />
          {phase === 'lobby' && <Lobby {...props} joining={joining} />}
          {phase === 'ended' && <Podium {...props} />}
          {(phase === 'climbing' || phase === 'paused') && (
            <>
              <JoinCorner joining={joining} isLocked={view.isLocked} onOpen={() => onOpen('join')} />
              <Legend />
            </>
          )}
          <div class="paused-sign" role="status">
            {phase === 'paused' && <PixelText text="Paused" />}
          </div>
          {!open && <Banners game={game} />}
        </div>
        {phase !== 'lobby' && (
          <div class="side">
            <Conditions {...props} />
            <Leaders {...props} />
            <LatestEvents game={game} onOpen={() => onOpen('feed')} />
          </div>
        )}
      </main>
      <Controls {...props} id={id} onOpen={onOpen} />
      <Notices.Provider value={<Banners game={game} />}>
        {open === 'options' && <OptionsDialog {...props} onClose={onClose} />}
        {open === 'class' && <ClassDialog {...props} onClose={onClose} />}
        {open === 'avalanche' && <AvalancheDialog {...props} onClose={onClose} />}
        {open === 'sound' && <SoundDialog onClose={onClose} />}
        {open === 'feed' && <FeedDialog id={id} onClose={onClose} />}
        {open === 'join' && (
          <Modal title="Join the climb" isWide onClose={onClose}>
            <JoinPoster joining={joining} />
          </Modal>
        )}
        {open === 'end' && (
          <Confirm
            title="End the game"
            action="End for everyone"
            onClose={onClose}
            onConfirm={() => game.send({ type: 'end' })}
          >
            Everyone stops where they are, and the podium is shown. An ended game cannot be resumed, but its
            report is kept.
          </Confirm>
        )}
      </Notices.Provider>
    </div>
  );
}

function Waiting({ children }: { children: ComponentChildren }) {
  return (
    <main class="host host-waiting">
      <h1>
        <PixelText text="Summit" />
      </h1>
      {children}
      <a href={HOME}>Library</a>
    </main>
  );
}

function Connected({ id, code, title }: GameSummary) {
  useTitle(title);
  const game = useLiveGame(code);
  if (game.view) return <Board id={id} code={code} game={game} view={game.view} />;
  return (
    <Waiting>
      <p>Opening the game…</p>
      <Banners game={game} />
    </Waiting>
  );
}

const RETRY_MS = 2000;

export function GamePage({ id }: { id: string }) {
  const { value: games, fault, reload } = useLoaded(listGames);
  const summary = games?.find((game) => game.id === id);
  useEffect(() => {
    const timer = fault ? setInterval(reload, RETRY_MS) : undefined;
    return () => clearInterval(timer);
  }, [fault]);
  if (summary) return <Connected {...summary} />;
  return (
    <Waiting>
      <Fault text={games ? 'There is no such game: it may have been deleted.' : fault} />
    </Waiting>
  );
}
