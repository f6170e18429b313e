import { Refusal } from '../../../core/refusal.ts';
import { capitalised } from '../../../core/text.ts';
import * as say from '../../../messages/compiled/leaderboard.ts';
import { LIMITS } from '../../../platform/limits.ts';
import {
  BOLD,
  CYAN,
  DIM,
  GREEN,
  type Grid,
  PLAIN,
  REVERSE,
  YELLOW,
} from '../../../platform/terminal/grid.ts';
import type { Key } from '../../../platform/terminal/keys.ts';
import type { Scene } from '../../../platform/terminal/scene.ts';
import type { Terminal } from '../../../platform/terminal/terminal.ts';
import {
  type Box,
  centredBox,
  drawCentred,
  drawHints,
  drawOverlay,
  drawWindow,
  GAP,
  type Hint,
  isBack,
  isConfirm,
  type Line,
  stepped,
  wrapLines,
} from '../../terminal/widgets.ts';
import type { RankedGame } from '../game.ts';
import type { Board, Entry } from '../protocol.ts';
import { emptyText } from '../texts.ts';
import { tableRow } from './table.ts';

export interface Listing {
  readonly game: RankedGame;
  board: Board;
  selected: number;
  message: Line | undefined;
}

export type ListAction = 'watch' | 'race' | 'play' | 'post' | 'earlier' | 'later' | 'back';

const ACTIONS: Readonly<Record<string, ListAction>> = {
  r: 'race',
  p: 'play',
  s: 'post',
  left: 'earlier',
  right: 'later',
};

const HINTS: readonly Hint[] = [
  ['Enter', 'Watch'],
  ['R', 'Race'],
  ['Esc', 'Back'],
  ['P', 'Play'],
  ['←→', 'Day'],
  ['↑↓', 'Choose'],
];

function drawEntries(grid: Grid, box: Box, { game, board, selected }: Listing, own: Entry | undefined): void {
  const rows = box.height - 1;
  const first = Math.max(0, Math.min(selected - (rows >> 1), board.entries.length - rows));
  grid.text(box.left + 1, box.top, tableRow(game, undefined, box.width - 2), DIM);
  board.entries.slice(first, first + rows).forEach((entry, index) => {
    const isSelected = first + index === selected;
    const colour = entry === own ? GREEN | BOLD : entry.rank <= 3 ? YELLOW : PLAIN;
    const shown = entry === own ? { ...entry, name: `${entry.name} (you)` } : entry;
    const text = `${isSelected ? '▸' : ' '}${tableRow(game, shown, box.width - 2)} `;
    grid.text(box.left, box.top + 1 + index, text, colour | (isSelected ? REVERSE : 0));
  });
}

/** `unposted` is the score of a run that the player could post. */
export const listScene =
  (listing: Listing, own: Entry | undefined, unposted: number | undefined) =>
  (finish: (action: ListAction) => void): Scene => ({
    draw(grid) {
      const { game, board, message } = listing;
      const box = centredBox(grid);
      const statusRow = drawWindow(grid, box, say.title);
      const day = `${board.date}${board.date === board.today ? ' (today)' : ''}`;
      drawCentred(grid, box, box.top + 1, {
        text: `${day}, ${game.words.players({ count: board.entries.length })}`,
        style: BOLD,
      });
      const offer = unposted ? [{ text: `Press S to post your score of ${unposted}.`, style: CYAN }] : [];
      const notes = wrapLines(
        [...(message ? [message] : []), ...offer, { text: say.proof, style: DIM }],
        box.width - 4,
      );
      const notesTop = statusRow - 1 - notes.length;
      drawCentred(grid, box, notesTop, ...notes);
      const table = {
        left: box.left + 2,
        top: box.top + 3,
        width: box.width - 4,
        height: notesTop - box.top - 4,
      };
      if (board.entries.length > 0) drawEntries(grid, table, listing, own);
      else drawCentred(grid, box, table.top + 4, { text: emptyText(board) });
      const offered = HINTS.filter(([key]) => key !== 'R' || game.canRace);
      drawHints(grid, box, board.entries.length > 0 ? offered : HINTS.slice(2, -1));
    },
    key(key) {
      if (key.phase === 'release') return;
      listing.selected = stepped(listing.selected, key, listing.board.entries.length || 1);
      const action = isBack(key) ? 'back' : isConfirm(key) ? 'watch' : ACTIONS[key.name];
      if (action && key.phase === 'press') finish(action);
    },
  });

function drawCard(grid: Grid, title: string, body: readonly Line[], hints: readonly Hint[]): void {
  const box = centredBox(grid);
  drawWindow(grid, box, say.title);
  drawOverlay(grid, box, { text: title, style: YELLOW }, body);
  drawHints(grid, box, hints);
}

/** Each word gets a capital. `--name` takes any name exactly. */
function typed(name: string, { name: key, text = '' }: Key): string {
  if (key === 'backspace') return [...name].slice(0, -1).join('');
  const longer = (name + (/(^|[ -])$/.test(name) ? capitalised(text) : text)).trimStart();
  return [...longer].length > LIMITS.nameLength ? name : longer;
}

/** Finishes with the name to post under, or with nothing. */
export const nameScene =
  (run: string, suggested: string, fault: Line | undefined) =>
  (finish: (name: string | undefined) => void): Scene => {
    let name = suggested;
    return {
      draw(grid) {
        const field = { text: `Name: ${name.padEnd(LIMITS.nameLength, '_')}`, style: CYAN | BOLD };
        const body = [{ text: run }, GAP, field, GAP, fault ?? { text: say.isPublic, style: DIM }];
        drawCard(grid, 'Post score', body, [
          ['Enter', 'Post'],
          ['Esc', 'Not now'],
        ]);
      },
      key(key) {
        if (key.phase === 'release') return;
        name = typed(name, key);
        if (key.phase === 'press' && key.name === 'escape') finish(undefined);
        if (key.phase === 'press' && key.name === 'enter' && name) finish(name);
      },
    };
  };

/** Shows `text` until the server has answered. Esc, like leaving the program, abandons the request. */
export async function waitFor<Result>(
  terminal: Terminal,
  text: string,
  request: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const waiting = new AbortController();
  const answer = request(waiting.signal);
  try {
    await terminal.show((finish) => {
      const end = () => finish();
      answer.then(end, end);
      return {
        draw: (grid) => drawCard(grid, 'One moment', [{ text }], [['Esc', 'Stop waiting']]),
        key: (key) => isBack(key) && waiting.abort(),
      };
    });
    if (waiting.signal.aborted) throw new Refusal('You stopped waiting for the server.');
    return await answer;
  } finally {
    waiting.abort();
  }
}
