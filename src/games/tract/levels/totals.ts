// The limits on a level's totals, which the schema cannot check field by field.

import { sum } from '../../../core/numbers.ts';
import * as say from '../../../messages/compiled/codes/level.ts';
import { BALANCE } from '../rules/balance.ts';
import { isZone } from '../rules/hazards.ts';
import type { Level, LevelEvent, PlacedEvent } from '../rules/level.ts';
import { BEHIND, SIGHT } from '../rules/state.ts';
import { type Finding, finding, rounded } from './findings.ts';
import { LIMITS } from './limits.ts';

export const isPlaced = (event: LevelEvent): event is PlacedEvent =>
  event.type !== 'checkpoint' && event.type !== 'boss';

/** Where each member of an event lies along the tube. */
export function distancesOf(event: LevelEvent): number[] {
  if (!isPlaced(event)) return [event.s];
  return Array.from({ length: event.count ?? 1 }, (_, member) => event.s + member * (event.spread ?? 0));
}

/** How far each member reaches down the tube from its `s`: 0, but for a zone. */
export const spanOf = (event: LevelEvent, { hazards }: Pick<typeof BALANCE, 'hazards'>): number =>
  event.type === 'hazard' && isZone(event.id) ? (event.span ?? hazards[event.id].depth) : 0;

function busiest(events: readonly PlacedEvent[], tuning: Pick<typeof BALANCE, 'hazards'>) {
  const changes = events.flatMap((event) =>
    distancesOf(event).flatMap((s) => [
      { s: s - SIGHT, by: 1 },
      { s: s + spanOf(event, tuning) + BEHIND, by: -1 },
    ]),
  );
  let most = { s: 0, count: 0 };
  let count = 0;
  for (const { s, by } of changes.sort((a, b) => a.s - b.s || a.by - b.by)) {
    count += by;
    if (count > most.count) most = { s: Math.max(0, s), count };
  }
  return most;
}

export function findOverLimits(level: Level, tuning: Pick<typeof BALANCE, 'hazards'> = BALANCE): Finding[] {
  const over = (place: string, amount: number, limit: keyof typeof say.overLimit) => {
    const most = LIMITS[limit];
    return amount > most
      ? [finding('limit', place, say.overLimit[limit]({ count: rounded(amount), most }))]
      : [];
  };
  const placed = level.events.filter(isPlaced);
  const members = sum(placed.map(({ count = 1 }) => count));
  const crowd = members > LIMITS.members ? { s: 0, count: 0 } : busiest(placed, tuning);
  return [
    ...over('segments', sum(level.segments.map(({ length }) => length)), 'length'),
    ...over('events', members, 'members'),
    ...over(say.fromDistance({ s: rounded(crowd.s, 0) }).text, crowd.count, 'inSight'),
  ];
}
