// What every front end says about the state of a table.
import type { Duel } from './duel.ts';
import { isSeedHonest } from './rules/client.ts';
import type { MatchRecord } from './rules/record.ts';
import { findFault } from './rules/verify.ts';

export function troubleNotice({ status, client, now }: Duel): string | undefined {
  if (status.state === 'closed') return status.reason;
  if (status.state === 'reconnecting') return 'Connection lost. Reconnecting…';
  if (client.rivalAwayUntil === null) return undefined;
  const seconds = Math.max(0, Math.ceil((client.rivalAwayUntil - now) / 1000));
  return `Your rival is away, and loses in ${seconds} s.`;
}

/** Why a room with both seats taken has not started. */
export function lobbyNotice({ client }: Duel): string | undefined {
  const { rivalName, hasRivalLeft, isRivalAwaited } = client;
  if (hasRivalLeft) return `${rivalName} left before the start. Leave, and open a new room.`;
  return isRivalAwaited ? `${rivalName} is away. The race starts when they are back.` : undefined;
}

export function rematchNotice({ client }: Duel): string | undefined {
  if (client.hasRivalLeft) return 'Your rival has left.';
  if (client.rematch.rival) return 'Your rival wants a rematch.';
  return client.rematch.own ? 'Waiting for your rival…' : undefined;
}

/** Why the match that was just played does not verify, if it does not. */
export const faultIn = ({ client }: Duel, record: MatchRecord): string | undefined =>
  isSeedHonest(client, record) ? findFault(record) : 'its seed is not the one committed to';
