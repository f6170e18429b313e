import type { Replay } from '../../../core/replay.ts';
import type { Stage } from '../../../platform/terminal/stage.ts';
import type { Host } from '../../../shell/host.ts';
import type { TerminalGame } from '../../../shell/terminal/arcade.ts';
import { Attempt, type Ending, type Order } from '../attempt.ts';
import { bestRun } from '../best-runs.ts';
import { RUNNER_CABINET } from '../cabinet.ts';
import type { Mode, Setup } from '../rules/run.ts';
import { showLesson, showReplay } from '../rules/show.ts';
import { type AfterRun, playScene } from './play-scene.ts';
import { fieldStyleOf, SCENERY } from './style.ts';
import { watchScene } from './watch-scene.ts';

/** Plays until the player leaves, through any number of retries. */
export async function playRuns(
  stage: Stage,
  host: Host,
  first: Order,
  onDecided?: (ending: Ending) => void,
): Promise<void> {
  for (let order = first; ; ) {
    const attempt = new Attempt(host, order);
    if (onDecided) attempt.onDecided = onDecided;
    const next = await playAttempt(stage, host, attempt);
    if (next === 'leave') return;
    // The next run's prize and ghost depend on this one's being booked.
    await host.idle();
    order = next === 'retry' ? attempt.retryOrder : { mode: order.mode };
  }
}

async function playAttempt(stage: Stage, host: Host, attempt: Attempt): Promise<AfterRun> {
  for (;;) {
    const next = await stage.show(playScene(stage, host, attempt));
    const lesson = attempt.ending?.lesson;
    if (next !== 'lesson' || !lesson) return next;
    const after = await stage.show(
      watchScene(() => showLesson(lesson, attempt.game.inputs), fieldStyleOf(host.profile)),
    );
    if (after === 'retry') return after;
  }
}

export async function watchReplay(stage: Stage, host: Host, replay: Replay<Setup>): Promise<void> {
  await stage.show(watchScene(() => showReplay(replay), fieldStyleOf(host.profile)));
}

export const RUNNER_IN_TERMINAL: TerminalGame = {
  ...RUNNER_CABINET,
  settings: [...RUNNER_CABINET.settings, SCENERY],
  play: (stage, host, mode) => playRuns(stage, host, { mode: mode as Mode }),
  async watchBest(stage, host, mode) {
    const best = bestRun(host.replays, mode as Mode);
    if (best) await watchReplay(stage, host, best);
    return best !== undefined;
  },
};
