import { type Request, type Response, Router } from 'express';
import * as z from 'zod/mini';
import { listOf } from '../../core/document.ts';
import { Refusal } from '../../core/refusal.ts';
import * as say from '../../messages/compiled/codes/classes.ts';
import { holderOf } from '../../platform/http/host-key.ts';
import { HttpRefusal, jsonBody, rawBody, sendLargeJson } from '../../platform/http/middleware.ts';
import { LIMITS } from '../../platform/limits.ts';
import { rowsApart } from '../../questions/import/apart.ts';
import type { ClassHistory, ClassList, Member } from '../protocol.ts';
import { classListIn, type Listed } from '../rules/class-list.ts';
import { TIME_FACTORS } from '../rules/options.ts';
import type { Hosting } from './hosting.ts';
import { bodyAs, listedName, nameIn } from './schemas.ts';

const TEXT = z.string();
const PUPILS = listOf(z.object({ name: TEXT, schoolId: z.optional(TEXT) }), LIMITS.classSize);
const CHANGE = z.partial(
  z.object({ name: TEXT, schoolId: TEXT, timeFactor: z.literal([...TIME_FACTORS]), hasNewCode: z.boolean() }),
);

const schoolIdIn = (text: string) => text.trim() && listedName(text);

const pupilsIn = (body: unknown): Listed[] =>
  bodyAs(z.object({ pupils: PUPILS }), body).pupils.map(({ name, schoolId = '' }) => ({
    name: listedName(name),
    schoolId: schoolIdIn(schoolId),
  }));

async function readList({ query, body }: Request): Promise<Listed[]> {
  const [name, encoding] = [String(query.name ?? 'The list'), query.encoding && String(query.encoding)];
  const rows = await rowsApart({ name, bytes: body, encoding });
  if (rows.length > 2 * LIMITS.classSize) throw new Refusal(say.tooMany({ most: LIMITS.classSize }));
  const pupils = classListIn(rows);
  if (pupils.length === 0) throw new Refusal(say.noNames({ name }));
  return pupils;
}

export function classRoutes({ archive, classes, history, ask, libraryOf }: Hosting): Router {
  const classOf = ({ params }: Request, response: Response) =>
    classes.get(holderOf(response), String(params.id));
  const listBody = jsonBody(LIMITS.classListBytes);

  async function memberOf(request: Request, response: Response): Promise<[ClassList, Member]> {
    const list = await classOf(request, response);
    const member = list.members.find(({ id }) => id === request.params.member);
    if (!member) throw new HttpRefusal(404, say.noSuchPupil);
    return [list, member];
  }

  /** Their rows go last, so that an erasure that is cut short can be asked for again. */
  async function erase(classId: string, members: readonly Member[]): Promise<void> {
    await classes.shutOut(members);
    const ids = members.map(({ id }) => id);
    for (const { id, marks } of await history.ofClass(classId))
      if (ids.some((member) => member in marks.members)) await ask(id, 'erase', { members: ids });
  }

  return Router()
    .get('/classes', async (_request, response) => {
      response.json(await classes.list(holderOf(response)));
    })
    .post('/classes/read', rawBody(LIMITS.classListBytes), async (request, response) => {
      response.json({ pupils: await readList(request) });
    })
    .post('/classes', listBody, async ({ body }, response) => {
      const teacher = holderOf(response);
      response.json(await classes.get(teacher, await classes.create(teacher, nameIn(body), pupilsIn(body))));
    })
    .get('/classes/:id', async (request, response) => {
      response.json(await classOf(request, response));
    })
    .put('/classes/:id', listBody, async (request, response) => {
      await classes.rename((await classOf(request, response)).id, nameIn(request.body));
      response.json({});
    })
    .get('/classes/:id/history', async (request, response) => {
      const list = await classOf(request, response);
      const games = (await history.ofClass(list.id)).map(({ marks, ...game }) => ({
        ...game,
        members: marks.members,
      }));
      await sendLargeJson(response, { ...list, games } satisfies ClassHistory);
    })
    .post('/classes/:id/reteach', async (request, response) => {
      const { id, name } = await classOf(request, response);
      const set = await history.missedIn(await history.ofClass(id), request.query.title ?? name);
      response.json(await libraryOf(holderOf(response)).add(set));
    })
    .delete('/classes/:id', async (request, response) => {
      const { id, members } = await classOf(request, response);
      await erase(id, members);
      for (const game of await archive.list({ classId: id }))
        if (game.pupils === 0) await ask(game.id, 'delete');
      await classes.remove(id);
      response.json({});
    })
    .post('/classes/:id/pupils', listBody, async (request, response) => {
      await classes.add((await classOf(request, response)).id, pupilsIn(request.body));
      response.json(await classOf(request, response));
    })
    .put('/classes/:id/pupils/:member', listBody, async (request, response) => {
      const [list, member] = await memberOf(request, response);
      const { name, schoolId, timeFactor, hasNewCode } = bodyAs(CHANGE, request.body);
      await classes.change(member, {
        name: name === undefined ? name : listedName(name),
        schoolId: schoolId && schoolIdIn(schoolId),
        timeFactor,
        hasNewCode,
      });
      // A seat outlasts its game, for the review, so a new code must take back every one.
      for (const { id, isEnded, marks } of await history.ofClass(list.id))
        if (marks.members[member.id] && (hasNewCode || (timeFactor !== undefined && !isEnded)))
          await ask(id, 'updateMember', { member: member.id, timeFactor, hasNewCode });
      response.json({});
    })
    .delete('/classes/:id/pupils/:member', async (request, response) => {
      const [list, member] = await memberOf(request, response);
      await erase(list.id, [member]);
      await classes.remove(list.id, member.id);
      response.json({});
    });
}
