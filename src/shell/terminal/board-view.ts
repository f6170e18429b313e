import { at } from '../../core/lists.ts';
import { wrap } from '../../core/text.ts';
import {
  BOLD,
  CYAN,
  DIM,
  GREEN,
  type Grid,
  PLAIN,
  RED,
  REVERSE,
  YELLOW,
} from '../../platform/terminal/grid.ts';
import { CHALLENGE_PRESTIGE, isWaiting, takesChallenges } from '../../progress/board.ts';
import { goalsOf, type Profile } from '../../progress/profile.ts';
import { recordOf } from '../../progress/records.ts';
import { rewardText, xpForNextLevel } from '../../progress/rewards.ts';
import { type Cabinet, type GameMode, hasBestRun, modesOf, recordText } from '../cabinet.ts';
import type { Host } from '../host.ts';
import { PRACTICE_NOTE } from '../terms.ts';
import {
  type Box,
  centredBox,
  drawHints,
  drawLines,
  drawMeter,
  drawRule,
  drawWindow,
  FULL_COLUMNS,
  type Line,
  wrapLines,
} from './widgets.ts';

const LOGO: readonly Line[] = [
  '▄▀▀▀ ▄▀▀▄ █  █ █▄ █ ▀█▀ █   █▀▀ ▀█▀',
  '█ ▀█ █▀▀█ █  █ █ ▀█  █  █   █▀   █ ',
  ' ▀▀▀ ▀  ▀  ▀▀  ▀  ▀  ▀  ▀▀▀ ▀▀▀  ▀ ',
].map((text, row) => ({ text, style: row === 0 ? YELLOW : RED }));
const ADVICE: Line = {
  text: '← → for a game, ↑ ↓ for a mode. Browser and Summit: gauntlet serve',
  style: DIM,
};
/** A narrow status bar has no room for these keys. */
const narrowAdvice = (canWatch: boolean): Line => ({
  text: `[G] Goals  [P] Profile  [S] Settings${canWatch ? '  [W] Watch' : ''}`,
  style: CYAN,
});
const SUMMARY_COLUMN = 16;
const DETAIL_COLUMN = 39;

/** The terminal lists such a game, since a profile may have its challenge and its records. */
export const isBrowserOnly = (game: Cabinet): boolean => !('play' in game);

export const browserNote = ({ challenge }: Cabinet): string =>
  `${challenge.title} plays in a browser: run gauntlet serve. To take this profile there, use gauntlet profile export.`;

export function drawBoard(
  grid: Grid,
  host: Host,
  games: readonly Cabinet[],
  game: Cabinet,
  selected: number,
  message: string,
): void {
  const { profile } = host;
  const { challenge } = game;
  const box = centredBox(grid);
  const isWide = box.width === FULL_COLUMNS;
  const waiting = isWaiting(profile, challenge.gameType);
  const statusRow = drawWindow(grid, box, 'Challenge board');

  drawTabs(grid, box, games, game);
  if (isWide) drawLines(grid, box.left + 2, box.top + 1, LOGO);
  drawStanding(grid, box.left + (isWide ? 45 : 2), box.top + 1, profile);
  drawRule(grid, box, box.top + 4);
  const title = ` ${challenge.icon} ${challenge.title} `;
  const column = grid.text(box.left + 2, box.top + 4, title, YELLOW | BOLD);
  grid.text(column, box.top + 4, waiting ? '· a challenge awaits ' : '· practice ', waiting ? GREEN : PLAIN);

  let row = box.top + 5;
  const story = wrap(isWide && box.height > 22 ? challenge.description : challenge.flavor, box.width - 4);
  for (const line of story) grid.text(box.left + 2, row++, line);
  row++;
  const modes = modesOf(game);
  modes.forEach((mode, index) => {
    const isSelected = index === selected;
    if (isSelected) grid.text(box.left + 1, row, '▸', YELLOW | BOLD);
    const end = grid.text(box.left + 3, row, mode.title, isSelected ? YELLOW | BOLD : BOLD);
    if (recordOf(profile, challenge.gameType, mode.id).wins > 0) grid.text(end + 1, row, '◆', GREEN);
    grid.text(box.left + SUMMARY_COLUMN, row, mode.summary, isSelected ? PLAIN : DIM);
    const { text, style = PLAIN } = detailOf(profile, game, mode);
    const detail = isWide ? wrap(text, box.width - DETAIL_COLUMN - 2) : [];
    for (const [line, part] of detail.entries()) grid.text(box.left + DETAIL_COLUMN, row + line, part, style);
    row += Math.max(1, detail.length);
  });

  const mode = at(modes, selected);
  const canWatch = hasBestRun(host.replays, game, mode.id);
  const notes = [
    ...(isWide ? [] : [detailOf(profile, game, mode)]),
    noteOf(host, games, game, mode, message) ?? (isWide ? ADVICE : narrowAdvice(canWatch)),
  ];
  const lines = wrapLines(notes, box.width - 4).slice(0, statusRow - 1 - row);
  drawLines(grid, box.left + 2, statusRow - 1 - lines.length, lines);

  const start = waiting && mode.reward ? 'Accept' : 'Play';
  drawHints(grid, box, [
    ...(isBrowserOnly(game) ? [] : [['Enter', start] as const]),
    ...(waiting ? [['D', 'Decline'] as const] : []),
    ['Q', 'Quit'],
    ['G', 'Goals'],
    ['P', 'Profile'],
    ['S', 'Settings'],
    ...(canWatch ? [['W', 'Watch'] as const] : []),
  ]);
}

/** At the right of the top border. A narrow one has room only for the game that is shown. */
function drawTabs(grid: Grid, box: Box, games: readonly Cabinet[], shown: Cabinet): void {
  const tabs = box.width === FULL_COLUMNS ? games : [shown];
  const width = tabs.reduce((total, { challenge }) => total + challenge.title.length + 2, 4);
  let column = grid.text(box.left + box.width - 2 - width, box.top, ' ←', CYAN);
  for (const game of tabs) {
    const style = game === shown ? YELLOW | REVERSE : PLAIN;
    column = grid.text(column, box.top, ` ${game.challenge.title} `, style);
  }
  grid.text(column, box.top, '→ ', CYAN);
}

/** Three rows, 33 columns. */
function drawStanding(grid: Grid, column: number, row: number, profile: Profile): void {
  const { level, xp, prestige, fishing } = profile;
  const cost = xpForNextLevel(level);
  const tally = `${xp}/${cost} XP`;
  grid.text(column, row, `Level ${level}`, BOLD);
  grid.text(column + 33 - tally.length, row, tally);
  drawMeter(grid, column, row + 1, 33, xp / cost, CYAN);
  grid.text(column, row + 2, `Prestige ${prestige} · Fishing ${fishing}`);
  const purse = `$${goalsOf(profile).coins}`;
  grid.text(column + 33 - purse.length, row + 2, purse, YELLOW);
}

function detailOf(profile: Profile, { challenge }: Cabinet, mode: GameMode): Line {
  if (mode.reward && isWaiting(profile, challenge.gameType))
    return { text: `Win: ${rewardText(mode.reward)}`, style: GREEN };
  return { text: recordText(profile, challenge.gameType, mode.id) };
}

function noteOf(
  { profile, notice }: Host,
  games: readonly Cabinet[],
  game: Cabinet,
  mode: GameMode,
  message: string,
): Line | undefined {
  const { challenge } = game;
  if (message) return { text: message, style: YELLOW | BOLD };
  if (notice) return { text: notice, style: RED };
  if (isBrowserOnly(game)) return { text: browserNote(game), style: CYAN };
  if (!takesChallenges(profile))
    return { text: `Challenges need prestige ${CHALLENGE_PRESTIGE}. ${PRACTICE_NOTE}` };
  if (mode.reward && !isWaiting(profile, challenge.gameType)) {
    const other = games.find((each) => isWaiting(profile, each.challenge.gameType))?.challenge;
    const next = other
      ? `A challenge awaits in ${other.title}: press →.`
      : 'Keep playing to discover the next challenge.';
    return { text: `${PRACTICE_NOTE} ${next}` };
  }
  return undefined;
}
