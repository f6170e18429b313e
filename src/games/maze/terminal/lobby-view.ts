import { BOLD, CYAN, DIM, type Grid, REVERSE, YELLOW } from '../../../platform/terminal/grid.ts';
import {
  centredBox,
  drawCentred,
  drawHints,
  drawWindow,
  GAP,
  type Line,
  wrapLines,
} from '../../../shell/terminal/widgets.ts';
import type { Duel } from '../duel.ts';
import { TITLE } from '../rules/identity.ts';
import { lobbyNotice } from '../texts.ts';
import { troubleOf } from './play-view.ts';

/** `server` ends in a slash. */
export function drawLobby(grid: Grid, duel: Duel, server: string): void {
  const { code, rivalName } = duel.client;
  const box = centredBox(grid);
  const invitation: Line[] = [
    { text: 'Room code', style: DIM },
    { text: code, style: YELLOW | BOLD | REVERSE },
    GAP,
    { text: 'In a browser', style: DIM },
    { text: `${server}#/maze/join?code=${code}`, style: CYAN },
    GAP,
    { text: 'In a terminal', style: DIM },
    { text: `gauntlet maze --server ${server} --join ${code}`, style: CYAN },
  ];
  const heading = troubleOf(duel) ?? { text: lobbyNotice(duel) ?? 'Waiting for a rival…', style: BOLD };
  const lines = wrapLines([heading, GAP, ...(code && rivalName === null ? invitation : [])], box.width - 4);
  const rows = drawWindow(grid, box, TITLE) - box.top;
  drawCentred(grid, box, box.top + ((rows - lines.length) >> 1), ...lines);
  drawHints(grid, box, [['Esc', 'Leave']]);
}
