import { createHash, randomBytes } from 'node:crypto';
import { type Request, Router } from 'express';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { at } from '../../../core/lists.ts';
import { Refusal } from '../../../core/refusal.ts';
import { codeOrRefuse } from '../../../platform/rooms/codes.ts';
import { HttpRefusal, jsonBody, limitByAddress, limitGuesses } from '../../../platform/rooms/http.ts';
import { LIMITS } from '../../../platform/rooms/limits.ts';
import { nameOrRefuse } from '../../../platform/rooms/names.ts';
import type { Admission, GameNotice, PupilEntry } from '../protocol.ts';
import type { Options } from '../rules/options.ts';
import type { Pupil } from '../rules/state.ts';
import type { Archive } from './archive.ts';
import type { Classroom, Classrooms } from './classrooms.ts';
import { HANDED_OVER, type LiveGame, REMOVED } from './live-game.ts';
import { PUPIL_ENTRY } from './schemas.ts';

const rudeWords = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** The filter reads digits as letters, which would make a rude word of "Table 455". */
const isRude = (name: string) => rudeWords.hasMatch(name.replace(/\b\d+\b/g, ''));

/** The log keeps only this, so a copy of the database seats nobody. */
const seatOf = (token: string) => createHash('sha256').update(token).digest('base64url');

function acceptedName({ generatedNames, filtersNames }: Options, typed: string): string {
  if (generatedNames) return '';
  const name = nameOrRefuse(typed);
  if (filtersNames && isRude(name)) {
    throw new Refusal(
      'That name is not allowed. If it is really yours, join with another and ask your teacher to change it.',
    );
  }
  return name;
}

function holderOf(live: LiveGame, token: string): Pupil {
  const seat = seatOf(token);
  const pupil = live.game.pupils.find((candidate) => candidate.seat === seat);
  if (!pupil || pupil.isRemoved) throw new HttpRefusal(403, pupil ? REMOVED : HANDED_OVER);
  return pupil;
}

export function pupilRoutes(archive: Archive, classrooms: Classrooms): Router {
  const wrongCodes = limitGuesses('codes', LIMITS.wrongCodesByAddress);

  async function guessed<Found>(
    request: Request,
    miss: string,
    find: () => Promise<Found | undefined> | Found | undefined,
  ): Promise<Found> {
    const guesses = wrongCodes(request.ip ?? '');
    const found = await find();
    if (found !== undefined) return found;
    guesses.take();
    throw new HttpRefusal(404, miss);
  }

  async function classroomOf(request: Request): Promise<Classroom & { code: string }> {
    const code = codeOrRefuse(String(request.params.code));
    const id = await guessed(request, `No game has the code ${code}.`, () => archive.idOf(code));
    return { code, ...(await classrooms.get(id)) };
  }

  async function seat(request: Request, live: LiveGame, entry: PupilEntry, token: string): Promise<Pupil> {
    if ('token' in entry) return holderOf(live, token);
    if ('name' in entry) {
      return at(
        await live.store({
          type: 'join',
          name: acceptedName(live.game.options, entry.name),
          seat: seatOf(token),
        }),
        0,
      );
    }
    const miss = 'That code is wrong, used or too old: ask your teacher for another.';
    const pupil = await guessed(request, miss, () => live.handBacks.redeem(codeOrRefuse(entry.handBackCode)));
    await live.store({ type: 'reseat', pupil, seat: seatOf(token) });
    return at(live.game.pupils, pupil);
  }

  return Router()
    .get('/games/:code', limitByAddress(LIMITS.seatRequestsByAddress), async (request, response) => {
      const { code, live } = await classroomOf(request);
      const { title, options, phase, isLocked } = live.game;
      const notice: GameNotice = {
        code,
        title,
        generatedNames: options.generatedNames,
        isOpen: phase !== 'ended' && !isLocked,
      };
      response.set('Cache-Control', 'no-store').json(notice);
    })
    .post(
      '/games/:code/seat',
      limitByAddress(LIMITS.seatRequestsByAddress),
      jsonBody(LIMITS.seatRequestBytes),
      async (request, response) => {
        const entry = PUPIL_ENTRY.safeParse(request.body).data;
        if (!entry) throw new Refusal('That is not a request for a seat.');
        const { live, hall } = await classroomOf(request);
        const token = 'token' in entry ? entry.token : randomBytes(16).toString('base64url');
        const { id } = await seat(request, live, entry, token);
        response.json({
          token,
          socket: await hall.admit({ pupil: id, seat: seatOf(token) }),
        } satisfies Admission);
      },
    );
}
