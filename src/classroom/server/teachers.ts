// The colleagues whom the holder of the host key has invited. Only a digest of each one's key is kept.

import { randomUUID } from 'node:crypto';
import { type RequestHandler, Router } from 'express';
import * as say from '../../messages/compiled/codes/classes.ts';
import { holderOf } from '../../platform/http/host-key.ts';
import { HttpRefusal, jsonBody } from '../../platform/http/middleware.ts';
import { LIMITS } from '../../platform/limits.ts';
import { type Database, newSecret } from '../../platform/storage/database.ts';
import type { Colleague } from '../protocol.ts';
import { hashOf } from './hand-backs.ts';
import { nameIn } from './schemas.ts';

const KEY_LENGTH = newSecret().length;

export function openTeachers(database: Database) {
  const update = (id: string) => database.updateTable('teachers').where('id', '=', id);
  return {
    async withKey(key: string): Promise<string | undefined> {
      // At once, so that a guess at the host key is counted before the next is judged.
      if (key.length !== KEY_LENGTH) return undefined;
      const row = await database
        .selectFrom('teachers')
        .selectAll()
        .where('key_hash', '=', hashOf(key))
        .executeTakeFirst();
      if (row?.is_withdrawn) throw new HttpRefusal(401, say.linkWithdrawn);
      return row?.id;
    },
    async list(): Promise<Colleague[]> {
      const rows = await database.selectFrom('teachers').selectAll().orderBy('name').execute();
      return rows.map(({ id, name, is_withdrawn }) => ({ id, name, isWithdrawn: is_withdrawn === 1 }));
    },
    async invite(name: string): Promise<{ id: string; key: string }> {
      const [id, key] = [randomUUID(), newSecret()];
      await database
        .insertInto('teachers')
        .values({ id, name, key_hash: hashOf(key), is_withdrawn: 0 })
        .execute();
      return { id, key };
    },
    /** Their sets, classes and games stay, for when they have a link again. */
    withdraw: (id: string) => update(id).set({ is_withdrawn: 1 }).execute(),
    async renew(id: string): Promise<{ id: string; key: string }> {
      const key = newSecret();
      const { numUpdatedRows } = await update(id)
        .set({ key_hash: hashOf(key), is_withdrawn: 0 })
        .executeTakeFirstOrThrow();
      if (numUpdatedRows > 0) return { id, key };
      throw new HttpRefusal(404, say.noSuchTeacher);
    },
  };
}

/** Behind the gate: refuses a colleague. */
export const hostOnly: RequestHandler = (_request, response, next) =>
  next(holderOf(response) ? new HttpRefusal(403, say.hostOnly) : undefined);

/** `shutOut` closes the boards that a teacher has open. */
export function teacherRoutes(database: Database, shutOut: (teacher: string) => Promise<void>): Router {
  const teachers = openTeachers(database);
  return Router()
    .use('/teachers', hostOnly)
    .get('/teachers', async (_request, response) => {
      response.json(await teachers.list());
    })
    .post('/teachers', jsonBody(LIMITS.seatRequestBytes), async ({ body }, response) => {
      response.json(await teachers.invite(nameIn(body)));
    })
    .post('/teachers/:id/link', async ({ params: { id } }, response) => {
      const link = await teachers.renew(id);
      await shutOut(id);
      response.json(link);
    })
    .delete('/teachers/:id/link', async ({ params: { id } }, response) => {
      await teachers.withdraw(id);
      await shutOut(id);
      response.json({});
    });
}
