import type { Replay } from '../../../core/replay.ts';
import type { Terminal } from '../../../platform/terminal/terminal.ts';
import type { Host } from '../../../shell/host.ts';
import { Attempt, loadBestRuns, type RunRequest } from '../../../shell/runs/attempt.ts';
import type { RunReplay } from '../../../shell/runs/game.ts';
import { lessonClip, replayClip } from '../../../shell/runs/viewer.ts';
import type { TerminalGame } from '../../../shell/terminal/arcade.ts';
import { RUNNER_CABINET } from '../cabinet.ts';
import type { Mode, Setup } from '../rules/run.ts';
import { RUNNER, type Runner } from '../runs.ts';
import { type AfterRun, playScene } from './play-scene.ts';
import { fieldStyleOf, SCENERY } from './style.ts';
import { watchScene } from './watch-scene.ts';

export interface RunHooks {
  onDecided?(replay: RunReplay | undefined): void;
  /** Given this, the overlay of a daily run offers to post it. */
  readonly post?: ((replay: Replay<Setup>) => Promise<'stay' | 'leave'>) | undefined;
}

/** Plays until the player leaves, through any number of retries. */
export async function playRuns(
  terminal: Terminal,
  host: Host,
  first: RunRequest,
  { onDecided, post }: RunHooks = {},
): Promise<void> {
  for (let request = first; ; ) {
    const attempt = new Attempt(RUNNER, host, request);
    if (onDecided) attempt.onDecided = onDecided;
    // Its ghost is read from the shelf in the meantime.
    await host.idle();
    const poster = request.mode === 'daily' ? post : undefined;
    const next = await playAttempt(terminal, host, attempt, poster).finally(() => attempt.leave());
    if (next === 'leave') return;
    // The next run's prize depends on this one's being booked.
    await host.idle();
    request = next === 'retry' ? attempt.retryRequest : { mode: request.mode };
  }
}

async function playAttempt(
  terminal: Terminal,
  host: Host,
  attempt: Attempt<Runner>,
  post: RunHooks['post'],
): Promise<AfterRun> {
  for (;;) {
    const next = await terminal.show(playScene(terminal, host, attempt, post !== undefined));
    const { lesson } = attempt;
    if (next === 'post') {
      await host.idle();
      if (attempt.replay && (await post?.(attempt.replay)) === 'leave') return 'leave';
      continue;
    }
    if (next !== 'lesson' || !lesson) return next;
    const after = await terminal.show(
      watchScene(lessonClip(RUNNER, lesson, attempt.game.inputs), fieldStyleOf(host.profile)),
    );
    if (after === 'retry') return after;
  }
}

export async function watchReplay(terminal: Terminal, host: Host, replay: Replay<Setup>): Promise<void> {
  await terminal.show(watchScene(replayClip(RUNNER, replay), fieldStyleOf(host.profile)));
}

export const RUNNER_IN_TERMINAL: TerminalGame = {
  ...RUNNER_CABINET,
  settings: [...RUNNER_CABINET.settings, SCENERY],
  play: (terminal, host, mode) => playRuns(terminal, host, { mode: mode as Mode }),
  async watchBest(terminal, host, mode) {
    const best = (await loadBestRuns(RUNNER, host.replays)).best(mode as Mode);
    if (best) await watchReplay(terminal, host, best);
    return best !== undefined;
  },
};
