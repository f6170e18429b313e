// How a class's answers to one question fell, for the board's bars and for reports.
import { answerLines, type Question, type Response } from '../../questions/question.ts';

export interface Share {
  readonly answer: string;
  /** How many pupils gave it. */
  readonly count: number;
}

/** Each part of a response counts: an option, a pair or a place, or what was typed, in any case. */
export function spreadOf(question: Question, responsesByPupil: Iterable<readonly Response[]>): Share[] {
  const shares = new Map<string, { answer: string; count: number }>();
  const isTyped = question.options.length === 0;
  for (const responses of responsesByPupil) {
    const answers = responses
      .flatMap((response) => answerLines(question, response))
      .map((answer) => answer.trim());
    for (const [key, answer] of new Map(answers.map((each) => [isTyped ? each.toLowerCase() : each, each]))) {
      const share = shares.get(key) ?? { answer, count: 0 };
      share.count++;
      shares.set(key, share);
    }
  }
  return [...shares.values()].sort((left, right) => right.count - left.count);
}
