import type { Level } from '../rules/level.ts';

/** One order for a level's events, so that it flies the same however its file lists them. */
export function inOrder(level: Level): Level {
  const keyed = level.events.map((event) => ({ event, key: JSON.stringify(event) }));
  keyed.sort((a, b) => a.event.s - b.event.s || Number(a.key > b.key) - Number(a.key < b.key));
  return { ...level, events: keyed.map(({ event }) => event) };
}
