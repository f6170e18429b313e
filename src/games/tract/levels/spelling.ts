import { at } from '../../../core/lists.ts';

/** Letter case, spaces, hyphens and underscores do not tell ids apart. */
export const folded = (word: string): string =>
  word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');

function editsBetween(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (const letter of from) {
    const next = [at(row, 0) + 1];
    for (let index = 0; index < to.length; index++) {
      const swap = at(row, index) + Number(letter !== to[index]);
      next.push(Math.min(swap, at(row, index + 1) + 1, at(next, index) + 1));
    }
    row = next;
  }
  return at(row, to.length);
}

const MOST_EDITS = 2;

function nearest(word: string, known: readonly string[]): string | undefined {
  const typed = folded(word);
  return known
    .filter((name) => Math.abs(folded(name).length - typed.length) <= MOST_EDITS)
    .map((name) => ({ name, edits: editsBetween(typed, folded(name)) }))
    .filter(({ name, edits }) => edits <= MOST_EDITS && edits < name.length)
    .sort((a, b) => a.edits - b.edits)[0]?.name;
}

/** What to write in place of an unknown word: the one that it is a slip for, or else all of them. */
export function advice(word: unknown, known: readonly string[]): string {
  const meant = typeof word === 'string' ? nearest(word, known) : undefined;
  return meant ? `did you mean "${meant}"?` : `choose from ${known.join(', ')}`;
}
