import { clockText, counted } from '../../../core/text.ts';
import { SUMMIT_TILE } from '../../../games/summit/rules/mountain.ts';
import { coatOf } from '../../../games/summit/web/host/scene/palette.ts';
import { championOf } from '../../../games/summit/web/host/scene/sprites.ts';
import { ENDING_TEXTS, listed, WEATHER_NAMES } from '../../../games/summit/web/host/sentences.ts';
import { ordinal } from '../../../games/summit/web/ordinal.ts';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import { ranked, teamStandings } from '../../rules/standings.ts';
import { useCountdown } from '../countdown.ts';
import type { GameProps } from './live-game.ts';
import { Avatar, Icon } from './parts.tsx';

const LEADERS = 8;
const PODIUM_STEPS = 3;
const MOST_LEVEL_NAMED = 3;

interface Standing {
  readonly id: number;
  readonly team: number | null;
  readonly name: string;
  readonly tile: number;
  readonly arrival?: number | null;
}

/** Teams if there are any, else climbers. Those who are level share a place. */
function standingsOf({ game, view: { options } }: GameProps, most?: number) {
  const teams = teamStandings(game.present, options.teams)
    .filter(({ members }) => members > 0)
    .map(({ team, name, meanPoints }) => ({ id: team, team, name, tile: meanPoints }));
  const best: Standing[] = (options.teams > 0 ? teams : ranked(game.present)).slice(0, most);
  return best.map((standing) => ({
    ...standing,
    place: 1 + best.findIndex(({ tile, arrival }) => tile === standing.tile && arrival === standing.arrival),
    height: standing.tile.toFixed(options.teams > 0 ? 1 : 0),
  }));
}

export function Leaders(props: GameProps) {
  const hasTeams = props.view.options.teams > 0;
  const heading = hasTeams ? 'Teams' : 'Leaders';
  return (
    <section class="leaders" aria-label={heading}>
      <div class="panel-head">
        <h2>{heading}</h2>
        <p class="aside">{hasTeams ? 'mean tile' : 'tile'}</p>
      </div>
      <ol>
        {standingsOf(props, LEADERS).map(({ id, team, name, tile, place, height }) => (
          <li key={id} style={{ '--share': tile / SUMMIT_TILE, '--coat': coatOf({ id, team }) }}>
            <span class="aside">{place}</span>
            <Avatar id={id} team={team} cheers={tile === SUMMIT_TILE} />
            <bdi>{name}</bdi>
            <b>{height}</b>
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
    <div class="time-left" role="timer" aria-label="Time left">
      <PixelText text={clockText(Math.ceil(left / 1000))} />
    </div>
  );
}

export function Conditions(props: GameProps) {
  const { title, options, gameLeftMs } = props.view;
  const { present } = props.game;
  const offline = present.filter(({ isConnected }) => !isConnected).length;
  return (
    <div class="conditions">
      <div>
        <h2 dir="auto">{title}</h2>
        <p class="aside">{ENDING_TEXTS[options.ending]}</p>
        <p class="aside">
          {WEATHER_NAMES[options.weather]} · {counted(present.length, 'climber')}
          {offline > 0 && ` · ${offline} offline`}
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
  const unit = props.view.options.teams > 0 ? 'Mean tile' : 'Tile';
  return (
    <section class="podium" aria-label="Podium">
      <h2>
        <PixelText text={best.length > 0 ? 'Well climbed!' : 'Game over'} />
      </h2>
      <ol>
        {best.map(({ id, team, name, tile, place, height }, index) => (
          <li key={id} class={`place-${place}`}>
            <bdi>{name}</bdi>
            <Icon art={championOf(coatOf({ id, team }), id)} />
            <div class="step">
              <PixelText text={ordinal(place)} />
              <p>{tile === SUMMIT_TILE ? 'Summit' : `${unit} ${height}`}</p>
              {index === PODIUM_STEPS - 1 && level.length > 0 && (
                <small>
                  Level with{' '}
                  {level.length > MOST_LEVEL_NAMED
                    ? `${level.length} others`
                    : listed(level.map((other) => other.name))}
                </small>
              )}
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
