// The leaderboard as the browser and the terminal reach it. Nothing that a server sends is trusted.
import * as z from 'zod/mini';
import { type DocumentKind, oversized, parseDocument, valueOrRefuse } from '../../core/document.ts';
import { FailedCheck, Refusal } from '../../core/refusal.ts';
import { findMismatch, type Replay } from '../../core/replay.ts';
import { alteredReplay, formatReplay, parseReplay, REPLAY_FILE } from '../../core/replay-file.ts';
import { dailySeed } from '../../games/runner/rules/endless/state.ts';
import { parseRunReplay } from '../../games/runner/rules/replay-schema.ts';
import { type Outcome, RUNNER_RULES, type Setup } from '../../games/runner/rules/run.ts';
import {
  BOARD,
  type Board,
  boardSchema,
  type Entry,
  KEY_HEADER,
  PLACING,
  type Placing,
  placingSchema,
  ROUTE,
  textUpTo,
} from './protocol.ts';

const PATIENCE_MS = 20_000;
const FAILED_CHECK = 422;
const ANSWER = "The server's answer";

/** What answered is not a Gauntlet server. */
export class NoLeaderboard extends Refusal {}

/** The server is stopped, hung or out of reach. */
export class NoAnswer extends Refusal {}

export interface Server {
  /** The arcade's address, ending in a slash. */
  readonly url: string;
  /** Abandons whatever is under way. */
  readonly signal?: AbortSignal;
}

export interface Posting {
  readonly replay: Replay;
  readonly name: string;
  readonly key: string;
  readonly pace: number;
}

/** Stops reading at the limit, so that an endless answer cannot fill the memory. */
async function readUpTo({ body }: Response, maxBytes: number): Promise<string | undefined> {
  const reader = body?.getReader();
  const decoder = new TextDecoder();
  let text = '';
  let bytes = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    bytes += part.value.length;
    if (bytes > maxBytes) return reader?.cancel().then(() => undefined);
    text += decoder.decode(part.value, { stream: true });
  }
  return text;
}

function refusalIn(text: string): string | undefined {
  try {
    return z.object({ refusal: textUpTo(300) }).parse(JSON.parse(text)).refusal;
  } catch {
    return undefined;
  }
}

async function ask(server: Server, path: string, kind: DocumentKind, request?: RequestInit): Promise<string> {
  const timeout = AbortSignal.timeout(PATIENCE_MS);
  const signal = server.signal ? AbortSignal.any([timeout, server.signal]) : timeout;
  const exchange = async () => {
    // A redirect would carry the player's key somewhere that the player did not choose.
    const response = await fetch(server.url + ROUTE + path, { ...request, signal, redirect: 'manual' });
    return { response, text: await readUpTo(response, kind.maxBytes) };
  };
  const { response, text } = await exchange().catch(() => {
    const cause = timeout.aborted ? 'took too long to answer' : 'cannot be reached';
    throw new NoAnswer(`The server at ${server.url} ${cause}.`);
  });
  if (response.headers.get('Content-Type')?.startsWith('application/json')) {
    if (response.ok) return text ?? valueOrRefuse(oversized(kind), ANSWER);
    const refusal = refusalIn(text ?? '');
    if (refusal) throw response.status === FAILED_CHECK ? new FailedCheck(refusal) : new Refusal(refusal);
  }
  // So a proxy answers for a server that is down.
  if (response.status >= 500) throw new NoAnswer(`The server at ${server.url} cannot be reached.`);
  throw new NoLeaderboard(
    `There is no leaderboard at ${server.url}: give the address that "gauntlet serve" prints.`,
  );
}

/** Without a date, the server's today. */
export async function fetchBoard(server: Server, date?: string): Promise<Board> {
  const text = await ask(server, date === undefined ? '' : `?${new URLSearchParams({ date })}`, BOARD);
  return valueOrRefuse(parseDocument(text, BOARD, boardSchema), ANSWER);
}

export async function postScore(server: Server, { replay, name, key, pace }: Posting): Promise<Placing> {
  const text = await ask(server, `?${new URLSearchParams({ name, pace: String(pace) })}`, PLACING, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', [KEY_HEADER]: key },
    body: formatReplay(replay),
  });
  return valueOrRefuse(parseDocument(text, PLACING, placingSchema), ANSWER);
}

/** An entry's run, played again here before it is believed. */
export async function fetchRun(server: Server, date: string, entry: Entry): Promise<Replay<Setup>> {
  const name = `The replay of ${entry.name}`;
  const text = await ask(server, `/${entry.id}`, REPLAY_FILE);
  const replay = valueOrRefuse(parseRunReplay(valueOrRefuse(parseReplay(text), name)), name);
  const isListed = replay.setup.seed === dailySeed(date) && (replay.outcome as Outcome).score === entry.score;
  const mismatch = isListed ? findMismatch(RUNNER_RULES, replay) : 'it is not the run that the board lists';
  if (mismatch) throw alteredReplay(name, mismatch);
  return replay;
}
