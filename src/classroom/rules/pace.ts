// A pace decides who is asked a question, and when a lesson ends by itself.
import type { Change } from './change.ts';
import { lessonTimeLeft } from './clock.ts';
import type { Lesson, Pupil } from './lesson.ts';
import { ARRIVALS_TO_END } from './options.ts';

interface Pace {
  /** Asked after each command. */
  isOver(change: Change): boolean;
  /** Then called for each pupil whom the command touched. */
  deal(change: Change, pupil: Pupil): void;
}

/** Each pupil goes through the set alone, as fast as they can. */
const RACE: Pace = {
  isOver({ lesson, hasArrival, hasNewEnding }) {
    const { options, phase, finishers, headcount } = lesson;
    const isVersion1 = lesson.rulesVersion === 1;
    if (phase !== 'climbing' && (phase !== 'paused' || isVersion1)) return false;
    if (options.ending === 'host' || options.ending === 'time')
      return lessonTimeLeft(lesson, lesson.now) === 0;
    // A removal must not end the race: it may be a slip, and the end is final.
    if (!isVersion1 && !hasArrival && !hasNewEnding) return false;
    return finishers > 0 && finishers >= Math.min(ARRIVALS_TO_END[options.ending], headcount);
  },
  deal(change, { id, steps }) {
    if (change.lesson.phase !== 'lobby' && steps.length === 0)
      change.ask(id, change.lesson.game.usualPurpose);
  },
};

export const PACES: Readonly<Record<Lesson['pace'], Pace>> = { race: RACE };
