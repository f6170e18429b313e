import { useRef, useState } from 'preact/hooks';
import * as say from '../../messages/compiled/menus.ts';
import * as play from '../../messages/compiled/play.ts';
import { chooseFile } from '../../platform/browser/files.ts';
import { CHALLENGE_PRESTIGE, clearChallenge, isWaiting, takesChallenges } from '../../progress/board.ts';
import { recordOf } from '../../progress/records.ts';
import { rewardText } from '../../progress/rewards.ts';
import { type GameMode, modesOf, recordText } from '../cabinet.ts';
import { PRACTICE_NOTE } from '../terms.ts';
import { type Arcade, loadCabinets, type WebGame } from './arcade.ts';
import { Card } from './cards.tsx';
import { Button, useLifetime, useLoaded } from './parts.tsx';
import { PixelText } from './pixel-text.tsx';

interface GameProps {
  readonly arcade: Arcade;
  readonly game: WebGame;
}

/** A first visit has none, and so does not fetch them. */
function OpenMissions({ arcade }: { arcade: Arcade }) {
  const [part, games] =
    useLoaded(() => Promise.all([import('./missions.tsx'), loadCabinets(arcade.games)])) ?? [];
  return part && games ? <part.BoardGoals arcade={{ ...arcade, games }} /> : <div class="board-goals" />;
}

export function Board({ arcade }: { arcade: Arcade }) {
  return (
    <>
      <h1 class="unseen">{say.board}</h1>
      {arcade.host.profile.goals && <OpenMissions arcade={arcade} />}
      {arcade.games.map((game) => (
        <GameCard key={game.path} arcade={arcade} game={game} />
      ))}
      {arcade.signposts.map(({ title, summary, links }) => (
        <section key={title} class="panel signpost" aria-label={title}>
          <h2>
            <PixelText text={title} />
          </h2>
          <p>{summary}</p>
          <div class="actions">
            {links.map(([label, address]) => (
              <a key={label} class="button" href={address}>
                {label}
              </a>
            ))}
          </div>
        </section>
      ))}
      <div class="footnote">
        <p>{say.motto}</p>
        <Button class="quiet" label={say.openReplay} onClick={() => chooseFile(arcade.open)} />
      </div>
    </>
  );
}

/** Fetched once it is in view. `loading="lazy"` would fetch it a screen or two sooner, on every visit. */
function BannerArt({ address }: { address: string }) {
  const image = useRef<HTMLImageElement>(null);
  useLifetime((signal) => {
    const observer = new IntersectionObserver(
      (entries) =>
        entries.some((entry) => entry.isIntersecting) && image.current?.setAttribute('src', address),
      { rootMargin: '0px 0px -40px' },
    );
    if (image.current?.parentElement) observer.observe(image.current.parentElement);
    signal.addEventListener('abort', () => observer.disconnect());
  });
  return <img ref={image} alt="" />;
}

function GameCard({ arcade, game }: GameProps) {
  const { profile } = arcade.host;
  const { challenge } = game;
  const waiting = isWaiting(profile, challenge.gameType);
  return (
    <section class="game" aria-label={challenge.title}>
      <div class="banner">
        <BannerArt address={game.banner} />
        <h2>
          <span class="icon" aria-hidden="true">
            {challenge.icon}
          </span>
          <PixelText text={challenge.title} />
        </h2>
        <p class={waiting ? 'chip lit' : 'chip'}>{waiting ? say.awaits : say.practice}</p>
      </div>
      <ul class="modes">
        {modesOf(game).map((mode) => (
          <ModeLink key={mode.id} arcade={arcade} game={game} mode={mode} />
        ))}
        {game.sideScreens?.map(({ id, title, summary }) => (
          <li key={id} class="side">
            <a class="mode" href={`#/${game.path}/${id}`}>
              <PixelText text={title} />
              <span>{summary}</span>
            </a>
          </li>
        ))}
      </ul>
      <div class="story">
        <p>{challenge.description.replaceAll(' -- ', '\u00a0— ')}</p>
        {waiting && <Decline arcade={arcade} game={game} />}
        {!waiting && (
          <p class="terms">
            {PRACTICE_NOTE}{' '}
            {takesChallenges(profile) ? say.keepPlaying : say.needsPrestige({ prestige: CHALLENGE_PRESTIGE })}
          </p>
        )}
      </div>
    </section>
  );
}

function ModeLink({ arcade, game, mode }: GameProps & { mode: GameMode }) {
  const { profile } = arcade.host;
  const { gameType } = game.challenge;
  const isWon = recordOf(profile, gameType, mode.id).wins > 0;
  const record = recordText(profile, gameType, mode.id);
  return (
    <li class={mode.reward ? 'tier' : mode.leads ? 'lead' : 'extra'}>
      <a class={isWon ? 'mode won' : 'mode'} href={`#/${game.path}/${mode.id}`}>
        <PixelText text={mode.title} />
        <span>{mode.summary}</span>
        {mode.reward && isWaiting(profile, gameType) && (
          <span class="reward">{play.prize({ reward: rewardText(mode.reward) })}</span>
        )}
        {record && <span class="record">{record}</span>}
      </a>
    </li>
  );
}

function Decline({ arcade: { host }, game: { challenge } }: GameProps) {
  const [isAsking, setAsking] = useState(false);
  const decline = () => host.change((profile) => clearChallenge(profile, challenge.gameType));
  const actions = [
    { label: say.decline.no, run: () => setAsking(false), isBack: true },
    { label: say.decline.yes, run: decline },
  ];
  return (
    <>
      <Button class="quiet" label={say.decline.title} onClick={() => setAsking(true)} />
      {isAsking && (
        <Card title={say.decline.title} actions={actions}>
          <p>{say.decline.warning}</p>
        </Card>
      )}
    </>
  );
}
