// Erasing a pupil. One generator deals for everyone, so a log without them would replay to another lesson: the
// log gives way to a snapshot of the lesson as it stands, less all that was theirs.

import { at } from '../../core/lists.ts';
import { playOn } from './apply.ts';
import { Change } from './change.ts';
import type { Event } from './game.ts';
import { type Lesson, newLesson, presentPupils, type Setup } from './lesson.ts';
import { likeness } from './names.ts';
import { remove } from './roster.ts';

/** A stored format, under the lesson's rules version. `history` is its whole feed so far. */
export type Snapshot = Omit<Lesson, 'game' | 'title' | 'questions' | 'names' | 'requestIds'> & {
  readonly history: readonly Event[];
};

export function withoutPupils(
  lesson: Lesson,
  setup: Setup,
  history: readonly Event[],
  ids: readonly number[],
): Snapshot {
  const isKept = (event: Event) => !('pupil' in event && ids.includes(Number(event.pupil)));
  for (const id of ids) {
    const pupil = at(lesson.pupils, id);
    // In a lesson that has ended, the others keep their places.
    if (!pupil.isRemoved && lesson.phase === 'ended') lesson.headcount--;
    else if (!pupil.isRemoved) remove(new Change(lesson, 0), pupil);
    for (const byPupil of [lesson.poll?.votes, lesson.poll?.earlier, lesson.poll?.events])
      delete byPupil?.[id];
    const blank = playOn(newLesson(lesson.game, setup), [
      [0, { type: 'join', name: '-', seat: '', isListed: true }],
    ]);
    lesson.pupils[id] = { ...at(blank.pupils, 0), id, name: '', team: null, isRemoved: true };
  }
  const {
    game: _game,
    title: _title,
    questions: _questions,
    names: _names,
    requestIds: _requestIds,
    ...kept
  } = lesson;
  return { ...kept, feed: lesson.feed.filter(isKept), history: history.filter(isKept) };
}

export function restore(fresh: Lesson, { history: _history, ...kept }: Snapshot): Lesson {
  const lesson = { ...fresh, ...kept };
  for (const { name } of presentPupils(lesson)) lesson.names.set(likeness(name), name);
  return lesson;
}
