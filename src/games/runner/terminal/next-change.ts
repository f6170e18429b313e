// Waking costs more than drawing, and on about a third of a tier's ticks no cell changes.
import { columnOf, FIELD_COLUMNS } from '../rules/field.ts';
import type { Game } from '../rules/game.ts';
import { widthOf } from '../rules/obstacles.ts';
import { poseOf } from '../rules/pose.ts';
import { itemOf } from '../rules/ring.ts';
import { type Run, start, step } from '../rules/run.ts';
import { backdropShift } from './scenery.ts';

/** Keeps a sleep well inside the time that the rules will catch up on. */
const MOST_TICKS = 3;

/** Grows whenever anything on the track moves by a cell. */
function cellsScrolled({ distance, obstacles, passed }: Run): number {
  let cells = Math.round(distance) + backdropShift(distance);
  for (let number = Math.max(0, passed - 1); ; number++) {
    const obstacle = itemOf(obstacles, number);
    if (!obstacle || obstacle.x - distance > FIELD_COLUMNS) return cells;
    cells += FIELD_COLUMNS - Math.max(-widthOf(obstacle), columnOf(obstacle.x, distance));
  }
}

const hasSameRunner = (before: Run, after: Run) =>
  before.passed === after.passed &&
  Math.round(before.body.y) === Math.round(after.body.y) &&
  poseOf(before) === poseOf(after);

/** Returns a function that tells how many ticks may go by, with no key pressed, before the picture changes. */
export function changeForecast(game: Game): () => number {
  const { run } = game;
  // Endless has too much state to copy, and its coins change the picture on most ticks anyway.
  if (run.endless) return () => 1;
  const ahead = start(game.setup);
  return () => {
    if (game.phase !== 'playing' || game.queued !== 0) return 1;
    ahead.tick = run.tick;
    ahead.distance = run.distance;
    ahead.passed = run.passed;
    ahead.result = null;
    Object.assign(ahead.body, run.body);
    const scrolled = cellsScrolled(run);
    for (let ticks = 1; ticks < MOST_TICKS; ticks++) {
      step(ahead, 0);
      if (!hasSameRunner(run, ahead) || cellsScrolled(ahead) !== scrolled) return ticks;
    }
    return MOST_TICKS;
  };
}
