import * as say from '../../messages/compiled/runner.ts';
import { log } from '../../messages/compiled/runner-challenge.ts';
import { figureText } from '../../messages/format.ts';
import { TICK_MS } from './rules/field.ts';
import type { Miss } from './rules/miss.ts';
import { type Run, scoreOf } from './rules/modes.ts';
import { itemOf } from './rules/ring.ts';

export function endingOf(run: Run): { title: string; message: string } {
  const { endless, result, passed, obstacles } = run;
  if (endless) {
    const [columns, coins] = [Math.floor(run.distance), endless.coins];
    const figures = {
      columnsText: figureText(columns),
      coinsText: figureText(coins),
      score: figureText(scoreOf(run)),
    };
    const fell = result === 'loss' && itemOf(obstacles, passed)?.kind === 'pit';
    return { title: fell ? say.fell : say.over, message: say.tally({ columns, coins, ...figures }) };
  }
  if (result === 'win') return { title: say.won, message: say.survived({ passed, traps: obstacles.laid }) };
  return { title: say.lost, message: result === 'loss' ? say.hit({ passed }) : log.forfeit };
}

export function missText({ kind, ms }: Miss): string {
  const message = say.misses[kind];
  return typeof message === 'string' ? message : message({ ms });
}

export const roomText = ({ move, room }: Miss): string =>
  say.room[move]({ ms: (room.last - room.first + 1) * TICK_MS });
