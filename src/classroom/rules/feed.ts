import type { Event, Happening } from '../../games/summit/rules/events.ts';
import type { Game } from './lesson.ts';

const FEED_LENGTH = 60;

/** A command in progress: the game that it changes, and the events that it has caused. */
export interface Change {
  readonly game: Game;
  readonly events: Event[];
}

export function announce({ game, events }: Change, happening: Happening): Event {
  const event = { ...happening, id: ++game.eventCount, atMs: game.climbedMs };
  events.push(event);
  // Ordinary climbs would push everything else out of sight.
  if (event.type !== 'climbed' && game.feed.push(event) > FEED_LENGTH) game.feed.shift();
  return event;
}
