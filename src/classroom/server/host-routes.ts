import { type Request, type Response, Router } from 'express';
import * as z from 'zod/mini';
import { wholeIn } from '../../core/document.ts';
import { Refusal } from '../../core/refusal.ts';
import * as classWords from '../../messages/compiled/codes/classes.ts';
import * as say from '../../messages/compiled/codes/lesson.ts';
import { holderOf } from '../../platform/http/host-key.ts';
import { HttpRefusal, jsonBody, sendLargeJson } from '../../platform/http/middleware.ts';
import { LIMITS } from '../../platform/limits.ts';
import { codeOrRefuse } from '../../platform/rooms/codes.ts';
import { bytesInSlices } from '../../platform/slices.ts';
import { csvLines } from '../../questions/safe-csv.ts';
import type { GameSummary, NewGame } from '../protocol.ts';
import { marksOf } from '../rules/marks.ts';
import { dueTimeOf } from './due-time.ts';
import type { Hosting } from './hosting.ts';
import { createGame } from './new-game.ts';
import { REPORT_SHEETS } from './report-sheets.ts';
import { bodyAs, LOCAL_TIME } from './schemas.ts';

export function hostRoutes(hosting: Hosting): Router {
  const { game, schemas, archive, classes, history, ask, libraryOf, reach } = hosting;
  const smallBody = jsonBody(LIMITS.seatRequestBytes);

  /** Another teacher's game is refused as one that does not exist. */
  async function own(response: Response, filter: { id: string } | { code: string }): Promise<GameSummary> {
    const [summary] = await archive.list({ ...filter, teacher: holderOf(response) });
    if (!summary) throw new HttpRefusal(404, say.noSuchGame);
    return summary;
  }
  const gameOf = ({ params }: Request, response: Response) => own(response, { id: String(params.id) });
  const pupilOf = ({ params }: Request) =>
    bodyAs(z.object({ pupil: wholeIn(0) }), { pupil: Number(params.pupil) }).pupil;

  const routes = Router()
    .get('/reach', (_request, response) => {
      response.json(reach());
    })
    .get('/games', async (_request, response) => {
      response.json(await archive.list({ teacher: holderOf(response) }));
    })
    .post('/games', smallBody, async (request, response) => {
      const sent = bodyAs(schemas.newGame, request.body, say.badNewGame) as NewGame;
      response.json(await createGame(hosting, holderOf(response), sent));
    })
    .post('/games/:code/seat', async (request, response) => {
      const { id } = await own(response, { code: codeOrRefuse(request.params.code) });
      response.json(await ask(id, 'seatBoard'));
    })
    .get('/games/:id', async (request, response) => {
      response.json(await gameOf(request, response));
    })
    .get('/games/:id/report', async (request, response) => {
      await sendLargeJson(response, await ask((await gameOf(request, response)).id, 'report'));
    })
    .get('/games/:id/feed', async (request, response) => {
      const stored = await archive.replayWithFeed((await gameOf(request, response)).id);
      if (!stored) throw new HttpRefusal(404, say.noSuchGame);
      await sendLargeJson(response, {
        names: stored.lesson.pupils.map(({ name }) => name),
        events: stored.events,
      });
    })
    .post('/games/:id/reteach', async (request, response) => {
      const { id, title } = await gameOf(request, response);
      const stored = await archive.replay(id);
      const set = await history.missedIn(
        stored ? [{ id, marks: marksOf(stored.lesson) }] : [],
        request.query.title ?? title,
      );
      response.json(await libraryOf(holderOf(response)).add(set));
    })
    .put('/games/:id/due', smallBody, async (request, response) => {
      const { id } = await gameOf(request, response);
      await ask(id, 'store', [{ type: 'due', dueAt: dueTimeOf(bodyAs(LOCAL_TIME, request.body)) }]);
      response.json(await gameOf(request, response));
    })
    .put('/games/:id/pupils/:pupil/member', smallBody, async (request, response) => {
      const summary = await gameOf(request, response);
      const { classId, member } = bodyAs(z.object({ classId: z.uuid(), member: z.string() }), request.body);
      const { members } = await classes.get(holderOf(response), classId);
      if ((summary.classId ?? classId) !== classId || !members.some(({ id }) => id === member))
        throw new Refusal(classWords.noSuchPupil);
      // The class comes first, so that erasing the pupil always finds the game.
      await archive.setClass(summary.id, classId);
      await ask(summary.id, 'store', [{ type: 'tie', pupil: pupilOf(request), member }]);
      response.json({});
    })
    .delete('/games/:id/pupils/:pupil', async (request, response) => {
      await ask((await gameOf(request, response)).id, 'erase', { pupil: pupilOf(request) });
      response.json({});
    })
    .delete('/games/:id', async ({ params: { id } }, response) => {
      // Deleting what is already gone succeeds, and tells nothing of other teachers' games.
      if ((await archive.list({ id, teacher: holderOf(response) })).length > 0) await ask(id, 'delete');
      response.json({});
    });

  for (const [name, sheetOf] of Object.entries(REPORT_SHEETS)) {
    routes.get(`/games/:id/${name}.csv`, async (request, response) => {
      const { id, code, createdAt, classId } = await gameOf(request, response);
      const members = classId ? (await classes.get(holderOf(response), classId)).members : [];
      const sheet = await bytesInSlices(
        csvLines(sheetOf(await ask(id, 'report'), game.pointsHeading, members)),
      );
      response.attachment(`${game.rules.id}-${createdAt.slice(0, 10)}-${code}-${name}.csv`).send(sheet);
    });
  }
  return routes;
}
