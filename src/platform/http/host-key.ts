// Who may host. Coming from loopback proves nothing, since a proxy does too.
import { createHash, timingSafeEqual } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { type Request, type Response, Router } from 'express';
import { Refusal } from '../../core/refusal.ts';
import * as say from '../../messages/compiled/codes/server.ts';
import { LIMITS } from '../limits.ts';
import { type Database, newSecret, sharedSecret } from '../storage/database.ts';
import { prepareToWrite, writeText } from '../storage/files.ts';
import { inHome } from '../storage/home.ts';
import { HttpRefusal, jsonBody, limitGuesses } from './middleware.ts';

const SHORTEST_KEY = 8;
const COOKIE = 'gauntlet_host';
const COOKIE_MS = 30 * 24 * 60 * 60_000;

function keyInFile(path: string): string {
  if (!existsSync(path)) {
    prepareToWrite(path);
    writeText(path, `${newSecret()}\n`, 0o600);
  }
  return readFileSync(path, 'utf8');
}

/** From `GAUNTLET_HOST_KEY`. Or else the first start makes it: in a `shared` database, or in the data folder. */
export async function loadHostKey(shared?: Database): Promise<string> {
  const path = inHome('host.key');
  const given = process.env.GAUNTLET_HOST_KEY;
  const key = (given || (shared ? await sharedSecret(shared, 'host key') : keyInFile(path))).trim();
  if (key.length >= SHORTEST_KEY) return key;
  throw new Refusal(
    `The host key in ${given ? 'GAUNTLET_HOST_KEY' : path} must have at least ${SHORTEST_KEY} characters.`,
  );
}

const digest = (text: string) => createHash('sha256').update(text).digest();
const isSame = (left: string, right: string) => timingSafeEqual(digest(left), digest(right));

/** The id of whoever was given this key by the host. It throws a refusal for one that has been withdrawn. */
export type FindGuest = (key: string) => Promise<string | undefined>;

/** Who has passed the gate: empty for the holder of the host key. */
export const holderOf = (response: Response): string => response.locals.holder ?? '';

/** `POST session` trades a key for a cookie. All else passes only with that cookie, or the key as a bearer token. */
export function hostGate(key: string, isHttps: boolean, findGuest?: FindGuest): Router {
  const pass = digest(`cookie\n${key}`).toString('base64url');
  const wrongKeys = limitGuesses('keys', LIMITS.wrongKeysByAddress);

  async function requireKey(request: Request, offered: string): Promise<string> {
    const holder = await wrongKeys(request.ip ?? '', async () =>
      isSame(offered, key) ? '' : findGuest?.(offered),
    );
    if (holder !== undefined) return holder;
    throw new HttpRefusal(401, say.wrongKey);
  }

  async function requireCookie({ headers, method }: Request): Promise<string> {
    // Another site on this host would be sent the cookie too.
    const isOurs = method === 'GET' || (headers['sec-fetch-site'] ?? 'same-origin') === 'same-origin';
    const sent = isOurs
      ? new RegExp(`(?:^|; *)${COOKIE}=([\\w-]+)`).exec(headers.cookie ?? '')?.[1]
      : undefined;
    const holder = sent && (isSame(sent, pass) ? '' : await findGuest?.(sent));
    if (holder === undefined) throw new HttpRefusal(401, say.needsKey);
    return holder;
  }

  return Router()
    .post('/session', jsonBody(LIMITS.seatRequestBytes), async (request, response) => {
      const offered = typeof request.body?.key === 'string' ? request.body.key.trim() : '';
      // A guest's key is long and random, and must be looked up afresh in case it is withdrawn.
      const value = (await requireKey(request, offered)) ? offered : pass;
      // With no path, the browser keeps it to this folder, under whatever sub-path it sees.
      const lifetime = `Max-Age=${COOKIE_MS / 1000}`;
      response.set(
        'Set-Cookie',
        `${COOKIE}=${value}; ${lifetime}; HttpOnly; SameSite=Strict${isHttps ? '; Secure' : ''}`,
      );
      response.json({});
    })
    .use(async (request, response, next) => {
      const bearer = request.headers.authorization?.match(/^Bearer (.*)/)?.[1];
      response.locals.holder = await (bearer === undefined
        ? requireCookie(request)
        : requireKey(request, bearer.trim()));
      response.set('Cache-Control', 'no-store');
      next();
    })
    .get('/session', (_request, response) => {
      response.json(holderOf(response) ? { isGuest: true } : {});
    });
}
