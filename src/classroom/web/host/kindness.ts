// Unless the teacher chooses otherwise, the wall names successes, and never a setback or a last place.

import type { LessonOptions } from '../../rules/options.ts';
import type { BoardRow } from '../../rules/views.ts';

/** A lesson of the first release has no such option, and looks as it did. */
export const isKind = ({ namesSetbacks }: LessonOptions): boolean => namesSetbacks === false;

/** Teams with no phones have only the wall to find themselves on. */
export const isKindTo = (rows: readonly Pick<BoardRow, 'isProxy'>[], options: LessonOptions): boolean =>
  isKind(options) && !rows.every(({ isProxy }) => isProxy);

export const upperHalf = (count: number): number => Math.ceil(count / 2);
