import { elapsedText } from '../../core/text.ts';
import type { Cue } from './rules/client.ts';
import { ABSENCE_MS, DRAW_WINDOW_MS, WIDE_SIGHT_MOVES } from './rules/locked.ts';
import { rivalOf, type Seat } from './rules/maze.ts';
import type { MatchRecord } from './rules/record.ts';

export const DEFAULT_NAME = 'Player';

export const CUE_TEXTS: Readonly<Partial<Record<Cue, string>>> = {
  key: 'You have your key. Now find your exit!',
  compass: 'A compass! It points straight at your exit.',
  artifact: `Your torch flares for ${WIDE_SIGHT_MOVES} moves.`,
  locked: 'Your exit is locked. Remember the way, and find your key.',
  rival: 'Another torch in the dark: your rival!',
  out: 'You are out!',
};

export function endingOf({ result, players }: MatchRecord, seat: Seat): { title: string; message: string } {
  const { winner, reason, atMs } = result;
  const rival = players[rivalOf(seat)].name;
  const [first, second] = winner === seat ? ['You', rival] : [rival, 'You'];
  const message = {
    exit: `${first} escaped in ${elapsedText(atMs)}.`,
    draw: `You both escaped in ${elapsedText(atMs)}, within ${DRAW_WINDOW_MS} ms.`,
    resigned: `${second} resigned.`,
    absent: `${second} stayed away for ${ABSENCE_MS / 1000} seconds.`,
    abandoned: 'You both left the maze.',
  }[reason];
  if (winner === null) return { title: reason === 'draw' ? 'A draw' : 'No result', message };
  return { title: winner === seat ? 'Victory!' : 'Defeated', message };
}
