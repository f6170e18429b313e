// How a class's answers to one question fell, for the board's bars and for reports.
import { answerLines, type Question, type Response } from '../../questions/question.ts';

export interface Share {
  readonly answer: string;
  /** How many pupils gave it. */
  readonly count: number;
}

/** Each part of a response counts: an option, a pair or a place, or what was typed, in any case. */
export function spreadOf(question: Question, responsesByPupil: readonly (readonly Response[])[]): Share[] {
  const shares = new Map<string, { answer: string; count: number; lastPupil: number }>();
  const isTyped = question.options.length === 0;
  responsesByPupil.forEach((responses, pupil) => {
    for (const response of responses)
      for (const line of answerLines(question, response)) {
        const answer = line.trim();
        const key = isTyped ? answer.toLowerCase() : answer;
        const share = shares.get(key) ?? { answer, count: 0, lastPupil: -1 };
        if (share.lastPupil !== pupil) share.count++;
        share.lastPupil = pupil;
        shares.set(key, share);
      }
  });
  return Array.from(shares.values(), ({ answer, count }) => ({ answer, count })).sort(
    (left, right) => right.count - left.count,
  );
}
