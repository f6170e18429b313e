// A pace decides who is asked a question, and when a lesson ends by itself.

import type { Change, PHASE_CHANGES } from './change.ts';
import { lessonTimeLeft } from './clock.ts';
import type { Game, PaceName } from './game.ts';
import { isDone, type Pupil } from './lesson.ts';
import { ARRIVALS_TO_END, type LessonOptions } from './options.ts';
import { markVotes, openPoll } from './poll.ts';

interface Pace {
  /** What a new lesson has unless the host says otherwise, and what it must have. */
  readonly usual?: Partial<LessonOptions>;
  readonly fixed?: Partial<LessonOptions>;
  /** Called just before the host's command changes the phase. */
  before?(change: Change, command: keyof typeof PHASE_CHANGES): void;
  /** Asked after each command. */
  isOver?(change: Change): boolean;
  /** Then called for each pupil whom the command touched. */
  deal?(change: Change, pupil: Pupil): void;
}

function dealNext(change: Change, pupil: Pupil): void {
  const { lesson } = change;
  if (lesson.phase !== 'lobby' && pupil.steps.length === 0 && !isDone(lesson, pupil))
    change.ask(pupil.id, lesson.game.usualPurpose);
}

/** Each pupil goes through the set alone, as fast as they can. */
const RACE: Pace = {
  before({ lesson }) {
    lesson.poll = null;
  },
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
  deal: dealNext,
};

/** The host puts each question to the whole class, as a poll. */
const TOGETHER: Pace = {
  fixed: { ending: 'host', timeLimits: false },
  before(change, command) {
    const { poll } = change.lesson;
    if (command === 'start') openPoll(change, 0);
    if (command === 'end' && poll && poll.stage !== 'key') markVotes(change, poll, false);
  },
};

/** Each pupil goes on alone until they are done. The server ends it when it is due. */
const HOMEWORK: Pace = { usual: { timeLimits: false }, fixed: { ending: 'host', teams: 0 }, deal: dealNext };

export const PACES: Readonly<Record<PaceName, Pace>> = { race: RACE, together: TOGETHER, homework: HOMEWORK };

/** `chosen` over the defaults, as far as the pace allows. */
export const optionsFor = (game: Game, pace: PaceName, chosen: Partial<LessonOptions>): LessonOptions => ({
  ...game.options.defaults,
  ...PACES[pace].usual,
  ...chosen,
  ...PACES[pace].fixed,
  ...game.options.byPace?.[pace],
});
