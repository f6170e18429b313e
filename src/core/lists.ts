import { modulo } from './numbers.ts';

/** The item at an index that the caller knows to be in range. */
export function at<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${items.length}.`);
  return item;
}

/** Indexes a list as if it repeated for ever, both ways. */
export function cyclic<Item>(items: ArrayLike<Item>, index: number): Item {
  return at(items, modulo(index, items.length));
}
