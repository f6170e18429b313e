// Who may host. Coming from loopback proves nothing, since a proxy does too.
import { createHash, timingSafeEqual } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { type Request, Router } from 'express';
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

/** `POST session` trades the key for a cookie. All else passes only with that cookie, or the key as a bearer token. */
export function hostGate(key: string, isHttps: boolean): Router {
  const pass = digest(`cookie\n${key}`).toString('base64url');
  const wrongKeys = limitGuesses('keys', LIMITS.wrongKeysByAddress);

  function requireKey(request: Request, offered: string): void {
    const guesses = wrongKeys(request.ip ?? '');
    if (isSame(offered.trim(), key)) return;
    guesses.take();
    throw new HttpRefusal(401, say.wrongKey);
  }

  function hasCookie({ headers, method }: Request): boolean {
    // Another site on this host would be sent the cookie too.
    const isOurs = method === 'GET' || (headers['sec-fetch-site'] ?? 'same-origin') === 'same-origin';
    return (
      isOurs && (headers.cookie ?? '').split(';').some((cookie) => isSame(cookie.trim(), `${COOKIE}=${pass}`))
    );
  }

  return Router()
    .post('/session', jsonBody(LIMITS.seatRequestBytes), (request, response) => {
      const offered: unknown = request.body?.key;
      requireKey(request, typeof offered === 'string' ? offered : '');
      // With no path, the browser keeps it to this folder, under whatever sub-path it sees.
      const lifetime = `Max-Age=${COOKIE_MS / 1000}`;
      response.set(
        'Set-Cookie',
        `${COOKIE}=${pass}; ${lifetime}; HttpOnly; SameSite=Strict${isHttps ? '; Secure' : ''}`,
      );
      response.json({});
    })
    .use((request, response, next) => {
      const bearer = request.headers.authorization?.match(/^Bearer (.*)/)?.[1];
      if (bearer !== undefined) requireKey(request, bearer);
      else if (!hasCookie(request)) throw new HttpRefusal(401, say.needsKey);
      response.set('Cache-Control', 'no-store');
      next();
    })
    .get('/session', (_request, response) => {
      response.json({});
    });
}
