// What the rules' codes and the state of a table say, in both front ends.

import { at } from '../../core/lists.ts';
import { elapsedText } from '../../core/text.ts';
import * as say from '../../messages/compiled/maze.ts';
import type { Duel } from './duel.ts';
import { type Client, roundsOf } from './rules/client.ts';
import { ABSENCE_MS, DRAW_WINDOW_MS } from './rules/locked.ts';
import { rivalOf, type Seat } from './rules/maze.ts';
import type { MatchRecord } from './rules/record.ts';
import type { Sight } from './rules/sight.ts';
import { FLAME, type Signs, winsIn } from './rules/sprint.ts';

export function endingOf({ result, players }: MatchRecord, seat: Seat): { title: string; message: string } {
  const { winner, reason, atMs } = result;
  if (reason === 'abandoned') return { title: say.undecided, message: say.abandoned };
  const [won, rival] = [winner === seat, players[rivalOf(seat)].name];
  const times = { time: elapsedText(atMs), ms: DRAW_WINDOW_MS, seconds: ABSENCE_MS / 1000 };
  const title = winner === null ? say.drawn : won ? say.won : say.lost;
  return { title, message: say.endings[reason]({ won, rival, ...times }) };
}

export function troubleNotice({ status, client, now }: Duel): string | undefined {
  if (status.state === 'closed') return status.reason;
  if (status.state === 'reconnecting') return say.reconnecting;
  if (client.rivalAwayUntil === null) return undefined;
  return say.rivalAway({ seconds: Math.max(0, Math.ceil((client.rivalAwayUntil - now) / 1000)) });
}

/** Why a room with both seats taken has not started. */
export function lobbyNotice({ client }: Duel): string | undefined {
  const rival = client.rivalName ?? '';
  if (client.hasRivalLeft) return say.leftLobby({ rival });
  return client.isRivalAwaited ? say.awayFromLobby({ rival }) : undefined;
}

export function rematchNotice({ client }: Duel): string | undefined {
  if (client.hasRivalLeft) return say.rivalLeft;
  if (client.rematch.rival) return say.rivalWantsRematch;
  return client.rematch.own ? say.awaitingRematch : undefined;
}

/** Rounds won, the player's first. Undefined in a classic match. */
export function scoreText(client: Client): string | undefined {
  const wins = winsIn(roundsOf(client));
  return client.sprint ? `${wins[client.seat]}-${wins[rivalOf(client.seat)]}` : undefined;
}

export function roundTitle({ result: { winner } }: MatchRecord, seat: Seat): string {
  return winner === null ? say.drawn : winner === seat ? say.roundWon : say.roundLost;
}

export const isFlameFree = ({ rival }: Sight): boolean => rival?.flame === FLAME.free;

export const goalText = (sight: Sight): string =>
  sight.hasKey ? say.findExit : isFlameFree(sight) ? say.findFlame : say.findKey;

/** What is known of the rival in a Sprint. */
export const rivalText = ({ stage }: Signs): string =>
  at([say.rivalSeeking, say.rivalHasKey, say.rivalNear], stage);
