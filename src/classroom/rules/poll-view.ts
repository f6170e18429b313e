// What the board may see of a poll: who has voted, then how, and only then the key.

import { at } from '../../core/lists.ts';
import { answerLines, isArranged, isPicked, type Question, type Response } from '../../questions/question.ts';
import { isRightIn } from './answers.ts';
import type { Lesson, Poll } from './lesson.ts';
import { type Share, spreadOf } from './spread.ts';

export type Shown = Pick<Question, 'kind' | 'text' | 'prompts' | 'options'> & {
  readonly picture?: string | undefined;
};

export type Key = Pick<Question, 'correct'> & {
  readonly tolerance?: number | undefined;
  readonly explanation?: string | undefined;
};

export interface Bar extends Share {
  /** In the first vote, once there is a second. */
  readonly earlier: number | undefined;
  /** Undefined until the key is shown. */
  readonly isRight: boolean | undefined;
}

export interface PollView extends Pick<Poll, 'stage'> {
  readonly number: number;
  readonly shown: Shown;
  readonly isSecondVote: boolean;
  readonly voted: number;
  /** The host's own entries for teams with no phones, by their id. */
  readonly entered: Readonly<Record<number, Response>>;
  readonly bars: readonly Bar[] | undefined;
  readonly key: (Key & { readonly right: number }) | undefined;
}

export function shownOf(
  { questions }: Lesson,
  { question, options }: Pick<Poll, 'question' | 'options'>,
): Shown {
  const { kind, text, prompts, picture } = at(questions, question);
  return { kind, text, options, picture, ...(prompts && { prompts }) };
}

export function keyOf({ questions }: Lesson, question: number): Key {
  const { correct, tolerance, explanation } = at(questions, question);
  return { correct, tolerance, explanation };
}

const MOST_BARS = 6;

/** Of an order or a matching: the commonest answer for each place, in turn. */
function commonestByPlace(question: Question, votes: readonly Response[], shares: readonly Share[]): Share[] {
  const lines = votes.map((vote) => answerLines(question, vote));
  return question.correct.flatMap((_, place) => {
    const given = new Set(lines.map((each) => each[place]?.trim()));
    return shares.find(({ answer }) => given.has(answer)) ?? [];
  });
}

function barsOf(lesson: Lesson, { question: index, options, votes, earlier, stage }: Poll): Bar[] {
  const question = at(lesson.questions, index);
  const [now = [], before] = [votes, earlier].map((each) =>
    each
      ? spreadOf(
          question,
          Object.values(each).map((vote) => [vote]),
        )
      : undefined,
  );
  const countIn = (shares: readonly Share[], answer: string) =>
    shares.find((share) => share.answer === answer)?.count ?? 0;
  // What one pupil typed may be anything at all, so it stays off the wall.
  const isFit = ({ answer, count }: Share) => count > 1 || !/\p{L}/u.test(answer);
  const key = answerLines(question, question.correct);
  const leading = isArranged(question.kind)
    ? commonestByPlace(question, Object.values(votes), now)
    : now.filter(isFit).slice(0, MOST_BARS);
  return (isPicked(question) ? options : leading.map(({ answer }) => answer)).map((answer) => ({
    answer,
    count: countIn(now, answer),
    earlier: before && countIn(before, answer),
    isRight:
      stage !== 'key'
        ? undefined
        : options.length > 0
          ? key.includes(answer)
          : isRightIn(lesson, index, [answer]),
  }));
}

export function pollView(lesson: Lesson, poll: Poll): PollView {
  const { stage, question, votes } = poll;
  const given = Object.entries(votes);
  const right = () => given.filter(([, vote]) => isRightIn(lesson, question, vote)).length;
  return {
    stage,
    number: question + 1,
    shown: shownOf(lesson, poll),
    isSecondVote: poll.earlier !== null,
    voted: given.length,
    entered: Object.fromEntries(given.filter(([id]) => lesson.pupils[Number(id)]?.isProxy)),
    bars: stage === 'voting' ? undefined : barsOf(lesson, poll),
    key: stage === 'key' ? { ...keyOf(lesson, question), right: right() } : undefined,
  };
}
