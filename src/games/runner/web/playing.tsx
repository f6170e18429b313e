import { useLayoutEffect, useMemo } from 'preact/hooks';
import { listenToControls } from '../../../platform/browser/controls.ts';
import type { Host } from '../../../shell/host.ts';
import { controlsOf } from '../../../shell/web/arcade.ts';
import { Keys, useLifetime, useWatch } from '../../../shell/web/parts.tsx';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import { Tools } from '../../../shell/web/play-frame.tsx';
import { isNewcomer } from '../attempt.ts';
import { type Cue, firstCues } from '../rules/cues.ts';
import { TICK_MS } from '../rules/field.ts';
import { anticipated } from '../rules/game.ts';
import { poseOf } from '../rules/pose.ts';
import type { RunReplay } from '../rules/recording.ts';
import { modeTitle } from '../rules/texts.ts';
import { type KeysOf, PauseCard, ResultCard, StartCard } from './cards.tsx';
import { type Action, RUNNER_CONTROLS } from './controls.ts';
import { Hud } from './hud.tsx';
import type { Player } from './player.ts';
import type { Director } from './view.tsx';

interface PlayingProps {
  readonly host: Host;
  readonly player: Player;
  readonly director: { current: Director | null };
  retry(): void;
  newCourse(): void;
  showLesson(): void;
  saveReplay(replay: RunReplay): void;
  /** The runner has left the start line, or a pause. */
  onStart(): void;
}

/** A tap, or the Jump pad: it also runs again from the result. */
export function jumpOrRetry(player: Player, retry: () => void): void {
  if (player.acceptsResultKeys) retry();
  else player.press('jump');
}

/** Whether the player has moved the focus to something other than a card's first choice. */
const isChoosing = () => document.activeElement?.matches('a, input, button:not(.primary)') === true;

function onResultControl({ player, retry, showLesson }: PlayingProps, action: Action): boolean {
  const mayJump = player.acceptsResultKeys && !isChoosing();
  if (action === 'retry' || (action === 'jump' && mayJump)) retry();
  else if (action === 'lesson' && player.attempt.ending?.lesson) showLesson();
  else return !player.acceptsResultKeys;
  return true;
}

/** Returns whether the game took the press. A card's own buttons get whatever it leaves. */
function onControl(props: PlayingProps, action: Action, isRepeat: boolean): boolean {
  const { player } = props;
  const { phase } = player.attempt.game;
  if (isRepeat && !(action === 'jump' && phase === 'running')) return true;
  if (phase === 'over' || (phase === 'frozen' && action === 'retry')) return onResultControl(props, action);
  if (phase === 'waiting' && action === 'cancel') return false;
  const hasCard = phase === 'paused' || phase === 'forfeitPending';
  if (hasCard && (action === 'duck' || (action === 'jump' && isChoosing()))) return false;
  player.press(PRESSES[action]);
  return true;
}

const PRESSES = {
  jump: 'jump',
  duck: 'duckStart',
  pause: 'pause',
  cancel: 'cancel',
  retry: 'other',
  lesson: 'other',
} as const;

function directorOf({ player, retry }: PlayingProps, cueNow: () => Cue | undefined): Director {
  const { game } = player.attempt;
  return {
    momentAt(nowMs) {
      player.advance(nowMs);
      const { ghost } = player.attempt;
      return {
        run: game.run,
        blend: Math.max(0, game.carryMs / TICK_MS),
        pose: poseOf(anticipated(game)),
        ghost: ghost && ghost.run.tick > 0 ? ghost.run : undefined,
        mark: cueNow()?.floor,
        isWaiting: game.phase === 'waiting',
        isPaused: game.phase === 'paused' || game.phase === 'forfeitPending',
      };
    },
    tap: () => jumpOrRetry(player, retry),
    swipe: (direction) => player.press(direction === 'down' ? 'duckStart' : 'jump'),
    lift: (direction) => direction === 'down' && player.endSwipe(),
  };
}

/** What lies over the view during one attempt. */
export function Playing(props: PlayingProps) {
  const { host, player, director } = props;
  const { attempt } = player;
  const { game } = attempt;
  const controls = controlsOf(host.profile, RUNNER_CONTROLS);
  const keysOf: KeysOf = (action) => controls.find((control) => control.action === action)?.keys ?? [];
  const cues = useMemo(() => (isNewcomer(host.profile) ? firstCues(game.setup) : []), []);
  const cueNow = () =>
    game.phase === 'running' ? cues.find(({ until }) => game.run.tick <= until) : undefined;

  useLifetime((signal) => {
    director.current = directorOf(props, cueNow);
    listenToControls(
      controls,
      {
        press: (action, isRepeat) => onControl(props, action, isRepeat),
        release: (action) => action === 'duck' && player.releaseDuck(),
        interrupt: () => player.interrupt(),
      },
      signal,
    );
    // The field changes shape under the player's thumbs.
    matchMedia('(orientation: portrait)').addEventListener('change', () => player.interrupt(), { signal });
  });
  const isRunning = game.phase === 'running';
  useLayoutEffect(() => {
    if (!isRunning) return;
    // A button that kept the focus would answer to Enter in the middle of the run.
    (document.activeElement as HTMLElement | null)?.blur();
    props.onStart();
  }, [isRunning]);
  useWatch(
    () => `${game.phase} ${player.acceptsResultKeys} ${cueNow()?.move} ${attempt.ending?.news?.length}`,
  );

  const cue = cueNow();
  return (
    <div class={player.acceptsResultKeys || game.phase !== 'over' ? '' : 'disarmed'}>
      <Hud
        run={game.run}
        caption={modeTitle(game.setup.mode)}
        best={attempt.best}
        toBeat={attempt.rival?.score}
      />
      <Tools host={host} pause={isRunning ? () => player.press('pause') : undefined} />
      {game.phase === 'waiting' && <StartCard attempt={attempt} keysOf={keysOf} />}
      {cue && (
        <p class="notice cue">
          <PixelText text={cue.move === 'jump' ? 'Jump on the light' : 'Duck on the light'} />
          <Keys codes={keysOf(cue.move)} />
        </p>
      )}
      {(game.phase === 'paused' || game.phase === 'forfeitPending') && <PauseCard player={player} />}
      {game.phase === 'over' && <ResultCard {...props} attempt={attempt} keysOf={keysOf} />}
    </div>
  );
}
