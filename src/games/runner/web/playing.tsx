import { useLayoutEffect, useMemo } from 'preact/hooks';
import { forfeitPrompt } from '../../../messages/compiled/runner.ts';
import * as say from '../../../messages/compiled/runner-play.ts';
import { keysOf } from '../../../shell/web/arcade.ts';
import { SessionCards } from '../../../shell/web/cards.tsx';
import { Keys, useLifetime, useWatch } from '../../../shell/web/parts.tsx';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import { Tools } from '../../../shell/web/play-frame.tsx';
import { useSession } from '../../../shell/web/use-session.ts';
import { isNewcomer } from '../attempt.ts';
import { type Cue, firstCues } from '../rules/cues.ts';
import { TICK_MS } from '../rules/field.ts';
import { anticipated } from '../rules/game.ts';
import { poseOf } from '../rules/pose.ts';
import { type AfterRun, ResultCard, StartCard } from './cards.tsx';
import type { Controller } from './controller.ts';
import { type Action, RUNNER_CONTROLS } from './controls.ts';
import { Hud } from './hud.tsx';
import type { ViewSource } from './view.tsx';

interface PlayingProps extends AfterRun {
  readonly controller: Controller;
  readonly source: { current: ViewSource | null };
  /** The runner has left the start line, or a pause. */
  onStart(): void;
}

/** A tap, or the Jump pad: it also runs again from the result. */
export function jumpOrRetry(controller: Controller, retry: () => void): void {
  const { attempt } = controller;
  controller.press('jump');
  if (attempt.showsResult && !attempt.isLateTap()) retry();
}

/** Whether the player has moved the focus to something other than a card's first choice. */
const isChoosing = () => document.activeElement?.matches('a, input, button:not(.primary)') === true;

function onControl(
  { controller, retry, showLesson }: PlayingProps,
  action: Action,
  isRepeat: boolean,
): boolean {
  const { attempt } = controller;
  const { phase, showsResult, question } = attempt;
  const hasCard = phase === 'paused' || showsResult;
  if (isRepeat && action !== 'jump') return true;
  if (action === 'retry' && phase === 'over') retry();
  else if (action === 'lesson' && attempt.lesson) showLesson();
  else if (action === 'cancel' && attempt.isUnderWay && question !== 'leave') controller.press('cancel');
  else if (action === 'duck' && !hasCard) controller.press('duckStart');
  else if (action !== 'jump' || (hasCard && isChoosing())) return false;
  else if (!showsResult) controller.press('jump');
  else if (!attempt.isLatePress()) retry();
  return true;
}

function sourceOf({ controller, retry }: PlayingProps, cueNow: () => Cue | undefined): ViewSource {
  const { game } = controller.attempt;
  return {
    momentAt(nowMs) {
      controller.advance(nowMs);
      const { ghost } = controller.attempt;
      return {
        run: game.run,
        blend: Math.max(0, game.carryMs / TICK_MS),
        pose: poseOf(anticipated(game)),
        ghost: ghost && ghost.run.tick > 0 ? ghost.run : undefined,
        mark: cueNow()?.floor,
        isWaiting: game.phase === 'ready',
        isPaused: game.phase === 'paused',
      };
    },
    tap: () => jumpOrRetry(controller, retry),
    swipe: (direction) => controller.press(direction === 'down' ? 'duckStart' : 'jump'),
    lift: (direction) => direction === 'down' && controller.endSwipe(),
  };
}

/** What lies over the view during one attempt. */
export function Playing(props: PlayingProps) {
  const { controller, source, onStart } = props;
  const { attempt } = controller;
  const { game, host, isInMotion } = attempt;
  const cues = useMemo(() => (isNewcomer(host.profile) ? firstCues(game.setup) : []), []);
  const cueNow = () => (attempt.isInMotion ? cues.find(({ until }) => game.run.tick <= until) : undefined);

  useSession(attempt, RUNNER_CONTROLS, {
    press: (action, isRepeat) => onControl(props, action, isRepeat),
    release: (action) => action === 'duck' && controller.releaseDuck(),
    letGo: () => controller.letGo(),
  });
  useLifetime(() => {
    source.current = sourceOf(props, cueNow);
  });
  useLayoutEffect(() => {
    if (isInMotion) onStart();
  }, [isInMotion]);
  useWatch(() => String(cueNow()?.move));

  const cue = cueNow();
  const warning = (
    <>
      {say.forfeitWarning} <span class="for-keys">{forfeitPrompt}</span>
    </>
  );
  return (
    <>
      <Hud run={game.run} mode={game.setup.mode} best={attempt.best} toBeat={attempt.rival?.score} />
      <Tools host={host} session={attempt} />
      {cue && (
        <p class="notice cue">
          <PixelText text={say.cue[cue.move]} />
          <Keys codes={keysOf(host.profile, RUNNER_CONTROLS, cue.move)} />
        </p>
      )}
      <SessionCards
        session={attempt}
        giveUp={{ label: say.forfeit, warning }}
        start={<StartCard attempt={attempt} />}
        result={<ResultCard {...props} attempt={attempt} />}
      />
    </>
  );
}
