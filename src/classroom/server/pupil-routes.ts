import { type Request, type RequestHandler, Router } from 'express';
import { Refusal } from '../../core/refusal.ts';
import * as say from '../../messages/compiled/codes/lesson.ts';
import type { Coded } from '../../messages/format.ts';
import { HttpRefusal, jsonBody, limitByAddress, limitGuesses } from '../../platform/http/middleware.ts';
import { LIMITS } from '../../platform/limits.ts';
import type { Clock } from '../../platform/rooms/clock.ts';
import { codeOrRefuse } from '../../platform/rooms/codes.ts';
import type { GameNotice } from '../protocol.ts';
import type { Archive } from './archive.ts';
import type { CallOwner } from './calls.ts';
import { PUPIL_ENTRY } from './schemas.ts';

export function pupilRoutes(archive: Archive, ask: CallOwner, clock: Clock): Router {
  const wrongCodes = limitGuesses('codes', LIMITS.wrongCodesByAddress, clock.now);

  async function guessed<Found>(
    request: Request,
    miss: Coded,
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
    return { code, id: await guessed(request, say.join.noSuchCode({ code }), () => archive.idOf(code)) };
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
      if (!id) throw new HttpRefusal(404, say.join.noSuchCode({ code }));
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
        if (!entry) throw new Refusal(say.join.malformed);
        const { id } = await gameOf(request);
        response.json(await guessed(request, say.join.badHandBack, () => ask(id, 'seatPupil', entry)));
      },
    );
}
