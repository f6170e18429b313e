import { clockText } from '../../../core/text.ts';
import * as say from '../../../messages/compiled/host.ts';
import { listText, numberText } from '../../../messages/format.ts';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import { ranked, teamStandings } from '../../rules/standings.ts';
import { useCountdown } from '../countdown.ts';
import { meanText, ordinal, teamName } from '../names.tsx';
import { isKindTo, upperHalf } from './kindness.ts';
import type { GameProps } from './live-game.ts';
import { useScreens } from './screens.ts';

const LEADERS = 8;
const PODIUM_STEPS = 3;
const MOST_LEVEL_NAMED = 3;

interface Standing {
  readonly id: number;
  readonly look: number;
  readonly team: number | null;
  readonly name: string;
  readonly points: number;
  readonly arrival?: number | null;
}

/** Teams if there are any, else climbers. Those who are level share a place. */
function standingsOf({ game, view: { options } }: GameProps, most?: number) {
  const teams = teamStandings(game.present, options.teams)
    .filter(({ members }) => members > 0)
    .map(({ team, meanPoints }) => ({
      id: team,
      look: team,
      team,
      name: teamName(team),
      points: meanPoints,
    }));
  const all: Standing[] = options.teams > 0 ? teams : ranked(game.present);
  const placeOf = (standing: Standing) =>
    1 + all.findIndex(({ points, arrival }) => points === standing.points && arrival === standing.arrival);
  const last = all.at(-1);
  // Those level with the last are left out, unless that is everyone.
  const isSpared = options.teams === 0 && isKindTo(game.present, options);
  const lowest = isSpared && last ? Math.max(1, placeOf(last) - 1) : all.length;
  return all
    .slice(0, most)
    .map((standing) => ({ ...standing, place: placeOf(standing) }))
    .filter(({ place }) => place <= (isSpared && most ? Math.min(lowest, upperHalf(all.length)) : lowest));
}

export function Leaders(props: GameProps) {
  const { Avatar, colourOf, goal, words } = useScreens();
  const hasTeams = props.view.options.teams > 0;
  const heading = hasTeams ? say.teams : say.leaders;
  return (
    <section class="leaders" aria-label={heading}>
      <div class="panel-head">
        <h2>{heading}</h2>
        <p class="aside">{hasTeams ? words.meanPoints : words.points}</p>
      </div>
      <ol>
        {standingsOf(props, LEADERS).map(({ id, look, team, name, points, place }) => (
          <li key={id} style={{ '--share': points / goal, '--coat': colourOf({ look, team }) }}>
            <span class="aside">{place}</span>
            <Avatar look={look} team={team} pose={points === goal ? 'cheering' : undefined} />
            <bdi>{name}</bdi>
            <b>{hasTeams ? meanText(points) : numberText(points)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

function TimeLeft({ game, view: { gameLeftMs = 0, phase } }: GameProps) {
  const left = useCountdown(
    gameLeftMs,
    game.viewAt,
    phase === 'climbing' && game.status.state === 'connected',
  );
  return (
    <div class="time-left" role="timer" aria-label={say.timeLeft}>
      <PixelText text={clockText(Math.ceil(left / 1000))} />
    </div>
  );
}

export function Conditions(props: GameProps) {
  const { title, options, gameLeftMs } = props.view;
  const { present } = props.game;
  const { words } = useScreens();
  const offline = present.filter(({ isConnected }) => !isConnected).length;
  return (
    <div class="conditions">
      <div>
        <h2 dir="auto">{title}</h2>
        <p class="aside">{words.endings[options.ending]}</p>
        <p class="aside">
          {[...words.conditions(options), say.presence({ count: present.length, offline })].join(' · ')}
        </p>
      </div>
      {typeof gameLeftMs === 'number' && <TimeLeft {...props} />}
    </div>
  );
}

export function Podium(props: GameProps) {
  const all = standingsOf(props);
  const best = all.slice(0, PODIUM_STEPS);
  const level = all.slice(PODIUM_STEPS).filter(({ place }) => place <= PODIUM_STEPS);
  const { Avatar, words } = useScreens();
  return (
    <section class="podium" aria-label={say.podium}>
      <h2>
        <PixelText text={best.length > 0 ? say.wellDone : say.gameOver} />
      </h2>
      <ol>
        {best.map(({ id, look, team, name, points, place }, index) => (
          <li key={id} class={`place-${place}`}>
            <bdi>{name}</bdi>
            <Avatar look={look} team={team} pose="champion" />
            <div class="step">
              <PixelText text={ordinal(place)} />
              <p>{words.score(points, props.view.options.teams > 0)}</p>
              {index === PODIUM_STEPS - 1 && level.length > 0 && (
                <small>
                  {level.length > MOST_LEVEL_NAMED
                    ? say.levelWithMany({ count: level.length })
                    : say.levelWith({ names: listText(level.map((other) => other.name)) })}
                </small>
              )}
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
