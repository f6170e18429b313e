// Keys that say true or false, in rows that list no options.
import { type Draft, TRUE_FALSE } from '../../validity.ts';
import { bestOf, shareOf } from '../table.ts';
import { TRUTH_SIGNS, TRUTH_WORDS, type TruthPair } from '../words.ts';

const placeIn = (pair: TruthPair, key: string) => {
  const bare = key.replace(/[.。]$/, '').toLowerCase();
  return pair.findIndex((word) => word.toLowerCase() === bare);
};

const PAIRS = [...TRUTH_WORDS, ...TRUTH_SIGNS];

const likeliestPair = (keys: readonly string[]) =>
  bestOf(PAIRS, (pair) => shareOf(keys, (key) => key.length < 12 && placeIn(pair, key) >= 0));

/** The pair that nearly all of these keys are taken from. One "F" may be fluorine. */
export function truthPairOf(keys: readonly string[]): TruthPair | undefined {
  const pair = likeliestPair(keys);
  const share = pair ? shareOf(keys, (key) => placeIn(pair, key) >= 0) : 0;
  return share >= 0.8 && keys.length > 1 ? pair : undefined;
}

export interface TruthHabit {
  /** For any row. */
  readonly everywhere: readonly TruthPair[];
  /** For a row whose kind is true-or-false. */
  readonly declared: readonly TruthPair[];
}

/** "Falso" is paired with the "Vero" or "Verdadero" of the other rows. */
export function truthHabit(keys: readonly string[]): TruthHabit {
  const [usual, likeliest] = [truthPairOf(keys), likeliestPair(keys)];
  const words = TRUTH_WORDS.filter((pair) => pair === likeliest);
  return {
    everywhere: [...(usual ? [usual] : []), ...words, ...TRUTH_WORDS],
    declared: [...(likeliest ? [likeliest] : []), ...PAIRS],
  };
}

/** Pupils see the teacher's words, but not a bare letter or sign. */
export function truthAnswers(key: string, pairs: readonly TruthPair[]): Omit<Draft, 'text'> | undefined {
  const pair = key.length < 12 ? pairs.find((each) => placeIn(each, key) >= 0) : undefined;
  if (!pair) return undefined;
  const options = /^[^\p{sc=Han}\p{sc=Hangul}]$/u.test(pair[0]) ? TRUE_FALSE : pair;
  return { kind: 'trueFalse', options, correct: [options[placeIn(pair, key)] ?? ''] };
}
