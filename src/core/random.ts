import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { at } from './lists.ts';

/** A generator as plain data, so that it can be stored or cloned with the state that owns it. */
export interface Random {
  state: readonly number[];
}

/** Near seeds would give near first draws, so all 128 bits of state come from a hash. */
export function seededRandom(stream: string, seed: string): Random {
  const digest = new DataView(sha256(utf8ToBytes(`${stream}\n${seed}`)).buffer);
  return { state: [0, 4, 8, 12].map((offset) => digest.getInt32(offset)) };
}

/** Uniform in [0, 1). */
export function nextFloat(random: Random): number {
  const generator = xoroshiro128plusFromState(random.state);
  const value = uniformFloat64(generator);
  random.state = generator.getState();
  return value;
}

/** Uniform over the whole numbers from 0 to `count` - 1. */
export function nextInt(random: Random, count: number): number {
  return Math.floor(nextFloat(random) * count);
}

/** Uniform over the whole numbers from `least` to `most`. */
export const between = (random: Random, least: number, most: number): number =>
  least + nextInt(random, most - least + 1);

export function chance(random: Random, probability: number): boolean {
  return nextFloat(random) < probability;
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return at(items, nextInt(random, items.length));
}

export function pickWeighted<Item extends { readonly weight: number }>(
  random: Random,
  items: readonly Item[],
): Item | undefined {
  let remaining = nextFloat(random) * items.reduce((total, item) => total + item.weight, 0);
  return items.find((item) => {
    remaining -= item.weight;
    return remaining < 0;
  });
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.map(() => left.splice(nextInt(random, left.length), 1)[0] as Item);
}
