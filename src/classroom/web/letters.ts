import * as say from '../../messages/compiled/language.ts';
import type { QuestionKind } from '../../questions/question.ts';
import './letters.css';

const A = 'A'.charCodeAt(0);

export const letterOf = (place: number): string => String.fromCharCode(A + place);

/** The places that "b, a" or "BA" names. */
export const placesIn = (letters: string): number[] =>
  [...letters.toUpperCase().replace(/[^A-Z]/g, '')].map((letter) => letter.charCodeAt(0) - A);

const TRUTHS: Readonly<Record<string, string>> = { True: say.true, False: say.false };

/** True and False are stored in English, and shown in the reader's language. */
export const optionText = (kind: QuestionKind, option: string): string =>
  (kind === 'trueFalse' && TRUTHS[option]) || option;
