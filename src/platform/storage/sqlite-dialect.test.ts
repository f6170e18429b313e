import { Kysely, sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { sqliteDialect } from './sqlite-dialect.ts';

test('a statement that is run again follows a changed table, and outlives a failure', async () => {
  const database = new Kysely({ dialect: sqliteDialect(':memory:') });
  onTestFinished(() => database.destroy());
  const add = (id) => sql`insert into things (id) values (${id})`.execute(database);
  const all = async () => (await sql`select * from things order by id`.execute(database)).rows;
  await sql`create table things (id integer primary key)`.execute(database);
  await add(1);
  await expect(add(1)).rejects.toThrow('UNIQUE');
  expect(await all()).toEqual([{ id: 1 }]);
  await add(2);
  await sql`alter table things add column size integer default 7`.execute(database);
  expect(await all()).toEqual([1, 2].map((id) => ({ id, size: 7 })));
});
