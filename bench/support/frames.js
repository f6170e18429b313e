import { RUNNER_CHALLENGE } from '../../src/games/runner/cabinet.ts';
import { newPlayback } from '../../src/games/runner/rules/playback.ts';
import { RUNNER } from '../../src/games/runner/runs.ts';
import { playView } from '../../src/games/runner/terminal/play-view.ts';
import { fieldStyleOf } from '../../src/games/runner/terminal/style.ts';
import { Grid } from '../../src/platform/terminal/grid.ts';
import { Painter } from '../../src/platform/terminal/painter.ts';
import { freshProfile } from '../../src/shell/profile-codec.ts';
import { Attempt } from '../../src/shell/runs/attempt.ts';

/** What the real view and painter write at 80×24 after each tick of a run: empty if no cell changed. */
export function* framesOf({ setup, inputs }) {
  const host = { profile: freshProfile([RUNNER_CHALLENGE]), write() {} };
  const attempt = new Attempt(RUNNER, host, setup);
  const { run, playTo } = newPlayback(setup, inputs);
  Object.assign(attempt.game, { run, phase: 'playing' });
  const draw = playView(attempt, fieldStyleOf(host.profile), undefined);
  const [grid, painter] = [new Grid(80, 24), new Painter()];
  draw(grid);
  painter.paint(grid);
  while (!run.result) {
    playTo(run.tick + 1);
    grid.clear();
    draw(grid);
    yield { run, frame: painter.paint(grid) };
  }
}
