// The player's side of the leaderboard, for every front end. Nothing that a server sends is trusted.
import { type DocumentKind, parseDocument, valueOrRefuse } from '../../core/document.ts';
import { Refusal } from '../../core/refusal.ts';
import { findMismatch, type Replay } from '../../core/replay.ts';
import { alteredReplay, formatReplay, REPLAY_FILE } from '../../core/replay-file.ts';
import * as say from '../../messages/compiled/leaderboard.ts';
import { type Failure, requestText } from '../../platform/http/client.ts';
import { newToken } from '../../platform/token.ts';
import type { Profile } from '../../progress/profile.ts';
import { withPlayerName, withSetting } from '../../progress/settings.ts';
import type { Host } from '../host.ts';
import { type RankedGame, type Rival, readRun, scoreIn } from './game.ts';
import {
  BOARD,
  type Board,
  boardSchema,
  type Entry,
  KEY_HEADER,
  PLACING,
  type Placing,
  placingSchema,
  routeOf,
  TOKEN,
} from './protocol.ts';

const TIMEOUT_MS = 20_000;
const KEY_SETTING = 'leaderboard.key';
/** The id of the last entry posted. Each game adds its own id to this name; the first release did not. */
const ENTRY_SETTING = 'leaderboard.entry';

/** One game's leaderboard on one server. */
export interface Leaderboard {
  readonly game: RankedGame;
  /** The arcade's address, ending in a slash. */
  readonly url: string;
  /** Abandons whatever is under way. */
  readonly signal?: AbortSignal;
}

function ask({ game, url, signal }: Leaderboard, path: string, kind: DocumentKind, init?: RequestInit) {
  const explain = (failure: Failure) => say.noAnswer[failure]({ url });
  const api = { url, timeoutMs: TIMEOUT_MS, maxBytes: kind.maxBytes, explain };
  // A redirect would carry the player's key somewhere that the player did not choose.
  return requestText(api, routeOf(game) + path, { ...init, signal, redirect: 'manual' });
}

/** Without a date, the server's today. */
export async function fetchBoard(from: Leaderboard, date?: string): Promise<Board> {
  const text = await ask(from, date === undefined ? '' : `?${new URLSearchParams({ date })}`, BOARD);
  return valueOrRefuse(parseDocument(text, BOARD, boardSchema(from.game)), say.answer);
}

/** An entry's run, played again here before it is believed. */
export async function fetchRun(from: Leaderboard, date: string, entry: Entry): Promise<Replay> {
  const { game } = from;
  const name = say.replayOf(entry);
  const replay = readRun(game, await ask(from, `/${entry.id}`, REPLAY_FILE), name);
  const isListed = game.dayOf(replay.setup) === date && scoreIn(replay) === entry.score;
  const mismatch = isListed ? findMismatch(game.rules, replay) : say.notListed;
  if (mismatch) throw alteredReplay(name, mismatch);
  return replay;
}

export function asRival(game: RankedGame, { name, score }: Entry, replay: Replay): Rival {
  if (!game.canRace?.(replay)) throw new Refusal(say.cannotRace);
  return { name, score, replay };
}

const entrySetting = (game: RankedGame) => `${ENTRY_SETTING}.${game.rules.id}`;

/** The entry that the player last posted, if it is on this board. */
export const ownEntry = (game: RankedGame, { settings }: Profile, { entries }: Board): Entry | undefined =>
  entries.find(({ id }) => id === (settings[entrySetting(game)] ?? settings[ENTRY_SETTING]));

/** The player's best kept run of the board's day, unless the board already has one as good from them. */
export function unpostedRun(game: RankedGame, { profile, replays }: Host, board: Board): Replay | undefined {
  const best = game.bestRun(replays, board.date);
  const posted = ownEntry(game, profile, board)?.score ?? 0;
  return best && game.dayOf(best.setup) === board.date && scoreIn(best) > posted ? best : undefined;
}

/** The key is made on the first post, and saved before it is sent, so that a lost answer loses no place. */
export async function postRun(to: Leaderboard, host: Host, name: string, replay: Replay): Promise<Placing> {
  const fresh = newToken();
  const keyIn = ({ settings }: Profile) => String(settings[KEY_SETTING]);
  await host.change((profile) =>
    TOKEN.test(keyIn(profile)) ? profile : withSetting(profile, KEY_SETTING, fresh),
  );
  const pace = String(to.game.paceOf(host.profile, replay));
  const text = await ask(to, `?${new URLSearchParams({ name, pace })}`, PLACING, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', [KEY_HEADER]: keyIn(host.profile) },
    body: formatReplay(replay),
  });
  const placing = valueOrRefuse(parseDocument(text, PLACING, placingSchema(to.game)), say.answer);
  await host.change((profile) =>
    withSetting(withPlayerName(profile, name.trim()), entrySetting(to.game), placing.entry.id),
  );
  return placing;
}
