import { at } from '../../../core/lists.ts';
import type { Span } from '../../../core/playback.ts';
import { type Blame, roomNear } from './blame.ts';
import { DUCK, JUMP, jumpMemory, STAND } from './body.ts';
import { TICK_MS } from './field.ts';
import type { Game } from './game.ts';

/** What went wrong, and by how much. */
export interface Miss {
  readonly kind: 'jumpEarly' | 'jumpLate' | 'noJump' | 'duckLate' | 'stoodEarly' | 'noDuck' | 'duckInstead';
  /** The least change that would have been enough; 0 when nothing was mistimed. */
  readonly ms: number;
  readonly move: 'jump' | 'duck';
  /** When the jump could be made, or when the duck had to be held. */
  readonly room: Span;
  readonly pressedAt: number | null;
}

function miss(kind: Miss['kind'], move: Miss['move'], room: Span, pressedAt: number | null, ticks = 0): Miss {
  return { kind, move, room, pressedAt, ms: ticks * TICK_MS };
}

export function missOf(game: Game, { ahead, takeOff }: Blame): Miss {
  const crash = at(ahead.hazards, ahead.hazards.length - 1);
  if (takeOff === null && crash.duckable) return missedDuck(game, crash.contact);
  const room = roomNear(ahead, takeOff ?? game.run.tick);
  if (!room) return miss('duckInstead', 'duck', crash.contact, takeOff);
  if (takeOff === null) return missedJump(game, room, ahead.ready, ahead.airTicks);
  return takeOff < room.first
    ? miss('jumpEarly', 'jump', room, takeOff, room.first - takeOff)
    : miss('jumpLate', 'jump', room, takeOff, takeOff - room.last);
}

function missedJump({ inputs, latePress, run }: Game, room: Span, ready: number, airTicks: number): Miss {
  if (latePress?.[1] === JUMP) return miss('jumpLate', 'jump', room, latePress[0], latePress[0] - room.last);
  // A press in the air, too long before landing to be remembered.
  const lost = inputs.findLast(([, input]) => input & JUMP)?.[0] ?? 0;
  const earliest = room.first > ready ? room.first : ready - jumpMemory(run.tuning);
  const wasMeant = lost > ready - airTicks && lost > room.first - airTicks / 2 && lost < earliest;
  return wasMeant
    ? miss('jumpEarly', 'jump', room, lost, earliest - lost)
    : miss('noJump', 'jump', room, null);
}

function missedDuck({ inputs, latePress }: Game, contact: Span): Miss {
  const [tick = 0, input = 0] = inputs.at(-1) ?? [];
  if (input & STAND && tick > contact.first)
    return miss('stoodEarly', 'duck', contact, tick, contact.last + 1 - tick);
  if (latePress?.[1] === DUCK)
    return miss('duckLate', 'duck', contact, latePress[0], latePress[0] - contact.first);
  return miss('noDuck', 'duck', contact, null);
}
