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

export function mapValues<Key extends string, Value, Result>(
  record: Readonly<Record<Key, Value>>,
  change: (value: Value, key: Key) => Result,
): Record<Key, Result> {
  const entries = Object.entries<Value>(record).map(([key, value]) => [key, change(value, key as Key)]);
  return Object.fromEntries(entries) as Record<Key, Result>;
}
