import { sep } from 'node:path';
import compression from 'compression';
import express, { type ErrorRequestHandler, type Express } from 'express';

const SECURITY_HEADERS = {
  'Content-Security-Policy':
    "default-src 'self'; base-uri 'none'; form-action 'none'; object-src 'none'; frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
};

/** Express's own would print a stack trace. */
const answerError: ErrorRequestHandler = (error: { status?: number }, _request, response, _next) => {
  response.sendStatus(error.status ?? 500);
};

/** The static arcade in `webRoot`, and `/healthz`. */
export function createSite(webRoot: string): Express {
  return express()
    .disable('x-powered-by')
    .use((_request, response, next) => {
      response.set(SECURITY_HEADERS);
      next();
    })
    .get('/healthz', (_request, response) => {
      response.set('Cache-Control', 'no-store').json({ status: 'ok' });
    })
    .use(compression())
    .use(
      express.static(webRoot, {
        // Assets are named by their content, so they never change.
        setHeaders: (response, path) =>
          response.setHeader(
            'Cache-Control',
            path.startsWith(`${webRoot}${sep}assets${sep}`) ? 'max-age=31536000, immutable' : 'no-cache',
          ),
      }),
    )
    .use(answerError);
}
