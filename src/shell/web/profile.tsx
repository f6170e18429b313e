import { highScoresOf, paceMark } from '../../progress/records.ts';
import { xpForNextLevel } from '../../progress/rewards.ts';
import { hasBestRun, modesOf, recordText } from '../cabinet.ts';
import type { Host } from '../host.ts';
import type { Arcade, WebGame } from './arcade.ts';
import { Meter } from './parts.tsx';
import { PixelText } from './pixel-text.tsx';
import { Transfer } from './transfer.tsx';

export function ProfilePage({ arcade }: { arcade: Arcade }) {
  const { profile } = arcade.host;
  const cost = xpForNextLevel(profile.level);
  return (
    <>
      <h1>
        <PixelText text="Profile" />
      </h1>
      <section class="panel standing" aria-label="Standing">
        <Figure label="Level" value={profile.level} />
        <Figure label="Prestige" value={profile.prestige} />
        <Figure label="Fishing rank" value={profile.fishing} />
        <div class="xp">
          <Meter label="Experience" value={profile.xp} most={cost} />
          {profile.xp} / {cost} XP
        </div>
      </section>
      <div class="columns">
        {arcade.games.map((game) => (
          <Records key={game.path} host={arcade.host} game={game} />
        ))}
        <section class="panel">
          <h2>Log</h2>
          <ol class="log">
            {profile.log.toReversed().map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ol>
        </section>
        <Transfer arcade={arcade} />
      </div>
    </>
  );
}

function Figure({ label, value }: { label: string; value: number }) {
  return (
    <p class="figure">
      {label} <PixelText text={String(value)} />
    </p>
  );
}

function Records({ host: { profile, replays }, game }: { host: Host; game: WebGame }) {
  const { gameType, title } = game.challenge;
  const tables = game.extraModes
    .map((mode) => ({ mode, scores: highScoresOf(profile, gameType, mode.id) }))
    .filter(({ scores }) => scores.length > 0);
  return (
    <>
      <section class="panel">
        <h2>{title}</h2>
        <ul class="rows">
          {modesOf(game)
            .filter(({ keepsNoRecord }) => !keepsNoRecord)
            .map((mode) => {
              const record = recordText(profile, gameType, mode.id);
              return (
                <li key={mode.id}>
                  <b>{mode.title}</b>
                  <span>{record || 'not played yet'}</span>
                  {record && hasBestRun(replays, game, mode.id) && (
                    <a
                      href={`#/${game.path}/${mode.id}?best`}
                      aria-label={`Watch your best ${mode.title} run`}
                    >
                      Watch
                    </a>
                  )}
                </li>
              );
            })}
        </ul>
      </section>
      {tables.map(({ mode, scores }) => (
        <section key={mode.id} class="panel">
          <h2>{mode.title} high scores</h2>
          <ol class="rows">
            {scores.map(({ score, pace, date, seed }) => (
              <li key={seed}>
                <b>{score}</b>
                <span>
                  {date}
                  {paceMark(pace)}
                </span>
                <a href={`#/${game.path}/${mode.id}?${new URLSearchParams({ seed })}`}>Run it again</a>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </>
  );
}
