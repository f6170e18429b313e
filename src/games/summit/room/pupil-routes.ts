import { type Request, Router } from 'express';
import { Refusal } from '../../../core/refusal.ts';
import { codeOrRefuse } from '../../../platform/rooms/codes.ts';
import { HttpRefusal, jsonBody, limitByAddress, limitGuesses } from '../../../platform/rooms/http.ts';
import { LIMITS } from '../../../platform/rooms/limits.ts';
import type { GameNotice } from '../protocol.ts';
import type { Archive } from './archive.ts';
import type { Reception } from './reception.ts';
import { PUPIL_ENTRY } from './schemas.ts';

export function pupilRoutes(archive: Archive, ask: Reception): Router {
  const wrongCodes = limitGuesses('codes', LIMITS.wrongCodesByAddress);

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
    return { code, id: await guessed(request, `No game has the code ${code}.`, () => archive.idOf(code)) };
  }

  return Router()
    .get('/games/:code', limitByAddress(LIMITS.seatRequestsByAddress), async (request, response) => {
      const { id, code } = await gameOf(request);
      response
        .set('Cache-Control', 'no-store')
        .json({ code, ...(await ask(id, 'notice')) } satisfies GameNotice);
    })
    .post(
      '/games/:code/seat',
      limitByAddress(LIMITS.seatRequestsByAddress),
      jsonBody(LIMITS.seatRequestBytes),
      async (request, response) => {
        const entry = PUPIL_ENTRY.safeParse(request.body).data;
        if (!entry) throw new Refusal('That is not a request for a seat.');
        const { id } = await gameOf(request);
        const miss = 'That code is wrong, used or too old: ask your teacher for another.';
        response.json(await guessed(request, miss, () => ask(id, 'seatPupil', entry)));
      },
    );
}
