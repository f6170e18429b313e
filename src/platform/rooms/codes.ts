import { Refusal } from '../../core/refusal.ts';
import * as say from '../../messages/compiled/codes/rooms.ts';

/** No vowel, so no word; no digit and no L, so nothing to mistake for another. */
const LETTERS = 'BCDFGHJKMNPQRSTVWXZ';
const LENGTH = 6;
const CODE = new RegExp(`^[${LETTERS}]{${LENGTH}}$`);

export const makeCode = (below: (bound: number) => number): string =>
  Array.from({ length: LENGTH }, () => LETTERS[below(LETTERS.length)]).join('');

export const isCode = (text: string): boolean => CODE.test(text);

export function codeOrRefuse(typed: string): string {
  const code = typed.normalize('NFKC').replace(/\s/g, '').toUpperCase();
  if (!isCode(code)) throw new Refusal(say.badCode({ length: LENGTH }));
  return code;
}
