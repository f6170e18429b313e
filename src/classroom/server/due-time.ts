import { Temporal } from 'temporal-polyfill';
import { Refusal } from '../../core/refusal.ts';
import * as say from '../../messages/compiled/codes/lesson.ts';
import { attempt } from '../../platform/attempt.ts';
import type { LocalTime } from '../protocol.ts';

const FURTHEST_DAYS = 400;

/** In milliseconds since 1970. A time that the clocks skip or repeat is refused, since it names no one moment. */
export function dueTimeOf({ local, zone }: LocalTime, nowMs = Date.now()): number {
  const [early, late] = (['earlier', 'later'] as const).map((disambiguation) =>
    attempt(() => Temporal.PlainDateTime.from(local).toZonedDateTime(zone, { disambiguation })),
  );
  if (!early || !late) throw new Refusal(say.due.unreadable);
  if (!early.equals(late))
    throw new Refusal(early.toPlainDateTime().equals(local) ? say.due.twice : say.due.skipped);
  const dueAt = early.epochMilliseconds;
  if (dueAt <= nowMs) throw new Refusal(say.due.past);
  if (dueAt > nowMs + FURTHEST_DAYS * 86_400_000) throw new Refusal(say.due.far({ days: FURTHEST_DAYS }));
  return dueAt;
}
