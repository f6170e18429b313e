import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { type Request, type RequestHandler, Router } from 'express';
import { documentHeader } from '../../../core/document.ts';
import { Refusal } from '../../../core/refusal.ts';
import { PACE } from '../../../games/runner/settings.ts';
import { HttpRefusal, limitByAddress, rawBody } from '../../../platform/http/middleware.ts';
import { createRateLimit } from '../../../platform/http/rate-limit.ts';
import { nameOrRefuse } from '../../../platform/names/names.ts';
import { seemsRude } from '../../../platform/names/rude-names.ts';
import type { Database } from '../../../platform/storage/database.ts';
import { today } from '../../../platform/world.ts';
import { FULL_PACE } from '../../../progress/challenge.ts';
import {
  BOARD,
  DAYS_KEPT,
  type Entry,
  firstDayKept,
  isDay,
  KEY_HEADER,
  PLACING,
  ROUTE,
  TOKEN,
} from '../protocol.ts';
import { judgeQueue } from './judge-queue.ts';
import { enterScore, entriesOf, forgetOldDays, storedReplay } from './scores.ts';

/** An hour's run takes about a third of this. */
const MOST_POSTED_BYTES = 2_000_000;

// A thousand pupils behind one address can each post, and look a few times, within a minute.
const POSTS_BY_ADDRESS = { count: 1500, perMs: 60_000 };
const READS_BY_ADDRESS = { count: 4000, perMs: 60_000 };
const POSTS_BY_PLAYER = { count: 20, perMs: 60_000 };

const LIST_SHARED_MS = 2000;

function posterOf(request: Request) {
  const { name = '', pace: declared = String(FULL_PACE) } = request.query;
  const key = request.get(KEY_HEADER) ?? '';
  const paces = PACE.choices.map(({ value }) => value);
  const pace = paces.find((value) => String(value) === declared);
  if (!TOKEN.test(key))
    throw new Refusal(`The ${KEY_HEADER} header must hold 32 lower-case hexadecimal digits.`);
  if (pace === undefined) throw new Refusal(`The game speed must be one of ${paces.join(', ')}.`);
  if (typeof name !== 'string') throw new Refusal('Give only one name.');
  const shown = nameOrRefuse(name);
  if (seemsRude(shown))
    throw new Refusal('The name filter, which also stops some real names, stopped that one, so try another.');
  return { name: shown, pace, player: createHash('sha256').update(key).digest('hex') };
}

/** Refuses what it can before the body is read. */
function admitPosters(): RequestHandler {
  const allowanceOf = createRateLimit(POSTS_BY_PLAYER);
  return (request, _response, next) => {
    if (allowanceOf(posterOf(request).player).take()) return next();
    throw new HttpRefusal(429, 'You are posting too often, so try again shortly.');
  };
}

function keptDay(date: unknown, now: string): string {
  if (!isDay(date)) throw new Refusal('A date must be a real one, written as YYYY-MM-DD.');
  if (date > now)
    throw new HttpRefusal(404, `There is no leaderboard for ${date} yet: on this server it is ${now}.`);
  if (date < firstDayKept(now))
    throw new HttpRefusal(404, `Leaderboards are kept for ${DAYS_KEPT} days only.`);
  return date;
}

/** `judgeFile` is the built `judge-thread.ts`. */
export async function leaderboardRoutes(database: Database, judgeFile: string): Promise<Router> {
  const judge = judgeQueue(judgeFile);
  const limitReads = limitByAddress(READS_BY_ADDRESS);
  const lists = new Map<string, Promise<Entry[]>>();
  await forgetOldDays(database, today());

  /** Reading a full day takes milliseconds, so those who ask at about the same time share one reading. */
  function listOf(date: string): Promise<Entry[]> {
    if (lists.size === 0) setTimeout(() => lists.clear(), LIST_SHARED_MS).unref();
    const entries = lists.get(date) ?? entriesOf(database, date);
    lists.set(date, entries);
    return entries;
  }

  const list: RequestHandler = async (request, response) => {
    const now = today();
    const date = keptDay(request.query.date ?? now, now);
    const entries = await listOf(date);
    response.set('Cache-Control', 'no-cache').json({ ...documentHeader(BOARD), date, today: now, entries });
  };

  const post: RequestHandler = async (request, response) => {
    const poster = posterOf(request);
    const nowMs = Date.now();
    const verdict = await judge({ ...poster, nowMs, body: request.body ?? new Uint8Array() });
    await forgetOldDays(database, today());
    const placing = await enterScore(database, {
      ...poster,
      ...verdict,
      posted_at: new Date(nowMs).toISOString(),
    });
    if (placing.improved) lists.delete(placing.date);
    response.json({ ...documentHeader(PLACING), ...placing });
  };

  const download: RequestHandler<{ id: string }> = async (request, response) => {
    const { id } = request.params;
    const replay = TOKEN.test(id) && (await storedReplay(database, id));
    if (!replay) throw new HttpRefusal(404, 'That run is no longer on the leaderboard.');
    response.type('json').vary('Accept-Encoding');
    if (request.acceptsEncodings('gzip')) response.set('Content-Encoding', 'gzip').send(replay);
    else response.send(await promisify(gunzip)(replay));
  };

  return Router()
    .get(`/${ROUTE}`, limitReads, list)
    .get(`/${ROUTE}/:id`, limitReads, download)
    .post(`/${ROUTE}`, limitByAddress(POSTS_BY_ADDRESS), admitPosters(), rawBody(MOST_POSTED_BYTES), post);
}
