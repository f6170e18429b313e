import type { Terminal } from '../../platform/terminal/terminal.ts';
import { isLook } from '../../progress/looks.ts';
import type { Cabinet } from '../cabinet.ts';
import type { Host } from '../host.ts';
import { type BoardState, boardScene } from './board.ts';
import { browserNote } from './board-view.ts';
import { goalsScene } from './goals.ts';
import { profileScene } from './profile.ts';
import { DISPLAY_SETTINGS, settingsScene } from './settings.ts';

export interface TerminalGame extends Cabinet {
  play(terminal: Terminal, host: Host, mode: string): Promise<void>;
  /** Resolves to false when no run of that mode is kept. */
  watchBest(terminal: Terminal, host: Host, mode: string): Promise<boolean>;
}

/** The board, and everything that it leads to, until the player quits. A bare cabinet plays in a browser. */
export async function runArcade(
  terminal: Terminal,
  host: Host,
  games: readonly (TerminalGame | Cabinet)[],
): Promise<void> {
  const board: BoardState = { game: 0, mode: 0, message: '' };
  const settings = [...games.flatMap((game) => game.settings), ...DISPLAY_SETTINGS].filter(
    (setting) => !isLook(setting),
  );
  for (;;) {
    const { action, game, mode } = await terminal.show(boardScene(host, games, board));
    if (action === 'quit') return;
    // Another terminal may have played while the board waited.
    await host.refresh();
    if (action === 'goals') await terminal.show(goalsScene(host, games));
    if (action === 'profile') await terminal.show(profileScene(host, games));
    if (action === 'settings') await terminal.show(settingsScene(terminal, host, settings));
    if (action !== 'play' && action !== 'watch') continue;
    if (!('play' in game)) board.message = browserNote(game);
    else if (action === 'play') await game.play(terminal, host, mode);
    else if (!(await game.watchBest(terminal, host, mode))) {
      board.message = 'No run to watch yet: the best of each mode is kept.';
    }
  }
}
