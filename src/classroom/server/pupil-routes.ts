import { type Request, type RequestHandler, Router } from 'express';
import * as z from 'zod/mini';
import { Refusal } from '../../core/refusal.ts';
import * as say from '../../messages/compiled/codes/lesson.ts';
import type { Coded } from '../../messages/format.ts';
import { HttpRefusal, jsonBody, limitByAddress, limitGuesses } from '../../platform/http/middleware.ts';
import { LIMITS } from '../../platform/limits.ts';
import type { Clock } from '../../platform/rooms/clock.ts';
import { codeOrRefuse, PUPIL_CODE_LENGTH } from '../../platform/rooms/codes.ts';
import type { Desk, GameNotice, GameSummary, PupilEntry } from '../protocol.ts';
import type { Hosting } from './hosting.ts';
import { bodyAs, PUPIL_ENTRY } from './schemas.ts';

/** The newest. With the longest titles, they still fit the answer that a phone will take. */
const MOST_ON_DESK = 16;

export function pupilRoutes({ archive, classes, history, ask }: Hosting, clock: Clock): Router {
  const wrongPupilCodes = limitGuesses('codes', LIMITS.wrongPupilCodesByAddress, clock.now);
  const wrongCodes = limitGuesses('codes', LIMITS.wrongCodesByAddress, clock.now);

  async function guessed<Found>(
    request: Request,
    miss: Coded,
    find: () => Promise<Found | undefined>,
    judge = wrongCodes,
  ): Promise<Found> {
    const found = await judge(request.ip ?? '', find);
    if (found !== undefined) return found;
    throw new HttpRefusal(404, miss);
  }

  function gameOf(request: Request): Promise<GameSummary> {
    const code = codeOrRefuse(String(request.params.code));
    return guessed(request, say.join.noSuchCode({ code }), async () => (await archive.list({ code }))[0]);
  }

  function memberWith(request: Request, typed: string) {
    const find = () => classes.withCode(codeOrRefuse(typed, PUPIL_CODE_LENGTH));
    return guessed(request, say.join.badPupilCode, find, wrongPupilCodes);
  }

  async function seating(request: Request, entry: PupilEntry, { classId }: GameSummary) {
    if (!('pupilCode' in entry)) return entry;
    const { pupilCode, ...rest } = entry;
    const member = await memberWith(request, pupilCode);
    if (member.classId === classId) return { ...rest, member };
    throw new Refusal(say.join.otherClass);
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
        await wrongCodes(request.ip ?? '', async () => undefined);
      throw error;
    }
  };

  return Router()
    .get('/games/:code', limitByAddress(LIMITS.seatRequestsByAddress), async (request, response) => {
      const { id, code, classId } = await gameOf(request);
      response
        .set('Cache-Control', 'no-store')
        .json({ code, hasClass: classId !== null, ...(await ask(id, 'notice')) } satisfies GameNotice);
    })
    .post(
      '/desk',
      limitByAddress(LIMITS.seatRequestsByAddress),
      jsonBody(LIMITS.seatRequestBytes),
      async (request, response) => {
        const { id, name, classId } = await memberWith(
          request,
          bodyAs(z.object({ pupilCode: z.string() }), request.body).pupilCode,
        );
        const games = (await history.ofClass(classId, true))
          .slice(0, MOST_ON_DESK)
          .map(({ code, title, pace, dueAt, marks }) => ({
            code,
            title,
            pace,
            dueAt,
            isDone: marks.done.includes(id),
          }));
        response.json({ name, games } satisfies Desk);
      },
    )
    .post(
      '/games/:code/seat',
      jsonBody(LIMITS.seatRequestBytes),
      seatReturner,
      limitByAddress(LIMITS.seatRequestsByAddress),
      async (request, response) => {
        const entry = PUPIL_ENTRY.safeParse(request.body).data;
        if (!entry) throw new Refusal(say.join.malformed);
        const game = await gameOf(request);
        const asked = await seating(request, entry, game);
        response.json(await guessed(request, say.join.badHandBack, () => ask(game.id, 'seatPupil', asked)));
      },
    );
}
