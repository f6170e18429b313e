import * as say from '../../messages/compiled/profile.ts';
import { numberText } from '../../messages/format.ts';
import { highScoresOf, paceMark } from '../../progress/high-scores.ts';
import { logLines } from '../../progress/log.ts';
import { paceValues } from '../../progress/records.ts';
import { xpForNextLevel } from '../../progress/rewards.ts';
import { challengesOf, hasBestRun, modesOf, recordText } from '../cabinet.ts';
import type { Host } from '../host.ts';
import type { WebGame, WholeArcade } from './arcade.ts';
import { Meter } from './parts.tsx';
import { PixelText } from './pixel-text.tsx';
import { Transfer } from './transfer.tsx';

export function ProfilePage({ arcade }: { arcade: WholeArcade }) {
  const { profile } = arcade.host;
  const cost = xpForNextLevel(profile.level);
  return (
    <>
      <section class="panel standing" aria-label={say.standing}>
        <Figure label={say.level} value={profile.level} />
        <Figure label={say.prestige} value={profile.prestige} />
        <Figure label={say.fishing} value={profile.fishing} />
        <div class="xp">
          <Meter label={say.experience} value={profile.xp} most={cost} />
          {say.xp({ xp: profile.xp, cost })}
        </div>
      </section>
      <div class="columns">
        {arcade.games.map((game) => (
          <Records key={game.path} host={arcade.host} game={game} />
        ))}
        <section class="panel">
          <h2>{say.log}</h2>
          <ol class="log">
            {logLines(profile, challengesOf(arcade.games)).map((line, index) => (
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
                  <span>{record || say.notPlayed}</span>
                  {record && hasBestRun(replays, game, mode.id) && (
                    <a
                      href={`#/${game.path}/${mode.id}?best`}
                      aria-label={say.watchBest({ mode: mode.title })}
                    >
                      {say.watch}
                    </a>
                  )}
                </li>
              );
            })}
        </ul>
      </section>
      {tables.map(({ mode, scores }) => (
        <section key={mode.id} class="panel">
          <h2>{say.highScores({ mode: mode.title })}</h2>
          <ol class="rows">
            {scores.map(({ score, pace, date, seed }) => (
              <li key={seed}>
                <b>{numberText(score)}</b>
                <span>
                  {Date.parse(date)
                    ? say.setOn({ date: new Date(date), ...paceValues(pace) })
                    : date + paceMark(pace)}
                </span>
                <a href={`#/${game.path}/${mode.id}?${new URLSearchParams({ seed })}`}>{say.runAgain}</a>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </>
  );
}
