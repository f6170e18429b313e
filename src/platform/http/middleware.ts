// Limits and refusals for any of the server's routes. A refusal is `{ refusal: "One sentence.", code, values }`.

import express, { type ErrorRequestHandler, type RequestHandler } from 'express';
import { Refusal } from '../../core/refusal.ts';
import * as say from '../../messages/compiled/codes/server.ts';
import type { Coded } from '../../messages/format.ts';
import type { Rate } from '../limits.ts';
import { DatabaseAway } from '../storage/engine.ts';
import { type Allowance, createRateLimit } from './rate-limit.ts';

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
 * Returns the function to call before judging a guess. It refuses an address that has guessed wrong too often,
 * even if this guess is right: the answer would still tell a guesser which they are. A wrong guess takes one.
 */
export function limitGuesses(
  noun: 'codes' | 'keys',
  rate: Rate,
  now?: () => number,
): (address: string) => Allowance {
  const allowanceOf = createRateLimit(rate, now);
  return (address) => {
    const guesses = allowanceOf(address);
    if (guesses.waitMs() === 0) return guesses;
    throw new HttpRefusal(429, say.tooManyWrong[noun]);
  };
}

/** Refuses a body as soon as it is known to be too large: Express alone would first wait for all of it. */
function limitedBody(
  parse: RequestHandler,
  maxBytes: number,
  unread: Coded,
  excess: Coded | string = say.tooLarge({ most: maxBytes }),
): RequestHandler {
  const tooLarge = () => new HttpRefusal(413, excess);
  return async (request, response, next) => {
    if (Number(request.headers['content-length']) > maxBytes) throw tooLarge();
    await new Promise<void>((resolve, reject) => {
      let received = 0;
      request.on('data', function count({ length }: Buffer) {
        received += length;
        if (received <= maxBytes) return;
        request.off('data', count);
        reject(tooLarge());
      });
      void parse(request, response, (error?: unknown) =>
        error ? reject(new HttpRefusal(400, unread)) : resolve(),
      );
    });
    next();
  };
}

export const jsonBody = (maxBytes: number): RequestHandler =>
  limitedBody(express.json({ limit: maxBytes, inflate: false }), maxBytes, say.notJson);

/** The bytes as they came, whatever type they claim. `excess` is the refusal of too many. */
export const rawBody = (maxBytes: number, excess?: Coded | string): RequestHandler =>
  limitedBody(
    express.raw({ limit: maxBytes, inflate: false, type: () => true }),
    maxBytes,
    say.cutOff,
    excess,
  );

/** Undefined for an error that is our own fault. */
export function refusalOf(error: unknown): HttpRefusal | undefined {
  if (error instanceof HttpRefusal) return error;
  if (error instanceof DatabaseAway) return new HttpRefusal(503, say.databaseAway);
  return error instanceof Refusal ? new HttpRefusal(400, error.coded ?? error.message) : undefined;
}

export const answerRefusal: ErrorRequestHandler = (error, _request, response, next) => {
  const refusal = refusalOf(error);
  if (!refusal) return next(error);
  const { status, message, coded } = refusal;
  response.status(status).json({ refusal: message, code: coded?.code, values: coded?.values });
};
