import leven from 'leven';
import * as say from '../../../messages/compiled/codes/level.ts';
import type { Coded } from '../../../messages/format.ts';

/** Letter case, spaces, hyphens and underscores do not tell ids apart. */
export const normalised = (word: string): string =>
  word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');

const MOST_EDITS = 2;

function nearest(word: string, known: readonly string[]): string | undefined {
  const typed = normalised(word);
  return known
    .filter((name) => Math.abs(normalised(name).length - typed.length) <= MOST_EDITS)
    .map((name) => ({ name, edits: leven(typed, normalised(name)) }))
    .filter(({ name, edits }) => edits <= MOST_EDITS && edits < name.length)
    .sort((a, b) => a.edits - b.edits)[0]?.name;
}

/** What to write in place of an unknown word: the one that it is a slip for, or else all of them. */
export function advice(word: unknown, known: readonly string[]): Coded {
  const meant = typeof word === 'string' ? nearest(word, known) : undefined;
  return meant ? say.didYouMean({ word: meant }) : say.chooseFrom({ words: known.join(', ') });
}
