import type { Key } from '../../../platform/terminal/keys.ts';
import type { Scene } from '../../../platform/terminal/scene.ts';
import type { Stage } from '../../../platform/terminal/stage.ts';
import { FULL_PACE } from '../../../progress/challenge.ts';
import type { Host } from '../../../shell/host.ts';
import type { Attempt } from '../attempt.ts';
import { TICK_MS } from '../rules/field.ts';
import { isTicking, type Press, wantsDuck } from '../rules/game.ts';
import { isFlyerNext } from '../rules/motion.ts';
import { DuckKey, FIRST_REPEAT_MS } from './duck-key.ts';
import { changeForecast } from './next-change.ts';
import { playView } from './play-view.ts';
import { fieldStyleOf } from './style.ts';

export type AfterRun = 'retry' | 'new' | 'lesson' | 'post' | 'leave';

const PRESSES: Readonly<Record<string, Press>> = {
  space: 'jump',
  up: 'jump',
  down: 'duckStart',
  escape: 'cancel',
  p: 'pause',
};

/** Only a retry may cut the freeze short. */
function choiceOf(
  key: Key,
  { game, ending, offersNewCourse }: Attempt,
  canPost: boolean,
): AfterRun | undefined {
  if (key.name === 'r') return 'retry';
  if (game.phase !== 'over') return undefined;
  if (key.name === 'n' && offersNewCourse) return 'new';
  if (key.name === 's' && canPost) return 'post';
  return key.name === 'h' && ending?.lesson ? 'lesson' : 'leave';
}

export const playScene =
  (stage: Stage, host: Host, attempt: Attempt, canPost = false) =>
  (finish: (next: AfterRun) => void): Scene => {
    const { game } = attempt;
    const duck = new DuckKey();
    const ticksUntilChange = changeForecast(game);
    let lastTime: number | undefined;
    /** The last jump or duck key, or the last moment of play: a key held since then must not close the overlay. */
    let lastActive = Number.NEGATIVE_INFINITY;

    function stand(): void {
      duck.forget();
      if (wantsDuck(game)) attempt.press('duckEnd');
    }

    function duckKey(key: Key, now: number): void {
      if (key.phase !== 'release') {
        if (duck.down(key, now, stage.reportsReleases, wantsDuck(game))) attempt.press('duckStart');
      } else if (game.phase === 'running') stand();
      else duck.loseTrack(now);
    }

    function playKey(key: Key, press: Press, now: number): void {
      const isHeldJump = key.phase === 'repeat' && press === 'jump' && game.phase === 'running';
      if (press === 'duckStart') duckKey(key, now);
      else if (key.phase === 'press' || isHeldJump) attempt.press(press);
    }

    function overlayKey(key: Key, isHeldOver: boolean): void {
      const choice = key.phase === 'press' && !isHeldOver && choiceOf(key, attempt, canPost);
      if (choice) finish(choice);
    }

    return {
      draw: playView(attempt, fieldStyleOf(host.profile), host.notice, canPost),
      advance(now) {
        if (isTicking(game)) {
          lastActive = now;
          if (duck.shouldStand(now, isFlyerNext(game.run))) stand();
          attempt.advance(now - (lastTime ?? now));
        }
        lastTime = now;
        if (!isTicking(game)) return undefined;
        return ((ticksUntilChange() * TICK_MS - game.carryMs) * FULL_PACE) / attempt.pace;
      },
      key(key, now) {
        const press = PRESSES[key.name] ?? 'other';
        const isMove = press === 'jump' || press === 'duckStart';
        if (game.run.result) overlayKey(key, isMove && now - lastActive < FIRST_REPEAT_MS);
        if (game.phase !== 'over') playKey(key, press, now);
        if (isMove && key.phase !== 'release') lastActive = now;
      },
      interrupt(now) {
        duck.loseTrack(now);
        attempt.interrupt();
      },
    };
  };
