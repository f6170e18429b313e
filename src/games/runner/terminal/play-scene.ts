import type { Key } from '../../../platform/terminal/keys.ts';
import type { Scene } from '../../../platform/terminal/scene.ts';
import type { Terminal } from '../../../platform/terminal/terminal.ts';
import { FULL_PACE } from '../../../progress/challenge.ts';
import type { Host } from '../../../shell/host.ts';
import type { Attempt } from '../../../shell/runs/attempt.ts';
import { TICK_MS } from '../rules/field.ts';
import { isTicking, type Press, press, wantsDuck } from '../rules/game.ts';
import { isFlyerNext } from '../rules/motion.ts';
import type { Runner } from '../runs.ts';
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
  { lesson, showsResult, offersNewCourse }: Attempt<Runner>,
  canPost: boolean,
): AfterRun | undefined {
  if (key.name === 'r') return 'retry';
  if (!showsResult) return undefined;
  if (key.name === 'n' && offersNewCourse) return 'new';
  if (key.name === 's' && canPost) return 'post';
  return key.name === 'h' && lesson ? 'lesson' : 'leave';
}

export const playScene =
  (terminal: Terminal, host: Host, attempt: Attempt<Runner>, canPost = false) =>
  (finish: (next: AfterRun) => void): Scene => {
    const { game } = attempt;
    const take = (key: Press) => attempt.act(() => press(game, key));
    const duck = new DuckKey();
    const ticksUntilChange = changeForecast(game);

    function stand(): void {
      duck.forget();
      if (wantsDuck(game)) take('duckEnd');
    }

    function duckKey(key: Key, now: number): void {
      if (key.phase !== 'release') {
        if (duck.down(key, now, terminal.reportsReleases, wantsDuck(game))) take('duckStart');
      } else if (game.phase === 'playing') stand();
      else duck.loseTrack(now);
    }

    function playKey(key: Key, pressed: Press, now: number): void {
      const isHeldJump = key.phase === 'repeat' && pressed === 'jump' && game.phase === 'playing';
      if (pressed === 'duckStart') duckKey(key, now);
      else if (key.phase === 'press' || isHeldJump) take(pressed);
    }

    return {
      draw: playView(attempt, fieldStyleOf(host.profile), host.notice, canPost),
      advance(now) {
        if (isTicking(game) && duck.shouldStand(now, isFlyerNext(game.run))) stand();
        attempt.advance(now);
        if (!isTicking(game)) return undefined;
        return ((ticksUntilChange() * TICK_MS - game.carryMs) * FULL_PACE) / attempt.pace;
      },
      key(key, now) {
        const pressed = PRESSES[key.name] ?? 'other';
        const isForRun = pressed !== 'other' && pressed !== 'cancel';
        // A key that is still held from the run, or that came just too late, must not close the result.
        const isLate = isForRun && key.phase !== 'release' && attempt.isLatePress(FIRST_REPEAT_MS);
        const choice = game.run.result && key.phase === 'press' && !isLate && choiceOf(key, attempt, canPost);
        if (choice) finish(choice);
        else if (!attempt.showsResult) playKey(key, pressed, now);
      },
      interrupt(now) {
        duck.loseTrack(now);
        attempt.pause();
      },
    };
  };
