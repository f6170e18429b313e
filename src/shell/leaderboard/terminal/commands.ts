// What the leaderboard's commands and options do. It is loaded only when one of them is used.
import { valueOrRefuse } from '../../../core/document.ts';
import { Refusal } from '../../../core/refusal.ts';
import { parseReplay, REPLAY_FILE } from '../../../core/replay-file.ts';
import { parseRunReplay } from '../../../games/runner/rules/replay-schema.ts';
import { nameOrRefuse } from '../../../platform/names/names.ts';
import { arcadeAddress } from '../../../platform/rooms/seat-request.ts';
import { readText } from '../../../platform/storage/files.ts';
import { printJson, printLines, warn } from '../../../platform/terminal/output.ts';
import type { Stage } from '../../../platform/terminal/stage.ts';
import type { Challenge } from '../../../progress/challenge.ts';
import { playerName } from '../../../progress/player-name.ts';
import type { Host } from '../../host.ts';
import { launch, openHost } from '../../terminal/launch.ts';
import { FULL_COLUMNS } from '../../terminal/widgets.ts';
import { fetchBoard } from '../client.ts';
import { postAs } from '../player.ts';
import { type Board, isDay } from '../protocol.ts';
import { BOARD_TITLE, emptyText, PROOF_NOTE, placingText } from '../texts.ts';
import { browse, postThenBrowse } from './browse.ts';
import { tableRow } from './table.ts';

export interface LeaderboardOptions {
  readonly server: string;
  readonly name?: string | undefined;
  readonly date?: string;
  readonly post?: string;
  readonly json?: boolean;
}

const placeOf = ({ server, name }: LeaderboardOptions) => ({
  url: arcadeAddress(server).href,
  name: name === undefined ? undefined : nameOrRefuse(name),
});

/** Asks the server first, so that a wrong address is found out before the run and not after it. */
export async function connectPosting(options: LeaderboardOptions) {
  const place = placeOf(options);
  const board = await fetchBoard(place);
  return (stage: Stage, host: Host) => postThenBrowse({ ...place, stage, host }, board);
}

async function postFile(challenges: readonly Challenge[], file: string, options: LeaderboardOptions) {
  if (options.date !== undefined) throw new Refusal('A replay knows its own day, so leave out --date.');
  const place = placeOf(options);
  const stored = valueOrRefuse(parseReplay(valueOrRefuse(readText(file, REPLAY_FILE), file)), file);
  const replay = valueOrRefuse(parseRunReplay(stored), file);
  const host = await openHost(challenges);
  const name = place.name ?? playerName(host.profile);
  if (!name) throw new Refusal('Give the name to post under with --name.');
  const placing = await postAs(place, host, name, replay);
  await (options.json ? printJson(placing) : printLines([placingText(placing)]));
  if (host.notice) warn(host.notice);
}

function plainList(board: Board): string[] {
  const rows = [undefined, ...board.entries].map((entry) => tableRow(entry, FULL_COLUMNS).trimEnd());
  return [
    `${BOARD_TITLE}, ${board.date}`,
    ...(board.entries.length > 0 ? rows : [emptyText(board)]),
    PROOF_NOTE,
  ];
}

export async function runLeaderboard(
  challenges: readonly Challenge[],
  options: LeaderboardOptions,
): Promise<void> {
  const { date, post, json } = options;
  if (post !== undefined) return postFile(challenges, post, options);
  if (date !== undefined && !isDay(date))
    throw new Refusal('--date needs a real date, written as YYYY-MM-DD.');
  const place = placeOf(options);
  const board = await fetchBoard(place, date);
  if (json) for (const entry of board.entries) await printJson({ date: board.date, ...entry });
  else if (!process.stdin.isTTY || !process.stdout.isTTY) await printLines(plainList(board));
  else await launch(challenges, (stage, host) => browse({ ...place, stage, host }, board));
}
