import { useLayoutEffect } from 'preact/hooks';
import { forfeitPrompt } from '../../../messages/compiled/runs.ts';
import * as say from '../../../messages/compiled/runs-play.ts';
import { keysOf } from '../../web/arcade.ts';
import { SessionCards } from '../../web/cards.tsx';
import { Keys, useLifetime, useWatch } from '../../web/parts.tsx';
import { PixelText } from '../../web/pixel-text.tsx';
import { Tools } from '../../web/play-frame.tsx';
import { useSession } from '../../web/use-session.ts';
import type { Attempt } from '../attempt.ts';
import { type AfterRun, ResultCard, StartCard } from './cards.tsx';
import type { Controller, ViewSource } from './game.ts';
import { Hud } from './hud.tsx';
import type { ViewProps } from './view.tsx';

interface PlayingProps extends AfterRun, Omit<ViewProps, 'host'> {
  readonly attempt: Attempt;
  readonly controller: Controller;
  /** On the picture, or on a pad that stands for it. */
  tap(): void;
  /** The runner has left the start line, or a pause. */
  onStart(): void;
}

/** Whether the player has moved the focus to something other than a card's first choice. */
const isChoosing = () => document.activeElement?.matches('a, input, button:not(.primary)') === true;

function onControl(
  { attempt, controller, goOn, retry, showLesson }: PlayingProps,
  action: string,
  isRepeat: boolean,
): boolean {
  const { phase, showsResult, question } = attempt;
  const hasCard = phase === 'paused' || showsResult;
  if (isRepeat && action !== 'jump') return true;
  if (action === 'retry' && phase === 'over') retry();
  else if (action === 'lesson' && attempt.lesson) showLesson();
  else if (action === 'cancel') return attempt.isUnderWay && question !== 'leave' && controller.press(action);
  else if (hasCard && (action !== 'jump' || isChoosing())) return false;
  else if (!showsResult) return controller.press(action, isRepeat);
  else if (!attempt.isLatePress()) goOn();
  return true;
}

function sourceOf({ kind, attempt, controller, tap }: PlayingProps): ViewSource {
  const { game } = attempt;
  return {
    momentAt(nowMs) {
      controller.advance(nowMs);
      const { ghost } = attempt;
      return {
        run: game.run,
        game,
        blend: Math.max(0, game.carryMs / kind.tickMs),
        ghost: ghost && ghost.run.tick > 0 ? ghost.run : undefined,
        mark: controller.hint()?.floor,
        isPaused: game.phase === 'paused',
      };
    },
    pause: () => attempt.pause(),
    tap,
    swipe: controller.swipe,
    lift: controller.lift,
  };
}

/** What lies over the view during one attempt. */
export function Playing(props: PlayingProps) {
  const { kind, attempt, controller, source, onStart } = props;
  const { game, host, setup, isInMotion } = attempt;

  const press = (action: string, isRepeat: boolean) => onControl(props, action, isRepeat);
  useSession(attempt, kind, { ...controller, press }, () => kind.loadTheme(game.run));
  useLifetime(() => {
    source.current = sourceOf(props);
  });
  useLayoutEffect(() => {
    if (isInMotion) onStart();
  }, [isInMotion]);
  useWatch(() => String(controller.hint()?.text));

  const hint = controller.hint();
  const warning = (
    <>
      {say.forfeitWarning} <span class="for-keys">{forfeitPrompt}</span>
    </>
  );
  return (
    <>
      <Hud
        figures={() => kind.figuresOf(game.run, setup.mode)}
        best={attempt.best}
        toBeat={attempt.rival?.score}
      />
      <Tools host={host} session={attempt} />
      {hint && (
        <p class={`notice cue ${hint.action}`}>
          <PixelText text={hint.text} />
          <Keys codes={keysOf(host.profile, kind, hint.action)} />
        </p>
      )}
      <SessionCards
        session={attempt}
        giveUp={{ label: say.forfeit, warning }}
        start={<StartCard {...props} />}
        result={<ResultCard {...props} />}
      />
    </>
  );
}
