// A newcomer is told each move as it comes, until they have made it twice. The run waits for it, and it cannot
// come too soon.

import { at } from '../../../core/lists.ts';
import * as say from '../../../messages/compiled/lanes-play.ts';
import type { Hint } from '../../../shell/runs/web/game.ts';
import { adviceFor } from '../rules/advice.ts';
import { MOVES, type Move } from '../rules/body.ts';
import type { Game } from '../rules/game.ts';
import { distancesFrom } from '../rules/graph.ts';
import type { PlannedMove } from '../rules/plan.ts';
import { windowAt } from '../rules/tuning.ts';

const TIMES_TOLD = 2;
/** A hint shows this long before its move. */
const WARNING_TICKS = 80;
const PLAN_EVERY_TICKS = 16;

const WAIT_MS = 3000;

export function hintsFor(game: Game) {
  const { run } = game;
  /** The daily track is a contest, so it only tells. */
  const helps = run.setup.mode !== 'daily';
  const made: Record<Move, number> = { left: 0, right: 0, jump: 0, slide: 0 };
  const timesMade = (move: Move) =>
    move === 'left' || move === 'right' ? made.left + made.right : made[move];
  const isLearnt = (move: Move) => timesMade(move) >= TIMES_TOLD;
  let shown: { move: PlannedMove; hint: Hint; since: number; lane: number; wasHasty?: true } | undefined;
  let plannedAt = Number.NEGATIVE_INFINITY;

  function plan(): typeof shown {
    const { tuning } = run.setup;
    plannedAt = run.tick;
    const [move] = adviceFor(run, windowAt(tuning, run.distance)) ?? [];
    if (!move || isLearnt(move.input) || move.from > run.tick + WARNING_TICKS) return undefined;
    // At the end of the light, so that a player who moves on it never waits.
    if (helps) game.wait = { tick: move.to - 2, leftMs: WAIT_MS };
    const distances = distancesFrom(tuning, run.distance, move.to - run.tick + 1);
    const floor = { from: at(distances, move.from - run.tick), to: at(distances, move.to - run.tick) };
    return {
      move,
      hint: { action: move.input, text: say.hints[move.input], floor },
      since: run.tick,
      lane: run.body.lane,
    };
  }

  const isEarly = () => shown !== undefined && run.tick + 1 < shown.move.from;

  /** Whether to leave out a move that answers the hint before its light. The hint then says why. */
  function holdsBack(move: Move): boolean {
    if (!helps || shown?.move.input !== move || !isEarly()) return false;
    shown.wasHasty = true;
    return true;
  }

  function hint(): Hint | undefined {
    const { lastMove, tick, body } = run;
    if (shown && tick > shown.since) {
      const isMade = lastMove?.move === shown.move.input && lastMove.tick > shown.since;
      if (isMade) made[shown.move.input]++;
      if (isMade || tick > shown.move.to || body.lane !== shown.lane) [shown, game.wait] = [undefined, null];
    }
    if (!shown && tick >= plannedAt + PLAN_EVERY_TICKS && !MOVES.every(isLearnt)) shown = plan();
    return shown?.wasHasty && isEarly() ? { ...shown.hint, text: say.notYet } : shown?.hint;
  }

  return { hint, holdsBack };
}
