// Limits and refusals for any of the server's routes. A refusal is `{ refusal: "One sentence.", code, values }`.

import { finished } from 'node:stream';
import type { ErrorRequestHandler, Request, RequestHandler, Response } from 'express';
import { Refusal } from '../../core/refusal.ts';
import * as say from '../../messages/compiled/codes/server.ts';
import type { Coded } from '../../messages/format.ts';
import { LIMITS, type Rate } from '../limits.ts';
import { bytesInSlices, giveWay, jsonParts } from '../slices.ts';
import { DatabaseAway, diskFault } from '../storage/engine.ts';
import { jsonScreen } from './json-screen.ts';
import { createRateLimit } from './rate-limit.ts';

export class HttpRefusal extends Refusal {
  readonly status: number;

  constructor(status: number, reason: Coded | string) {
    super(reason);
    this.status = status;
  }
}

export function limitByAddress(rate: Rate): RequestHandler {
  const allowanceOf = createRateLimit(rate);
  return (request, response, next) => {
    const allowance = allowanceOf(request.ip ?? '');
    if (allowance.take()) return next();
    response.set('Retry-After', String(Math.ceil(allowance.waitMs() / 1000)));
    next(new HttpRefusal(429, say.tooManyRequests));
  };
}

/**
 * Returns the function that judges a guess: `find` gives undefined for a wrong one. It refuses an address that has guessed
 * wrong too often, even if this guess is right: the answer would still tell a guesser which they are.
 */
export function limitGuesses(noun: 'codes' | 'keys', rate: Rate, now?: () => number) {
  const allowanceOf = createRateLimit(rate, now);
  return async <Found>(
    address: string,
    find: () => Promise<Found | undefined>,
  ): Promise<Found | undefined> => {
    const admit = () => {
      if (allowanceOf(address).waitMs() > 0) throw new HttpRefusal(429, say.tooManyWrong[noun]);
    };
    admit();
    const found = await find();
    // Again, since guesses that were sent together all passed before any was counted.
    admit();
    if (found === undefined) allowanceOf(address).take();
    return found;
  };
}

/** Refuses a body as soon as it is known to be too large: Express alone would first wait for all of it. */
function readBody(
  request: Request,
  maxBytes: number,
  excess: Coded | string,
  screen?: (part: Buffer) => Refusal | undefined,
): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    if (Number(request.headers['content-length']) > maxBytes) throw new HttpRefusal(413, excess);
    const parts: Buffer[] = [];
    let received = 0;
    const stop = finished(request, (error) =>
      error ? reject(new Refusal(say.cutOff)) : resolve(Buffer.concat(parts)),
    );
    request.on('data', function take(part: Buffer) {
      received += part.length;
      parts.push(part);
      const refusal = received > maxBytes ? new HttpRefusal(413, excess) : screen?.(part);
      if (!refusal) return;
      request.off('data', take);
      stop();
      reject(refusal);
    });
  });
}

export const jsonBody =
  (maxBytes: number): RequestHandler =>
  async (request, _response, next) => {
    const bytes = await readBody(request, maxBytes, say.tooLarge({ most: maxBytes }), jsonScreen());
    const isLarge = bytes.length > LIMITS.seatRequestBytes;
    // Another site's form cannot claim this type.
    if (request.is('json')) {
      try {
        const text = new TextDecoder().decode(bytes);
        if (isLarge) await giveWay();
        request.body = JSON.parse(text || '{}');
        if (isLarge) await giveWay();
      } catch {
        throw new Refusal(say.notJson);
      }
    }
    next();
  };

/** The bytes as they came, whatever type they claim. `excess` is the refusal of too many. */
export const rawBody =
  (maxBytes: number, excess: Coded | string = say.tooLarge({ most: maxBytes })): RequestHandler =>
  async (request, _response, next) => {
    request.body = await readBody(request, maxBytes, excess);
    next();
  };

/** As `response.json`, for an answer that may be megabytes long. */
export async function sendLargeJson(response: Response, value: object): Promise<void> {
  response.type('json').send(await bytesInSlices(jsonParts(value)));
}

/** What to answer for any error. Those that the host must mend go to `onFault` too. */
export function refusalOf(error: unknown, onFault: (error: unknown) => void): HttpRefusal {
  if (error instanceof HttpRefusal) return error;
  if (error instanceof DatabaseAway) return new HttpRefusal(503, say.databaseAway);
  if (error instanceof Refusal) return new HttpRefusal(400, error.coded ?? error.message);
  onFault(error);
  const disk = diskFault(error);
  return disk ? new HttpRefusal(507, disk) : new HttpRefusal(500, say.fault);
}

export const refusalBody = (reason: Coded | string) =>
  typeof reason === 'string'
    ? { refusal: reason }
    : { refusal: reason.text, code: reason.code, values: reason.values };

/** Express's own would print a stack trace. */
export const answerErrors =
  (onFault: (what: string, error: unknown) => void): ErrorRequestHandler =>
  (error, request, response, _next) => {
    // Such as for an address that cannot be decoded.
    const isFromExpress = error.status && !(error instanceof Refusal);
    if (isFromExpress)
      return void (response.headersSent ? response.destroy() : response.sendStatus(error.status));
    const { status, coded, message } = refusalOf(error, () =>
      onFault(`A request for ${request.path}`, error),
    );
    if (response.headersSent) response.destroy();
    else response.status(status).json(refusalBody(coded ?? message));
  };
