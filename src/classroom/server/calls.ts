// All that is asked of a game over HTTP. Any process takes the request, and the game's owner carries it out.
import { at } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Options } from '../../games/summit/rules/options.ts';
import { reportOf } from '../../games/summit/rules/report.ts';
import { ownId, type Peers, tryAgain } from '../../platform/cluster/peers.ts';
import { HttpRefusal } from '../../platform/http/middleware.ts';
import { createRateLimit } from '../../platform/http/rate-limit.ts';
import { LIMITS } from '../../platform/limits.ts';
import { nameOrRefuse } from '../../platform/names/names.ts';
import { seemsRude } from '../../platform/names/rude-names.ts';
import { codeOrRefuse } from '../../platform/rooms/codes.ts';
import { newSecret } from '../../platform/storage/database.ts';
import type { Admission, GameNotice, PupilEntry } from '../protocol.ts';
import { presentPupils } from '../rules/lesson.ts';
import type { Archive } from './archive.ts';
import { hashOf, isOpenedBy } from './hand-backs.ts';
import { HANDED_OVER, type LiveGame, REMOVED } from './live-lesson.ts';
import type { Classroom, Classrooms } from './open-lessons.ts';

const returnsOf = createRateLimit(LIMITS.returnsBySeat);

function acceptedName({ generatedNames, filtersNames }: Options, typed: string): string {
  if (generatedNames) return '';
  const name = nameOrRefuse(typed);
  if (filtersNames && seemsRude(name)) {
    throw new Refusal(
      'That name is not allowed. If it is really yours, join with another and ask your teacher to change it.',
    );
  }
  return name;
}

/** Undefined for a wrong hand-back code. */
async function climberFor(live: LiveGame, entry: PupilEntry, seat: string): Promise<number | undefined> {
  const holder = live.game.pupils.find((candidate) => candidate.seat === seat);
  if (holder?.isRemoved) throw new HttpRefusal(403, REMOVED);
  if (holder) {
    if (!returnsOf(seat).take()) throw new HttpRefusal(429, 'This device is reconnecting too often.');
    // A newcomer who asks again, having had no reply, may be ahead of the log.
    if (!('token' in entry)) await live.stored();
    return holder.id;
  }
  if ('token' in entry) throw new HttpRefusal(403, HANDED_OVER);
  if ('name' in entry) {
    return at(await live.store({ type: 'join', name: acceptedName(live.game.options, entry.name), seat }), 0)
      .id;
  }
  const code = codeOrRefuse(entry.handBackCode);
  const pupil = presentPupils(live.game).find(({ handBack }) => isOpenedBy(handBack, code))?.id;
  if (pupil !== undefined) await live.store({ type: 'reseat', pupil, seat });
  return pupil;
}

const ERRANDS = {
  async notice({ live }: Classroom): Promise<Omit<GameNotice, 'code'>> {
    const { title, options, phase, isLocked } = live.game;
    return { title, generatedNames: options.generatedNames, isOpen: phase !== 'ended' && !isLocked };
  },
  async seatPupil({ live, hall }: Classroom, entry: PupilEntry): Promise<Admission | undefined> {
    const token = 'token' in entry ? entry.token : (entry.newToken ?? newSecret());
    const seat = hashOf(token);
    const pupil = await climberFor(live, entry, seat);
    return pupil === undefined ? undefined : { token, socket: await hall.admit({ pupil, seat }) };
  },
  seatBoard: async ({ hall }: Classroom) => ({ socket: await hall.admit('board') }),
  report: async ({ live }: Classroom) => reportOf(live.game),
};

type Errands = typeof ERRANDS & { delete(classroom: Classroom): Promise<void> };

type Details<Name extends keyof Errands> =
  Parameters<Errands[Name]> extends [Classroom, ...infer Rest] ? Rest : [];

export type Reception = <Name extends keyof Errands>(
  id: string,
  name: Name,
  ...details: Details<Name>
) => Promise<Awaited<ReturnType<Errands[Name]>>>;

interface Order {
  readonly id: string;
  readonly name: keyof Errands;
  readonly detail: unknown;
}

/** Two processes may go for a game at once, and the one that loses asks the other. */
const MOST_TRIES = 3;

export function openReception(archive: Archive, classrooms: Classrooms, peers: Peers): Reception {
  const ask = peers.service(
    'summit',
    async ({ id, name, detail }: Order): Promise<{ done: unknown } | 'not mine'> => {
      if (name === 'delete') {
        return { done: await classrooms.close(id, 'This game has been deleted.', () => archive.delete(id)) };
      }
      if (!classrooms.has(id) && peers.opener() !== ownId()) {
        await classrooms.close(id);
        return 'not mine';
      }
      const classroom = await classrooms.get(id);
      return classroom ? { done: await ERRANDS[name](classroom, detail as never) } : 'not mine';
    },
  );
  peers.onRelease(() => classrooms.closeAll());

  return async (id, name, ...[detail]) => {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const owner = classrooms.has(id) ? ownId() : await archive.ownership.ownerOf(id);
      // A report needs no owner, and so no write: it can be had from a full disk.
      const unowned = name === 'report' && !owner && (await archive.replay(id));
      if (unowned) return reportOf(unowned.game) as never;
      const reply = await ask(owner ?? peers.opener(), { id, name, detail });
      if (reply !== 'not mine') return reply.done as never;
    }
    throw tryAgain();
  };
}
