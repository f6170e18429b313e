import { join, sep } from 'node:path';
import compression from 'compression';
import express, { type Express, type RequestHandler, Router } from 'express';
import * as say from '../../messages/compiled/codes/server.ts';
import { answerErrors, HttpRefusal } from './middleware.ts';

export interface SiteOptions {
  readonly webRoot: string;
  /** Where players reach it, when that is through a proxy. It ends in a slash. */
  readonly publicUrl?: URL | undefined;
  /** Whether the last address in `X-Forwarded-For` is the player's. */
  readonly trustProxy?: boolean | undefined;
  /** The one folder of the site that is served. The bare address then leads to it. */
  readonly only?: string | undefined;
  readonly onFault: (what: string, error: unknown) => void;
}

const POLICY =
  "default-src 'self'; base-uri 'none'; form-action 'none'; object-src 'none'; frame-ancestors 'none'";

/** Older Safari does not count a page's own WebSocket as 'self', so it is named. */
function ownSockets(publicUrl: URL | undefined, host = ''): string[] {
  const origins = [publicUrl?.origin ?? '', `http://${host}`];
  return [...new Set(origins)]
    .filter((origin) => /^https?:\/\/[a-z\d.-]+(:\d+)?$/i.test(origin))
    .map((origin) => origin.replace('http', 'ws'));
}

const securityHeaders =
  (publicUrl: URL | undefined): RequestHandler =>
  (request, response, next) => {
    const sockets = ownSockets(publicUrl, request.headers.host);
    response.set({
      'Content-Security-Policy': [`${POLICY}; connect-src 'self'`, ...sockets].join(' '),
      'X-Content-Type-Options': 'nosniff',
      'Referrer-Policy': 'no-referrer',
    });
    next();
  };

const staticFiles = (webRoot: string): RequestHandler =>
  express.static(webRoot, {
    // Assets are named by their content, so they never change.
    setHeaders: (response, path) =>
      response.setHeader(
        'Cache-Control',
        path.startsWith(`${webRoot}${sep}assets${sep}`) ? 'max-age=31536000, immutable' : 'no-cache',
      ),
  });

const pages = ({ webRoot, only }: SiteOptions): RequestHandler =>
  only
    ? Router()
        .get('/', (_request, response) => response.redirect(`${only}/`))
        .use(`/${only}`, staticFiles(join(webRoot, only)))
    : staticFiles(webRoot);

/** PostgreSQL can neither store nor look up text that holds a NUL. */
const refuseNul: RequestHandler = ({ url }, _response, next) =>
  next(url.includes('%00') ? new HttpRefusal(404, say.nothingThere) : undefined);

/** `/healthz`, the given routes and the static arcade. */
export function createSite(
  options: SiteOptions,
  routes: readonly Router[],
  isDraining: () => boolean,
): Express {
  const arcade = Router()
    .get('/healthz', (_request, response) => {
      response.set('Cache-Control', 'no-store');
      if (isDraining()) response.status(503).json({ status: 'draining' });
      else response.json({ status: 'ok' });
    })
    .use(refuseNul, compression(), ...routes, pages(options));
  const site = express()
    .disable('x-powered-by')
    .set('trust proxy', options.trustProxy ? 1 : false)
    .use(securityHeaders(options.publicUrl));
  // Some proxies pass the sub-path on and some strip it, so both are served.
  const subPath = options.publicUrl?.pathname.slice(0, -1);
  if (subPath) site.use(subPath, arcade);
  return site.use(arcade, answerErrors(options.onFault));
}
