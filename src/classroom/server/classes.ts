// Teachers' classes, and the pupils on their lists.

import { randomInt, randomUUID } from 'node:crypto';
import { Refusal } from '../../core/refusal.ts';
import * as say from '../../messages/compiled/codes/classes.ts';
import { HttpRefusal } from '../../platform/http/middleware.ts';
import { LIMITS } from '../../platform/limits.ts';
import { makeCode, PUPIL_CODE_LENGTH } from '../../platform/rooms/codes.ts';
import { type Database, emptyJournal } from '../../platform/storage/database.ts';
import type { Tables } from '../../platform/storage/tables.ts';
import type { ClassList, ClassSummary, Member } from '../protocol.ts';
import type { Listed } from '../rules/class-list.ts';

const newCode = () => makeCode(randomInt, PUPIL_CODE_LENGTH);

const memberOf = ({ id, name, school_id, code, time_percent }: Tables['members']): Member => ({
  id,
  name,
  schoolId: school_id,
  code,
  timeFactor: time_percent / 100,
});

export interface MemberChange {
  readonly name?: string | undefined;
  readonly schoolId?: string | undefined;
  readonly timeFactor?: number | undefined;
  readonly hasNewCode?: boolean | undefined;
}

export function openClasses(database: Database) {
  async function append(transaction: Database, classId: string, pupils: readonly Listed[]): Promise<void> {
    const taken = await transaction
      .selectFrom('members')
      .select('position')
      .where('class_id', '=', classId)
      .execute();
    if (taken.length + pupils.length > LIMITS.classSize)
      throw new Refusal(say.tooMany({ most: LIMITS.classSize }));
    const next = Math.max(-1, ...taken.map(({ position }) => position)) + 1;
    for (const [index, { name, schoolId }] of pupils.entries()) {
      const row = {
        id: randomUUID(),
        class_id: classId,
        name,
        school_id: schoolId,
        time_percent: 100,
        position: next + index,
      };
      const insert = () =>
        transaction
          .insertInto('members')
          .values({ ...row, code: newCode() })
          .onConflict((clash) => clash.doNothing())
          .returning('id')
          .executeTakeFirst();
      while (!(await insert()));
    }
  }

  return {
    async list(teacher: string): Promise<ClassSummary[]> {
      const rows = await database
        .selectFrom('classes')
        .leftJoin('members', 'class_id', 'classes.id')
        .select(({ fn }) => ['classes.id', 'classes.name', fn.count('members.id').as('size')])
        .where('teacher', '=', teacher)
        .groupBy(['classes.id', 'classes.name'])
        .orderBy('classes.name')
        .execute();
      return rows.map((row) => ({ ...row, size: Number(row.size) }));
    },

    /** Another teacher's class is refused as one that does not exist. */
    async get(teacher: string, id: string): Promise<ClassList> {
      const row = await database
        .selectFrom('classes')
        .select(['id', 'name'])
        .where('id', '=', id)
        .where('teacher', '=', teacher)
        .executeTakeFirst();
      if (!row) throw new HttpRefusal(404, say.noSuchClass);
      const members = await database
        .selectFrom('members')
        .selectAll()
        .where('class_id', '=', id)
        .orderBy('position')
        .execute();
      return { ...row, members: members.map(memberOf) };
    },

    async withCode(code: string): Promise<(Member & { classId: string }) | undefined> {
      const row = await database
        .selectFrom('members')
        .selectAll()
        .where('code', '=', code)
        .executeTakeFirst();
      return row && { ...memberOf(row), classId: row.class_id };
    },

    create: (teacher: string, name: string, pupils: readonly Listed[]): Promise<string> =>
      database.transaction().execute(async (transaction) => {
        const id = randomUUID();
        await transaction.insertInto('classes').values({ id, teacher, name }).execute();
        await append(transaction, id, pupils);
        return id;
      }),

    add: (id: string, pupils: readonly Listed[]): Promise<void> =>
      database.transaction().execute((transaction) => append(transaction, id, pupils)),

    rename: (id: string, name: string) =>
      database.updateTable('classes').set({ name }).where('id', '=', id).execute(),

    change: (
      member: Member,
      {
        name = member.name,
        schoolId = member.schoolId,
        timeFactor = member.timeFactor,
        hasNewCode,
      }: MemberChange,
    ) =>
      database
        .updateTable('members')
        .set({
          name,
          school_id: schoolId,
          time_percent: 100 * timeFactor,
          code: hasNewCode ? newCode() : member.code,
        })
        .where('id', '=', member.id)
        .execute(),

    /** The first step of erasing them: nobody can come in with their codes while their games are cleared. */
    async shutOut(members: readonly Member[]): Promise<void> {
      for (const { id } of members)
        await database.updateTable('members').set({ code: newCode() }).where('id', '=', id).execute();
    },

    async remove(classId: string, memberId?: string): Promise<void> {
      await database.transaction().execute(async (transaction) => {
        if (memberId) return transaction.deleteFrom('members').where('id', '=', memberId).execute();
        await transaction
          .updateTable('summit_games')
          .set({ class_id: null })
          .where('class_id', '=', classId)
          .execute();
        await transaction.deleteFrom('members').where('class_id', '=', classId).execute();
        return transaction.deleteFrom('classes').where('id', '=', classId).execute();
      });
      await emptyJournal(database);
    },
  };
}
