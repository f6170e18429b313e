// Each pupil's own way through the set. It is shuffled as it is dealt, so its size follows the answers
// given and not the size of the set.
import { nextInt, type Random } from '../../core/random.ts';

/** A missed question comes back after this many others. */
const RETRY_AFTER = 3;

export interface Deck {
  /** In this cycle. */
  dealt: number;
  /** The places of a Fisher-Yates shuffle that no longer hold their own number. */
  moved: Record<number, number>;
  drawn: number;
  last: number;
  retries: { question: number; due: number }[];
}

export const newDeck = (): Deck => ({ dealt: 0, moved: {}, drawn: 0, last: -1, retries: [] });

export function draw(deck: Deck, size: number, random: Random): number {
  deck.drawn++;
  const retry = (deck.retries[0]?.due ?? deck.drawn) < deck.drawn ? deck.retries.shift() : undefined;
  deck.last = retry?.question ?? deal(deck, size, random);
  // The cycle may reach a missed question before its retry does.
  deck.retries = deck.retries.filter(({ question }) => question !== deck.last);
  return deck.last;
}

function deal(deck: Deck, size: number, random: Random): number {
  if (deck.dealt === size) [deck.dealt, deck.moved] = [0, {}];
  const left = size - deck.dealt;
  const questionAt = (offset: number) => deck.moved[deck.dealt + offset] ?? deck.dealt + offset;
  let offset = nextInt(random, left);
  if (questionAt(offset) === deck.last) offset = (offset + 1) % left;
  const question = questionAt(offset);
  deck.moved[deck.dealt + offset] = questionAt(0);
  deck.dealt++;
  return question;
}

export function putBack(deck: Deck, question: number): void {
  // At most every other question is a retry, so a pupil who keeps missing still meets the whole set.
  const due = Math.max(deck.drawn + RETRY_AFTER, (deck.retries.at(-1)?.due ?? 0) + 2);
  deck.retries.push({ question, due });
}
