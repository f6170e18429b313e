import { at } from '../../../core/lists.ts';

/** A pool of slots, reused in turn. Items keep their number for good; only the latest are still there. */
export interface Ring<Item> {
  readonly slots: Item[];
  laid: number;
}

export function emptyRing<Item>(capacity: number, blank: () => Item): Ring<Item> {
  return { slots: Array.from({ length: capacity }, blank), laid: 0 };
}

export function fullRing<Item>(items: Item[]): Ring<Item> {
  return { slots: items, laid: items.length };
}

export function itemOf<Item>(ring: Ring<Item>, number: number): Item | undefined {
  return number >= 0 && number < ring.laid ? ring.slots[number % ring.slots.length] : undefined;
}

/** The oldest slot, for the caller to fill as the next item. */
export function recycle<Item>(ring: Ring<Item>): Item {
  return at(ring.slots, ring.laid++ % ring.slots.length);
}
