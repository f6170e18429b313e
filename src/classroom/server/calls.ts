// All that is asked of a game over HTTP. Any process takes the request, and the game's owner carries it out.

import { Refusal } from '../../core/refusal.ts';
import * as say from '../../messages/compiled/codes/lesson.ts';
import { ownId, type Peers, tryAgain } from '../../platform/cluster/peers.ts';
import { HttpRefusal } from '../../platform/http/middleware.ts';
import { createRateLimit } from '../../platform/http/rate-limit.ts';
import { LIMITS } from '../../platform/limits.ts';
import { nameOrRefuse } from '../../platform/names/names.ts';
import { seemsRude } from '../../platform/names/rude-names.ts';
import { codeOrRefuse } from '../../platform/rooms/codes.ts';
import { newSecret } from '../../platform/storage/database.ts';
import type { Admission, GameNotice, Member, PupilEntry } from '../protocol.ts';
import type { LessonCommand } from '../rules/commands.ts';
import { presentPupils } from '../rules/lesson.ts';
import type { LessonOptions } from '../rules/options.ts';
import type { Report } from '../rules/report.ts';
import type { Archive } from './archive.ts';
import type { MemberChange } from './classes.ts';
import { hashOf, isOpenedBy } from './hand-backs.ts';
import type { LiveLesson } from './live-lesson.ts';
import type { OpenLesson, OpenLessons } from './open-lessons.ts';
import type { HostedGame } from './schemas.ts';

const returnsOf = createRateLimit(LIMITS.returnsBySeat);

function acceptedName({ generatedNames, filtersNames }: LessonOptions, typed: string): string {
  if (generatedNames) return '';
  const name = nameOrRefuse(typed);
  if (filtersNames && seemsRude(name)) throw new Refusal(say.join.rudeName);
  return name;
}

/** A pupil's own code has been looked up by now. */
type Seating =
  | Exclude<PupilEntry, { pupilCode: string }>
  | { readonly member: Member; readonly newToken?: string | undefined; readonly look?: number | undefined };

/** A listed name that is too long for the board loses its middle, and then its end. */
function boardName(name: string): string {
  const words = name.split(' ');
  const fits = (text: string) => [...text].length <= LIMITS.nameLength;
  return [name, `${words[0]} ${words.at(-1)}`].find(fits) ?? [...name].slice(0, LIMITS.nameLength).join('');
}

async function seatMember(
  live: LiveLesson,
  { id: member, name, timeFactor }: Member,
  seat: string,
  look?: number,
): Promise<number> {
  const { pupils, pace, phase } = live.lesson;
  const own = pupils.filter((pupil) => pupil.member === member);
  const present = own.find(({ isRemoved }) => !isRemoved);
  if (own.length > 0 && !present) throw new HttpRefusal(403, say.removed);
  if (!present && pace === 'homework' && phase === 'ended') throw new Refusal(say.join.overdue);
  const pupil = present?.id ?? pupils.length;
  await live.store(
    present
      ? { type: 'reseat', pupil, seat }
      : { type: 'join', name: boardName(name), seat, isListed: true, member, timeFactor, look },
  );
  return pupil;
}

/** Undefined for a wrong hand-back code. */
async function pupilFor(live: LiveLesson, entry: Seating, seat: string): Promise<number | undefined> {
  const holder = live.lesson.pupils.find((candidate) => candidate.seat === seat);
  if (holder?.isRemoved) throw new HttpRefusal(403, say.removed);
  if (holder) {
    if (!returnsOf(seat).take()) throw new HttpRefusal(429, say.join.tooOften);
    // A newcomer who asks again, having had no reply, may be ahead of the log.
    if (!('token' in entry)) await live.stored();
    return holder.id;
  }
  if ('token' in entry) throw new HttpRefusal(403, say.handedOver);
  if ('member' in entry) return seatMember(live, entry.member, seat, entry.look);
  if ('name' in entry) {
    const id = live.lesson.pupils.length;
    await live.store({
      type: 'join',
      name: acceptedName(live.lesson.options, entry.name),
      seat,
      look: entry.look,
    });
    return id;
  }
  const code = codeOrRefuse(entry.handBackCode);
  const pupil = presentPupils(live.lesson).find(({ handBack }) => isOpenedBy(handBack, code))?.id;
  if (pupil !== undefined) await live.store({ type: 'reseat', pupil, seat });
  return pupil;
}

const CALLS = {
  async notice({ live }: OpenLesson): Promise<Omit<GameNotice, 'code' | 'hasClass'>> {
    const { title, options, phase, isLocked } = live.lesson;
    return { title, generatedNames: options.generatedNames, isOpen: phase !== 'ended' && !isLocked };
  },
  async seatPupil({ live, hall }: OpenLesson, entry: Seating): Promise<Admission | undefined> {
    const token = 'token' in entry ? entry.token : (entry.newToken ?? newSecret());
    const seat = hashOf(token);
    const pupil = await pupilFor(live, entry, seat);
    return pupil === undefined ? undefined : { token, socket: await hall.admit({ pupil, seat }) };
  },
  seatBoard: async ({ hall }: OpenLesson) => ({ socket: await hall.admit('board') }),
  store: ({ live }: OpenLesson, commands: readonly LessonCommand[]) => live.store(...commands),
  async updateMember(
    { live }: OpenLesson,
    { member, timeFactor, hasNewCode }: MemberChange & { member: string },
  ) {
    const pupil = presentPupils(live.lesson).find((each) => each.member === member)?.id;
    if (pupil === undefined) return;
    if (timeFactor !== undefined) await live.store({ type: 'time', pupil, timeFactor });
    if (hasNewCode) await live.store({ type: 'reseat', pupil, seat: '' });
  },
};

type Calls = typeof CALLS & {
  delete(open: OpenLesson): Promise<void>;
  /** Everyone is hung up on, and those who still may come back by themselves. */
  release(open: OpenLesson): Promise<void>;
  erase(open: OpenLesson, whom: Whom): Promise<void>;
  report(open: OpenLesson): Promise<Report>;
};

/** By their ids in the class, or one by their id in the game. */
interface Whom {
  readonly members?: readonly string[];
  readonly pupil?: number;
}

type Details<Name extends keyof Calls> =
  Parameters<Calls[Name]> extends [OpenLesson, ...infer Rest] ? Rest : [];

export type CallOwner = <Name extends keyof Calls>(
  id: string,
  name: Name,
  ...details: Details<Name>
) => Promise<Awaited<ReturnType<Calls[Name]>>>;

interface Call {
  readonly id: string;
  readonly name: keyof Calls;
  readonly detail: unknown;
}

/** Two processes may go for a game at once, and the one that loses asks the other. */
const MOST_TRIES = 3;

export function callOwners(
  game: HostedGame,
  archive: Archive,
  lessons: OpenLessons,
  peers: Peers,
): CallOwner {
  async function erase(id: string, { members = [], pupil }: Whom): Promise<{ done: null } | 'not mine'> {
    let isMine = false;
    await lessons.close(id, undefined, async () => {
      isMine = (await archive.claim(id)) !== 'taken';
      if (!isMine) return;
      await archive
        .erase(id, (each) => each.id === pupil || members.includes(each.member ?? ''))
        .finally(() => archive.ownership.release(id));
    });
    return isMine ? { done: null } : 'not mine';
  }

  const ask = peers.service(
    'summit',
    async ({ id, name, detail }: Call): Promise<{ done: unknown } | 'not mine'> => {
      if (name === 'delete') return { done: await lessons.close(id, say.deleted, () => archive.delete(id)) };
      if (name === 'release') return { done: await lessons.close(id) };
      if (name === 'erase') return erase(id, detail as Whom);
      if (!lessons.has(id) && peers.opener() !== ownId()) {
        await lessons.close(id);
        return 'not mine';
      }
      const open = await lessons.get(id);
      if (!open) return 'not mine';
      return {
        done: name === 'report' ? game.report(open.live.lesson) : await CALLS[name](open, detail as never),
      };
    },
  );
  peers.onRelease(() => lessons.closeAll());

  return async (id, name, ...[detail]) => {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const owner = lessons.has(id) ? ownId() : await archive.ownership.ownerOf(id);
      // A report needs no owner, and so no write: it can be had from a full disk.
      const unowned = name === 'report' && !owner && (await archive.replay(id));
      if (unowned) return game.report(unowned.lesson) as never;
      const reply = await ask(owner ?? peers.opener(), { id, name, detail });
      if (reply !== 'not mine') return reply.done as never;
    }
    throw tryAgain();
  };
}
