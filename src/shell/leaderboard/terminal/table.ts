// The leaderboard's columns, for the screen and for plain output.

import { FULL_PACE } from '../../../progress/challenge.ts';
import { clip } from '../../terminal/widgets.ts';
import type { RankedGame } from '../game.ts';
import { type Entry, figuresIn } from '../protocol.ts';
import { timeText } from '../texts.ts';

const WIDE_COLUMNS = 70;

/** Without an entry, the heading. A narrow table leaves out what the score is made of. */
export function tableRow(game: RankedGame, entry: Entry | undefined, width: number): string {
  const cell = (heading: string, size: number, value: string | number | undefined) =>
    String(value ?? heading).padStart(size);
  const speed = entry && (entry.pace < FULL_PACE ? `${entry.pace}%` : '');
  const own = entry && figuresIn(game, entry);
  const parts = Object.entries(game.columns).map(([key, heading]) =>
    cell(heading, heading.length + 2, own?.[key]),
  );
  const figures = [
    cell('Score', 8, entry?.score),
    width >= WIDE_COLUMNS ? parts.join('') + cell('Time', 7, entry && timeText(game, entry)) : '',
    cell('Slowed', 8, speed),
  ].join('');
  const rank = `${cell('#', 4, entry?.rank)}  `;
  const room = width - rank.length - figures.length;
  return rank + clip(entry?.name ?? 'Name', room).padEnd(room) + figures;
}
