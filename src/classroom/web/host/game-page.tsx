import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/host.ts';
import { keepScreenAwake } from '../../../platform/browser/wake-lock.ts';
import { Button, useLifetime, useRedraw } from '../../../shell/web/parts.tsx';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import type { GameSummary } from '../../protocol.ts';
import { useInterval } from '../interval.ts';
import { AgainDialog } from './again-dialog.tsx';
import { listGames } from './api.ts';
import { PollWall } from './poll-wall.tsx';
import { useScreens } from './screens.ts';
import './board.css';
import { ClassDialog } from './class-dialog.tsx';
import { Controls, type DialogName } from './controls.tsx';
import { FeedDialog, LatestEvents } from './feed.tsx';
import { JoinCorner, JoinPoster, useJoining } from './joining.tsx';
import { type GameProps, LiveGame } from './live-game.ts';
import { Lobby } from './lobby.tsx';
import { OptionsDialog } from './options-dialog.tsx';
import { Confirm, Fault, Modal, Notices, useLoaded, useTitle } from './parts.tsx';
import { HOME } from './routes.ts';
import { Conditions, Leaders, Podium } from './standings.tsx';

function Banners({ game }: { game: LiveGame }) {
  const { status, refusal } = game;
  return (
    <div class="host-banners" role="alert">
      {status.state === 'reconnecting' && <p>{say.reconnecting}</p>}
      {status.state === 'held' && <p>{say.held(status)}</p>}
      {status.state === 'closed' && (
        <p>
          {status.reason} <a href={HOME}>{say.backToLibrary}</a>
        </p>
      )}
      {refusal && (
        <p>
          {refusal}
          <Button class="quiet" label={say.dismiss} onClick={() => game.setRefusal(undefined)} />
        </p>
      )}
    </div>
  );
}

function Board({ id, code, ...props }: GameProps & { id: string; code: string }) {
  const { game, view } = props;
  const { phase, poll } = view;
  const { title, Scene } = useScreens();
  const joining = useJoining(code);
  const [open, setOpen] = useState<DialogName>();
  const onClose = () => setOpen(undefined);

  useLifetime(keepScreenAwake);
  function onOpen(name: DialogName): void {
    game.setRefusal(undefined);
    setOpen(name);
  }
  // Neither the podium nor a change of address should be missed behind a dialog or a stale QR.
  useEffect(() => (phase === 'ended' ? onClose() : undefined), [phase]);
  useEffect(() => (game.status.state === 'connected' ? joining.reload() : undefined), [game.status.state]);
  return (
    <div class={`host host-game ${phase} ${poll ? 'polling' : ''}`}>
      <main>
        <h1 class="unseen">{say.boardTitle({ game: title, title: view.title })}</h1>
        {poll && <PollWall {...props} poll={poll} />}
        <div class="stage">
          <Scene {...props} />
          {phase === 'lobby' && <Lobby {...props} joining={joining} />}
          {phase === 'ended' && <Podium {...props} />}
          {(phase === 'climbing' || phase === 'paused') && (
            <JoinCorner joining={joining} isLocked={view.isLocked} onOpen={() => onOpen('join')} />
          )}
          <div class="paused-sign" role="status">
            {phase === 'paused' && !poll && <PixelText text={say.paused} />}
          </div>
          {!open && <Banners game={game} />}
        </div>
        {phase !== 'lobby' && !poll && (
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
        {typeof open === 'object' && <open.Dialog {...props} onClose={onClose} />}
        {open === 'feed' && <FeedDialog id={id} game={game} onClose={onClose} />}
        {open === 'again' && <AgainDialog id={id} view={view} onClose={onClose} />}
        {open === 'join' && (
          <Modal title={say.joinTitle} isWide onClose={onClose}>
            <JoinPoster joining={joining} />
          </Modal>
        )}
        {open === 'end' && (
          <Confirm
            title={say.endTitle}
            action={say.endForAll}
            onClose={onClose}
            onConfirm={() => game.send({ type: 'end' })}
          >
            {say.endWarning}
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
        <PixelText text={useScreens().title} />
      </h1>
      {children}
      <a href={HOME}>{say.library}</a>
    </main>
  );
}

function Connected({ id, code, title }: GameSummary) {
  useTitle(title);
  const [screens, redraw] = [useScreens(), useRedraw()];
  const [game] = useState(() => new LiveGame(screens, redraw));
  useLifetime((signal) => game.connect(code, signal));
  if (game.view) return <Board id={id} code={code} game={game} view={game.view} />;
  return (
    <Waiting>
      <p>{say.opening}</p>
      <Banners game={game} />
    </Waiting>
  );
}

const RETRY_MS = 2000;

export function GamePage({ id }: { id: string }) {
  const { value: games, fault, reload } = useLoaded(listGames);
  const summary = games?.find((game) => game.id === id);
  useInterval(reload, RETRY_MS, fault !== undefined);
  if (summary) return <Connected {...summary} />;
  return (
    <Waiting>
      <Fault text={games ? say.noSuchGame : fault} />
    </Waiting>
  );
}
