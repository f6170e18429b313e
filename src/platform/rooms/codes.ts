import { Refusal } from '../../core/refusal.ts';
import * as say from '../../messages/compiled/codes/rooms.ts';

/** No vowel, so no word; no digit and no L, so nothing to mistake for another. */
const LETTERS = 'BCDFGHJKMNPQRSTVWXZ';
const LENGTH = 6;
/** A pupil's own code is one of many that are in use all year, so it is longer. */
export const PUPIL_CODE_LENGTH = 8;

export const makeCode = (below: (bound: number) => number, length = LENGTH): string =>
  Array.from({ length }, () => LETTERS[below(LETTERS.length)]).join('');

export const isCode = (text: string, length = LENGTH): boolean =>
  new RegExp(`^[${LETTERS}]{${length}}$`).test(text);

export const tidyCode = (typed: string): string =>
  typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();

export function codeOrRefuse(typed: string, length = LENGTH): string {
  const code = tidyCode(typed);
  if (!isCode(code, length)) throw new Refusal(say.badCode({ length }));
  return code;
}
