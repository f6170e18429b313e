import { type Request, type RequestHandler, Router } from 'express';
import { Refusal } from '../../core/refusal.ts';
import { HttpRefusal, jsonBody, limitByAddress, limitGuesses } from '../../platform/http/middleware.ts';
import { LIMITS } from '../../platform/limits.ts';
import type { Clock } from '../../platform/rooms/clock.ts';
import { codeOrRefuse } from '../../platform/rooms/codes.ts';
import type { GameNotice } from '../protocol.ts';
import type { Archive } from './archive.ts';
import type { Reception } from './calls.ts';
import { PUPIL_ENTRY } from './schemas.ts';

const noGameWith = (code: string) => `No game has the code ${code}.`;

export function pupilRoutes(archive: Archive, ask: Reception, clock: Clock): Router {
  const wrongCodes = limitGuesses('codes', LIMITS.wrongCodesByAddress, clock.now);

  async function guessed<Found>(
    request: Request,
    miss: string,
    find: () => Promise<Found | undefined>,
  ): Promise<Found> {
    const guesses = wrongCodes(request.ip ?? '');
    const found = await find();
    if (found !== undefined) return found;
    guesses.take();
    throw new HttpRefusal(404, miss);
  }

  async function gameOf(request: Request): Promise<{ id: string; code: string }> {
    const code = codeOrRefuse(String(request.params.code));
    return { code, id: await guessed(request, noGameWith(code), () => archive.idOf(code)) };
  }

  /**
   * A good token passes the limits of its address, or one pupil could keep a whole school out. A bad one
   * counts as a wrong code, so that past the limit it tells nothing of which games there are.
   */
  const seatReturner: RequestHandler = async (request, response, next) => {
    const entry = PUPIL_ENTRY.safeParse(request.body).data;
    if (!entry || !('token' in entry)) return next();
    const code = codeOrRefuse(String(request.params.code));
    try {
      const id = await archive.idOf(code);
      if (!id) throw new HttpRefusal(404, noGameWith(code));
      response.json(await ask(id, 'seatPupil', entry));
    } catch (error) {
      if (error instanceof HttpRefusal && [403, 404].includes(error.status))
        wrongCodes(request.ip ?? '').take();
      throw error;
    }
  };

  return Router()
    .get('/games/:code', limitByAddress(LIMITS.seatRequestsByAddress), async (request, response) => {
      const { id, code } = await gameOf(request);
      response
        .set('Cache-Control', 'no-store')
        .json({ code, ...(await ask(id, 'notice')) } satisfies GameNotice);
    })
    .post(
      '/games/:code/seat',
      jsonBody(LIMITS.seatRequestBytes),
      seatReturner,
      limitByAddress(LIMITS.seatRequestsByAddress),
      async (request, response) => {
        const entry = PUPIL_ENTRY.safeParse(request.body).data;
        if (!entry) throw new Refusal('That is not a request for a seat.');
        const { id } = await gameOf(request);
        const miss = 'That code is wrong, used or too old: ask your teacher for another.';
        response.json(await guessed(request, miss, () => ask(id, 'seatPupil', entry)));
      },
    );
}
