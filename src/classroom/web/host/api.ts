// The host's routes, for the page at <base>summit/host/. The browser sends the cookie by itself.

import * as z from 'zod/mini';
import { type Api, posting, requestJson } from '../../../platform/http/client.ts';
import { classroomAt } from '../../links.ts';
import type { ClassList, ClassSummary, GameSummary, NewGame, Reach } from '../../protocol.ts';
import { HOST_API, PUPIL_API } from '../../protocol.ts';
import type { Event } from '../../rules/game.ts';
import type { Report } from '../../rules/report.ts';
import { routeTo } from './routes.ts';

export const ARCADE = new URL('../../', location.href);

/** `path` is under the host's API, such as `sets`. */
export const hostUrl = (path: string): URL => new URL(`${HOST_API}/${path}`, ARCADE);

/** An upload may be slow and then wait its turn to be read, and a long game's report is large. */
const API: Api = { ...classroomAt(hostUrl('')), timeoutMs: 120_000, maxBytes: 200_000_000 };

/** The server that answers is the one that served this page, so the fields are taken on trust. */
export const hostJson = <Value extends object>(path: string, init?: RequestInit): Promise<Value> =>
  requestJson(
    API,
    path,
    z.custom<Value>((value) => value instanceof Object),
    init,
  );

export const listGames = () => hostJson<GameSummary[]>('games');
export const hostSend = <Value extends object>(
  method: 'POST' | 'PUT' | 'DELETE',
  path: string,
  body: object = {},
) => hostJson<Value>(path, { ...posting(body), method });

export const fetchGame = (id: string) => hostJson<GameSummary>(`games/${id}`);
export const listClasses = () => hostJson<ClassSummary[]>('classes');
export const fetchClass = (id: string) => hostJson<ClassList>(`classes/${id}`);
export const deleteGame = (id: string) => hostJson<object>(`games/${id}`, { method: 'DELETE' });
export const fetchReport = (id: string) => hostJson<Report>(`games/${id}/report`);
export const reportCsvUrl = (id: string, by: 'pupils' | 'questions' | 'gradebook') =>
  hostUrl(`games/${id}/${by}.csv`).href;
export const fetchFeed = (id: string) => hostJson<{ names: string[]; events: Event[] }>(`games/${id}/feed`);
export const pictureUrl = (id: string) => new URL(`${PUPIL_API}/pictures/${id}`, ARCADE).href;
export const fetchReach = () => hostJson<Reach>('reach');

/** Makes a game, and goes to its board. Homework has none, and is followed on its report. */
export async function openNewGame(game: NewGame): Promise<void> {
  const { id } = await hostSend<GameSummary>('POST', 'games', game);
  location.hash = routeTo(game.pace === 'homework' ? 'report' : 'game', id);
}

/** For the QR. Pupils who type go to `<base>join`. */
export const joinUrl = (baseUrl: string | URL, code: string): string =>
  new URL(`summit/#${code}`, baseUrl).href;
