import { Refusal } from '../../core/refusal.ts';
import * as say from '../../messages/compiled/codes/lesson.ts';
import { HttpRefusal } from '../../platform/http/middleware.ts';
import { newToken } from '../../platform/token.ts';
import type { GameSummary, NewGame } from '../protocol.ts';
import { faultInOptions } from '../rules/apply.ts';
import type { LessonCommand } from '../rules/commands.ts';
import { type Lesson, presentPupils } from '../rules/lesson.ts';
import { optionsFor } from '../rules/pace.ts';
import { dueTimeOf } from './due-time.ts';
import type { Hosting } from './hosting.ts';

/** Those of a game who go on to its sequel, with their seats. */
const carriedOver = (lesson: Lesson): LessonCommand[] =>
  presentPupils(lesson).map(({ name, seat, member, look, timeFactor, team, isProxy }) => ({
    type: 'join',
    name,
    seat,
    isListed: true,
    member: member ?? undefined,
    look,
    timeFactor,
    team,
    isProxy,
  }));

async function gameBefore({ archive }: Hosting, teacher: string, id: string) {
  const [summary] = await archive.list({ id, teacher });
  const stored = summary && (await archive.replay(id));
  if (!stored) throw new HttpRefusal(404, say.noSuchGame);
  if (!summary.isEnded) throw new Refusal(say.notEnded);
  return { ...summary, lesson: stored.lesson };
}

export async function createGame(hosting: Hosting, teacher: string, sent: NewGame): Promise<GameSummary> {
  const { game, archive, classes, ask } = hosting;
  const before = sent.after === undefined ? undefined : await gameBefore(hosting, teacher, sent.after);
  // A doubled click, or a second tab, finds the sequel that there is.
  const [sequel] = before?.lesson.sequel ? await archive.list({ code: before.lesson.sequel, teacher }) : [];
  if (sequel) return sequel;

  const { setId, pace = before?.pace ?? 'race', classId = before?.classId ?? undefined } = sent;
  const teams = before && { teams: before.lesson.options.teams };
  const options = optionsFor(game.rules, pace, {
    ...(before?.pace === pace && before.lesson.options),
    ...sent.options,
    ...teams,
  });
  const fault = faultInOptions(game.rules, options);
  if (fault) throw new Refusal(fault);
  if (setId === undefined && !before) throw new Refusal(say.badNewGame({ field: 'setId' }));
  const set = setId === undefined ? before?.lesson : await hosting.libraryOf(teacher).get(setId);
  if (!set?.questions.length) throw new HttpRefusal(404, set ? say.emptySet : say.noSuchSet);
  if (classId !== undefined) await classes.get(teacher, classId);
  const due = pace === 'homework' && { dueAt: dueTimeOf(sent.due ?? { local: '', zone: 'UTC' }) };

  const setup = { seed: newToken(), title: set.title, questions: set.questions, options, pace, ...due };
  const created = await archive.create(setup, { teacher, classId, setId });
  if (!before) return created;
  await ask(created.id, 'store', carriedOver(before.lesson));
  await ask(before.id, 'store', [{ type: 'sequel', code: created.code }]);
  return created;
}
