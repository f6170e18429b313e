import { type Request, Router } from 'express';
import { Refusal } from '../../core/refusal.ts';
import * as say from '../../messages/compiled/codes/lesson.ts';
import { HttpRefusal, jsonBody, sendLargeJson } from '../../platform/http/middleware.ts';
import { LIMITS } from '../../platform/limits.ts';
import { codeOrRefuse } from '../../platform/rooms/codes.ts';
import { bytesInSlices } from '../../platform/slices.ts';
import { newToken } from '../../platform/token.ts';
import type { QuestionSet } from '../../questions/question.ts';
import { csvLines } from '../../questions/safe-csv.ts';
import type { Reach } from '../protocol.ts';
import { faultInOptions } from '../rules/apply.ts';
import type { Event } from '../rules/game.ts';
import type { Archive } from './archive.ts';
import type { CallOwner } from './calls.ts';
import { REPORT_SHEETS } from './report-sheets.ts';
import type { HostedGame, Schemas } from './schemas.ts';

interface Hosting {
  readonly game: HostedGame;
  readonly schemas: Schemas;
  readonly archive: Archive;
  readonly ask: CallOwner;
  findSet(id: string): Promise<QuestionSet | undefined>;
  reach(): Reach;
}

export function hostRoutes({ game, schemas, archive, ask, findSet, reach }: Hosting): Router {
  const reportFor = (request: Request) => ask(String(request.params.id), 'report');

  const routes = Router()
    .get('/reach', (_request, response) => {
      response.json(reach());
    })
    .get('/games', async (_request, response) => {
      response.json(await archive.list());
    })
    .post('/games', jsonBody(LIMITS.seatRequestBytes), async (request, response) => {
      const sent = schemas.newGame.safeParse(request.body);
      if (!sent.success)
        throw new Refusal(say.badNewGame({ field: sent.error.issues[0]?.path.join('.') || 'body' }));
      const options = { ...game.rules.options.defaults, ...sent.data.options };
      const fault = faultInOptions(game.rules, options);
      if (fault) throw new Refusal(fault);
      const set = await findSet(sent.data.setId);
      if (!set?.questions.length) throw new HttpRefusal(404, set ? say.emptySet : say.noSuchSet);
      const seed = newToken();
      response.json(await archive.create({ seed, title: set.title, questions: set.questions, options }));
    })
    .post('/games/:code/seat', async (request, response) => {
      const id = await archive.idOf(codeOrRefuse(request.params.code));
      if (!id) throw new HttpRefusal(404, say.noSuchGame);
      response.json(await ask(id, 'seatBoard'));
    })
    .get('/games/:id/report', async (request, response) => {
      await sendLargeJson(response, await reportFor(request));
    })
    .get('/games/:id/feed', async (request, response) => {
      const events: Event[] = [];
      const stored = await archive.replay(request.params.id, (more) =>
        events.push(...more.filter(({ type }) => !game.rules.routineEvents.includes(type))),
      );
      if (!stored) throw new HttpRefusal(404, say.noSuchGame);
      await sendLargeJson(response, { names: stored.lesson.pupils.map(({ name }) => name), events });
    })
    .delete('/games/:id', async ({ params: { id } }, response) => {
      await ask(id, 'delete');
      response.json({});
    });

  for (const [name, sheetOf] of Object.entries(REPORT_SHEETS)) {
    routes.get(`/games/:id/${name}.csv`, async (request, response) => {
      const sheet = await bytesInSlices(csvLines(sheetOf(await reportFor(request), game.pointsHeading)));
      const [summary] = await archive.list(String(request.params.id));
      response
        .attachment(`${game.rules.id}-${summary?.createdAt.slice(0, 10)}-${summary?.code}-${name}.csv`)
        .send(sheet);
    });
  }
  return routes;
}
