import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { type Request, type RequestHandler, type Response, Router } from 'express';
import { documentHeader } from '../../../core/document.ts';
import { Refusal } from '../../../core/refusal.ts';
import * as say from '../../../messages/compiled/codes/leaderboard.ts';
import { HttpRefusal, limitByAddress, rawBody } from '../../../platform/http/middleware.ts';
import { createRateLimit } from '../../../platform/http/rate-limit.ts';
import { nameOrRefuse } from '../../../platform/names/names.ts';
import { seemsRude } from '../../../platform/names/rude-names.ts';
import type { Database } from '../../../platform/storage/database.ts';
import { today } from '../../../platform/world.ts';
import { FULL_PACE } from '../../../progress/challenge.ts';
import { PACES } from '../../../progress/settings.ts';
import type { RankedGame } from '../game.ts';
import {
  BOARD,
  DAYS_KEPT,
  type Entry,
  firstDayKept,
  isDay,
  KEY_HEADER,
  PLACING,
  routeOf,
  TOKEN,
} from '../protocol.ts';
import { judgeQueue } from './judge-queue.ts';
import { enterScore, entriesOf, forgetOldDays, storedReplay } from './scores.ts';

const MOST_POSTED_BYTES = 2_000_000;

// A thousand pupils behind one address can each post, and look a few times, within a minute.
const POSTS_BY_ADDRESS = { count: 1500, perMs: 60_000 };
const READS_BY_ADDRESS = { count: 4000, perMs: 60_000 };
const POSTS_BY_PLAYER = { count: 20, perMs: 60_000 };

const LIST_SHARED_MS = 2000;

function posterOf(request: Request) {
  const { name = '', pace: declared = String(FULL_PACE) } = request.query;
  const key = request.get(KEY_HEADER) ?? '';
  const paces = PACES.map(({ value }) => value);
  const pace = paces.find((value) => String(value) === declared);
  if (!TOKEN.test(key)) throw new Refusal(say.badKey({ header: KEY_HEADER }));
  if (pace === undefined) throw new Refusal(say.badPace({ paces: paces.join(', ') }));
  if (typeof name !== 'string') throw new Refusal(say.twoNames);
  const shown = nameOrRefuse(name);
  if (seemsRude(shown)) throw new Refusal(say.rudeName);
  return { name: shown, pace, player: createHash('sha256').update(key).digest('hex') };
}

/** Refuses what it can before the body is read. */
function admitPosters(): RequestHandler {
  const allowanceOf = createRateLimit(POSTS_BY_PLAYER);
  return (request, _response, next) => {
    if (allowanceOf(posterOf(request).player).take()) return next();
    throw new HttpRefusal(429, say.tooOften);
  };
}

function keptDay(date: unknown, now: string): string {
  if (!isDay(date)) throw new Refusal(say.badDate);
  if (date > now) throw new HttpRefusal(404, say.notYet({ date, today: now }));
  if (date < firstDayKept(now)) throw new HttpRefusal(404, say.forgotten({ days: DAYS_KEPT }));
  return date;
}

/** `judgeFile` is the built `judge-thread.ts`. */
export async function leaderboardRoutes(
  database: Database,
  games: readonly RankedGame[],
  judgeFile: string,
): Promise<Router> {
  const judge = judgeQueue(judgeFile);
  const limitReads = limitByAddress(READS_BY_ADDRESS);
  const admitPosts = [limitByAddress(POSTS_BY_ADDRESS), admitPosters(), rawBody(MOST_POSTED_BYTES)];
  const lists = new Map<string, Promise<Entry[]>>();
  await forgetOldDays(database, today());

  /** Reading a full day takes milliseconds, so those who ask at about the same time share one reading. */
  function listOf(game: string, day: string): Promise<Entry[]> {
    if (lists.size === 0) setTimeout(() => lists.clear(), LIST_SHARED_MS).unref();
    const entries = lists.get(game + day) ?? entriesOf(database, { game, day });
    lists.set(game + day, entries);
    return entries;
  }

  async function list(game: string, request: Request, response: Response) {
    const now = today();
    const date = keptDay(request.query.date ?? now, now);
    const entries = await listOf(game, date);
    response.set('Cache-Control', 'no-cache').json({ ...documentHeader(BOARD), date, today: now, entries });
  }

  async function post(game: string, request: Request, response: Response) {
    const poster = { game, ...posterOf(request) };
    const nowMs = Date.now();
    const run = await judge({ ...poster, nowMs, body: request.body ?? new Uint8Array() });
    await forgetOldDays(database, today());
    const placing = await enterScore(database, {
      ...poster,
      ...run,
      posted_at: new Date(nowMs).toISOString(),
    });
    if (placing.improved) lists.delete(game + placing.date);
    response.json({ ...documentHeader(PLACING), ...placing });
  }

  async function download(game: string, request: Request, response: Response) {
    const id = String(request.params.id);
    const replay = TOKEN.test(id) && (await storedReplay(database, game, id));
    if (!replay) throw new HttpRefusal(404, say.runGone);
    response.type('json').vary('Accept-Encoding');
    if (request.acceptsEncodings('gzip')) response.set('Content-Encoding', 'gzip').send(replay);
    else response.send(await promisify(gunzip)(replay));
  }

  const router = Router();
  for (const game of games) {
    const [{ id }, route] = [game.rules, `/${routeOf(game)}`];
    router
      .get(route, limitReads, list.bind(null, id))
      .get(`${route}/:id`, limitReads, download.bind(null, id))
      .post(route, ...admitPosts, post.bind(null, id));
  }
  return router;
}
