// What the leaderboard's commands and options do. It is loaded only when one of them is used.

import { valueOrRefuse } from '../../../core/document.ts';
import { Refusal } from '../../../core/refusal.ts';
import { REPLAY_FILE } from '../../../core/replay-file.ts';
import * as say from '../../../messages/compiled/leaderboard.ts';
import { nameOrRefuse } from '../../../platform/names/names.ts';
import { arcadeAddress } from '../../../platform/rooms/client.ts';
import { readText } from '../../../platform/storage/files.ts';
import { printJson, printLines, warn } from '../../../platform/terminal/output.ts';
import type { Terminal } from '../../../platform/terminal/terminal.ts';
import { playerName } from '../../../progress/settings.ts';
import type { Cabinet } from '../../cabinet.ts';
import type { Host } from '../../host.ts';
import { launch, openHost } from '../../terminal/launch.ts';
import { FULL_COLUMNS } from '../../terminal/widgets.ts';
import { fetchBoard, postRun } from '../client.ts';
import { type RankedGame, readRun } from '../game.ts';
import { type Board, isDay } from '../protocol.ts';
import { emptyText, placingText } from '../texts.ts';
import { browse, postThenBrowse, type TerminalLeaderboard } from './browse.ts';
import { tableRow } from './table.ts';

interface LeaderboardOptions {
  readonly server: string;
  readonly name?: string | undefined;
  readonly date?: string;
  readonly post?: string;
  readonly json?: boolean;
}

const placeOf = <Game>(game: Game, { server, name }: LeaderboardOptions) => ({
  game,
  url: arcadeAddress(server).href,
  name: name === undefined ? undefined : nameOrRefuse(name),
});

/** Asks the server first, so that a wrong address is found out before the run and not after it. */
export async function connectPosting(game: TerminalLeaderboard, options: LeaderboardOptions) {
  const place = placeOf(game, options);
  const board = await fetchBoard(place);
  return (terminal: Terminal, host: Host) => postThenBrowse({ ...place, terminal, host }, board);
}

async function postFile(
  game: RankedGame,
  games: readonly Cabinet[],
  file: string,
  options: LeaderboardOptions,
) {
  if (options.date !== undefined) throw new Refusal('A replay knows its own day, so leave out --date.');
  const place = placeOf(game, options);
  const replay = readRun(game, valueOrRefuse(readText(file, REPLAY_FILE), file), file);
  const host = await openHost(games);
  const name = place.name ?? playerName(host.profile);
  if (!name) throw new Refusal('Give the name to post under with --name.');
  const placing = await postRun(place, host, name, replay);
  await (options.json ? printJson(placing) : printLines([placingText(placing)]));
  if (host.notice) warn(host.notice);
}

function plainList(game: RankedGame, board: Board): string[] {
  const rows = [undefined, ...board.entries].map((entry) => tableRow(game, entry, FULL_COLUMNS).trimEnd());
  return [
    `${say.title}, ${board.date}`,
    ...(board.entries.length > 0 ? rows : [emptyText(board)]),
    say.proof,
  ];
}

export async function runLeaderboard(
  game: RankedGame | TerminalLeaderboard,
  games: readonly Cabinet[],
  options: LeaderboardOptions,
): Promise<void> {
  const { date, post, json } = options;
  if (post !== undefined) return postFile(game, games, post, options);
  if (date !== undefined && !isDay(date))
    throw new Refusal('--date needs a real date, written as YYYY-MM-DD.');
  const place = placeOf(game, options);
  const board = await fetchBoard(place, date);
  if (json) for (const entry of board.entries) await printJson({ date: board.date, ...entry });
  else if (!('play' in game) || !process.stdin.isTTY || !process.stdout.isTTY)
    await printLines(plainList(game, board));
  else await launch(games, (terminal, host) => browse({ ...place, game, terminal, host }, board));
}
