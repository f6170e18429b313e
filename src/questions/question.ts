export const QUESTION_KINDS = [
  'choice',
  'multiple',
  'trueFalse',
  'typed',
  'number',
  'matching',
  'ordering',
] as const;

export type QuestionKind = (typeof QUESTION_KINDS)[number];

export interface Question {
  readonly kind: QuestionKind;
  readonly text: string;
  /** Only for `matching`: the items that are each given an option. All different. */
  readonly prompts?: readonly string[];
  /** All different. Empty for `typed` and `number`. */
  readonly options: readonly string[];
  /**
   * Right options by their text, or accepted answers. Any one counts, except that `multiple` needs them all.
   * A `number` is written with a decimal point and no grouping. For `matching`, the option of each prompt in
   * turn, which may repeat; for `ordering`, every option, in the right order.
   */
  readonly correct: readonly string[];
  /** How far a `number` may be off, either way. */
  readonly tolerance?: number;
  /** Where the answers' tolerances differ: one for each of `correct`, and `tolerance` is the least. */
  readonly tolerances?: readonly number[];
  /** In a `typed` question's answers, `*` stands for any text and `\*` for a star. */
  readonly wildcards?: boolean;
  /** A `typed` answer may have one slip of spelling. */
  readonly forgiving?: boolean;
  readonly seconds?: number;
  readonly explanation?: string;
  /** The id of an uploaded picture. */
  readonly picture?: string;
}

export interface QuestionSet {
  readonly title: string;
  readonly questions: readonly Question[];
}

/** The options that a pupil picked, matched or ordered, by their text, or the one thing that they typed. */
export type Response = readonly string[];

/** Answered by putting options in places, so the order of a key or a response matters. */
export const isArranged = (kind: QuestionKind): boolean => kind === 'matching' || kind === 'ordering';

/** Whether its answer is one or more of its options, in no order. */
export const isPicked = ({ kind, options }: Pick<Question, 'kind' | 'options'>): boolean =>
  options.length > 0 && !isArranged(kind);

/** The time that a pupil gets. */
export const secondsFor = ({ kind, seconds }: Pick<Question, 'kind' | 'seconds'>): number =>
  seconds ?? (isArranged(kind) ? 60 : 30);

/** A key or a response, an answer a line. Each is given its prompt or its place, if it has one. */
export function answerLines(
  { kind, prompts }: Pick<Question, 'kind' | 'prompts'>,
  answers: Response,
): string[] {
  if (!isArranged(kind)) return [...answers];
  return answers.map((answer, place) =>
    prompts ? `${prompts[place]} → ${answer}` : `${place + 1}. ${answer}`,
  );
}

/** The key, an answer a line, and a number with its tolerance. */
export const keyLines = (question: Question): string[] =>
  answerLines(question, question.correct).map((line, place) => {
    const tolerance = question.tolerances?.[place] ?? question.tolerance;
    return tolerance ? `${line} ± ${tolerance}` : line;
  });
