import { type Request, Router } from 'express';
import { Refusal } from '../../core/refusal.ts';
import type { Event } from '../../games/summit/rules/events.ts';
import { DEFAULT_OPTIONS, faultInOptions } from '../../games/summit/rules/options.ts';
import { HttpRefusal, jsonBody, sendLargeJson } from '../../platform/http/middleware.ts';
import { LIMITS } from '../../platform/limits.ts';
import { codeOrRefuse } from '../../platform/rooms/codes.ts';
import { bytesInSlices } from '../../platform/slices.ts';
import { newToken } from '../../platform/token.ts';
import type { QuestionSet } from '../../questions/question.ts';
import { csvLines } from '../../questions/safe-csv.ts';
import type { Reach } from '../protocol.ts';
import type { Archive } from './archive.ts';
import type { Reception } from './calls.ts';
import { NO_SUCH_GAME } from './open-lessons.ts';
import { REPORT_SHEETS } from './report-sheets.ts';
import { NEW_GAME } from './schemas.ts';

interface Hosting {
  readonly archive: Archive;
  readonly ask: Reception;
  findSet(id: string): Promise<QuestionSet | undefined>;
  reach(): Reach;
}

export function hostRoutes({ archive, ask, findSet, reach }: Hosting): Router {
  const reportFor = (request: Request) => ask(String(request.params.id), 'report');

  const routes = Router()
    .get('/reach', (_request, response) => {
      response.json(reach());
    })
    .get('/games', async (_request, response) => {
      response.json(await archive.list());
    })
    .post('/games', jsonBody(LIMITS.seatRequestBytes), async (request, response) => {
      const order = NEW_GAME.safeParse(request.body);
      if (!order.success)
        throw new Refusal(`A new game has a wrong "${order.error.issues[0]?.path.join('.') || 'body'}".`);
      const options = { ...DEFAULT_OPTIONS, ...order.data.options };
      const fault = faultInOptions(options);
      if (fault) throw new Refusal(fault);
      const set = await findSet(order.data.setId);
      if (!set?.questions.length)
        throw new HttpRefusal(404, set ? 'That set has no questions yet.' : 'There is no such question set.');
      const seed = newToken();
      response.json(await archive.create({ seed, title: set.title, questions: set.questions, options }));
    })
    .post('/games/:code/seat', async (request, response) => {
      const id = await archive.idOf(codeOrRefuse(request.params.code));
      if (!id) throw new HttpRefusal(404, NO_SUCH_GAME);
      response.json(await ask(id, 'seatBoard'));
    })
    .get('/games/:id/report', async (request, response) => {
      await sendLargeJson(response, await reportFor(request));
    })
    .get('/games/:id/feed', async (request, response) => {
      const events: Event[] = [];
      const stored = await archive.replay(request.params.id, (more) =>
        events.push(...more.filter(({ type }) => type !== 'climbed')),
      );
      if (!stored) throw new HttpRefusal(404, NO_SUCH_GAME);
      await sendLargeJson(response, { names: stored.game.pupils.map(({ name }) => name), events });
    })
    .delete('/games/:id', async ({ params: { id } }, response) => {
      await ask(id, 'delete');
      response.json({});
    });

  for (const [name, sheetOf] of Object.entries(REPORT_SHEETS)) {
    routes.get(`/games/:id/${name}.csv`, async (request, response) => {
      const sheet = await bytesInSlices(csvLines(sheetOf(await reportFor(request))));
      const [game] = await archive.list(String(request.params.id));
      response.attachment(`summit-${game?.createdAt.slice(0, 10)}-${game?.code}-${name}.csv`).send(sheet);
    });
  }
  return routes;
}
