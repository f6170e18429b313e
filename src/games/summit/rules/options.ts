import { isWholeIn, LESSON_DEFAULTS, type LessonOptions } from '../../../classroom/rules/options.ts';
import * as say from '../../../messages/compiled/codes/summit.ts';
import type { Coded } from '../../../messages/format.ts';
import { QUIZ_LIMITS } from '../../../questions/limits.ts';
import { DANGER_CENTRES, isDangerCentre, type Range, type Slope, SUMMIT_TILE } from './mountain.ts';

export interface Options extends LessonOptions, Slope {
  /** Among a pupil's own questions, counted from 1. Null means the first half-set, and at least 6. */
  readonly shieldWindow: Range | null;
  /** In tiles. */
  readonly tunnelWindow: Range;
  /** The tiles that a right answer climbs. */
  readonly stride: Range;
  /** A right answer climbs further the further behind its pupil is. Games of the first release lack it. */
  readonly roped?: boolean;
}

export const DEFAULT_OPTIONS: Options = {
  weather: 'sunny',
  dangerCentres: DANGER_CENTRES,
  checkpoints: [25, 50, 75],
  shieldWindow: null,
  tunnelWindow: { from: 51, to: 70 },
  stride: { from: 2, to: 4 },
  roped: false,
  ...LESSON_DEFAULTS,
};

export const MOST_CHECKPOINTS = 8;
const LONGEST_STRIDE = 20;
const LEAST_DEFAULT_SHIELD_WINDOW = 6;

export function shieldWindowOf(options: Options, questionCount: number): Range {
  return (
    options.shieldWindow ?? {
      from: 1,
      to: Math.max(LEAST_DEFAULT_SHIELD_WINDOW, Math.ceil(questionCount / 2)),
    }
  );
}

function faultInRange(
  range: 'shield' | 'tunnel' | 'stride',
  { from, to }: Range,
  most: number,
): Coded | undefined {
  if (!isWholeIn(from, 1, most)) return say.badStart({ range, most, value: from });
  if (!isWholeIn(to, 1, most)) return say.badEnd({ range, most, value: to });
  return to < from ? say.backwards({ range, from, to }) : undefined;
}

export function faultInMountain(options: Options): Coded | undefined {
  const { checkpoints, dangerCentres, shieldWindow } = options;
  const most = SUMMIT_TILE - 1;
  const value = checkpoints.find((tile) => !isWholeIn(tile, 1, most));
  const tile = dangerCentres.find((centre) => !isDangerCentre(centre));
  if (checkpoints.length > MOST_CHECKPOINTS)
    return say.tooManyCheckpoints({ most: MOST_CHECKPOINTS, count: checkpoints.length });
  if (value !== undefined) return say.badCheckpoint({ most, value });
  if (tile !== undefined) return say.strayDanger({ tile, centres: DANGER_CENTRES.join(', ') });
  return (
    (shieldWindow ? faultInRange('shield', shieldWindow, QUIZ_LIMITS.questions) : undefined) ??
    faultInRange('tunnel', options.tunnelWindow, most) ??
    faultInRange('stride', options.stride, LONGEST_STRIDE)
  );
}
