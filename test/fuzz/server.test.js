// Spoiled requests and messages, to the built server with a small heap. It may refuse or hang up, and nothing worse.
import { once } from 'node:events';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { formatReplay } from '../../src/core/replay-file.ts';
import { DEFAULT_OPTIONS } from '../../src/games/summit/rules/options.ts';
import { newToken } from '../../src/platform/token.ts';
import { asHost, HOST_KEY, newGame, newSet } from '../support/classroom.js';
import { DAY, ON_DAY } from '../support/fixed-day.js';
import { API, dailyRun } from '../support/leaderboard.js';
import { mutatedBytes, mutatedDocument, mutatedText, SCALE } from '../support/mutate.js';
import { PNG } from '../support/quiz-files.js';
import { frameOf, takeSeat } from '../support/raw-seat.js';
import { startServer } from '../support/served.js';
import { questionsOf } from '../support/summit-rules.js';
import { fixture, QUESTION_TEXTS } from './samples.js';

vi.setConfig({ testTimeout: 120_000 * SCALE });

const HOST = 'api/summit/host';
const QUESTIONS = fixture('quiz').questions.map(({ picture: _, ...question }) => question);

let server;
beforeAll(async () => {
  const NODE_OPTIONS = `${ON_DAY.NODE_OPTIONS} --max-old-space-size=256`;
  server = await startServer(['--trust-proxy'], { GAUNTLET_HOST_KEY: HOST_KEY, NODE_OPTIONS });
});
afterAll(() => server.stop());

let requests = 0;

/** Each is said to be forwarded for another player, so that no rate limit hides the parser behind it. */
async function send(method, path, body) {
  const response = await fetch(server.url + path, {
    method,
    body,
    redirect: 'manual',
    headers: {
      Authorization: `Bearer ${HOST_KEY}`,
      'Content-Type': 'application/json',
      'Gauntlet-Player': newToken(),
      'X-Forwarded-For': `2001:db8:${(requests++ % 0xffff).toString(16)}::1`,
    },
  });
  const text = await response.text();
  expect(response.status, `${method} ${path}: ${text}`).not.toBe(500);
  return response.ok && (response.headers.get('Content-Type').includes('json') ? JSON.parse(text) : text);
}

/** `use` resolves to whether the case was accepted, which some must be. */
async function fuzz(runs, input, use) {
  const logged = server.output.stderr.length;
  let accepted = 0;
  const property = fc.asyncProperty(input, async (value) => {
    if (await use(value)) accepted++;
    expect(server.output.stderr.slice(logged)).toBe('');
  });
  await fc.assert(property, { numRuns: runs * SCALE, endOnFailure: true });
  expect(accepted).toBeGreaterThan(0);
}

const inUrl = (text) => encodeURIComponent(text.toWellFormed());

test('requests for a seat in the maze', async () => {
  const { code, token } = await send('POST', 'rooms/maze', '{"name":"Ada","order":{"kind":"create"}}');
  const orders = [
    { kind: 'create' },
    { kind: 'quick' },
    { kind: 'join', code },
    { kind: 'resume', visit: 1 },
  ];
  const asked = orders.flatMap((order) =>
    [undefined, token].map((held) => ({ name: 'Bo', order, token: held })),
  );
  await fuzz(150, mutatedDocument(...asked), (body) => send('POST', 'rooms/maze', body));
});

test('requests for a seat in Summit, and for a session', async () => {
  const { code, id } = await newGame(server.url);
  const seat = `api/summit/games/${code}/seat`;
  const { token } = await send('POST', seat, '{"name":"Ada"}');
  await fuzz(100, mutatedDocument({ name: 'Bo' }, { token }, { handBackCode: 'BCDFGH' }), (body) =>
    send('POST', seat, body),
  );
  expect(await send('GET', `${HOST}/games/${id}/pupils.csv`)).toContain('Ada');
  await fuzz(150, mutatedDocument({ key: HOST_KEY }), (body) => send('POST', `${HOST}/session`, body));
});

test('new games, which are then opened', async () => {
  const { id: setId } = await newSet(server.url, QUESTIONS);
  await fuzz(150, mutatedDocument({ setId }, { setId, options: DEFAULT_OPTIONS }), async (body) => {
    const game = await send('POST', `${HOST}/games`, body);
    if (!game) return false;
    expect(await send('POST', `api/summit/games/${game.code}/seat`, '{"name":"Ada"}')).toBeTruthy();
    return send('DELETE', `${HOST}/games/${game.id}`);
  });
});

async function expectUsable({ id }) {
  for (const path of ['', '/export.json', '/export.csv'])
    expect(await send('GET', `${HOST}/sets/${id}${path}`)).toBeTruthy();
  return true;
}

test('sets, which are then exported', async () => {
  const { id: picture } = await send('POST', `${HOST}/pictures`, PNG);
  const set = { title: 'Hills', questions: [{ ...QUESTIONS[0], picture }, QUESTIONS[4]], revision: 1 };
  let { id } = await asHost(server.url, 'sets', set);
  await fuzz(120, fc.tuple(fc.boolean(), mutatedDocument(set)), async ([isNew, body]) => {
    const saved = await (isNew
      ? send('POST', `${HOST}/sets`, body)
      : send('PUT', `${HOST}/sets/${id}`, body));
    if (saved && isNew) ({ id } = saved);
    return saved && expectUsable(saved);
  });
});

test('values that a database or a conversion would choke on are refused by name', async () => {
  const set = { title: 'Hills', questions: [QUESTIONS[0]] };
  const { id } = await asHost(server.url, 'sets', set);
  const refusalOf = async (...call) => (await asHost(server.url, ...call)).refusal;
  expect(await refusalOf('session', { key: { toString: 0 } })).toBe('That is not the host key.');
  expect(await refusalOf('games', { setId: '\0' })).toBe('A new game has a wrong "setId".');
  expect(await refusalOf('sets', { ...set, questions: [{ ...QUESTIONS[0], picture: '\0' }] })).toMatch(
    /^The picture of question 1/,
  );
  expect(await refusalOf(`sets/${id}`, { ...set, revision: 2 ** 31 - 1 }, 'PUT')).toMatch(
    /"revision" is over/,
  );
});

test('pictures, and files under any name', async () => {
  await fuzz(30, mutatedBytes(PNG), async (bytes) => {
    const stored = await send('POST', `${HOST}/pictures`, bytes);
    return stored && send('GET', `api/summit/pictures/${stored.id}`);
  });
  const files = fc.tuple(mutatedText('Year 7.csv'), mutatedText(...Object.values(QUESTION_TEXTS).flat()));
  await fuzz(5, files, async ([name, file]) => {
    const { set } = await send('POST', `${HOST}/sets/import?name=${inUrl(name)}`, file);
    return set && expectUsable(set);
  });
});

test('posts to the leaderboard, which is then read', async () => {
  const run = formatReplay(dailyRun(60));
  const posts = fc.oneof(
    fc.tuple(fc.constant('Sam'), mutatedDocument(JSON.parse(run))),
    fc.tuple(mutatedText('Sam'), fc.constant(run)),
  );
  await fuzz(120, posts, async ([name, body]) => {
    const { entry } = await send('POST', `${API}?name=${inUrl(name)}`, body);
    return entry && (await send('GET', API)) && send('GET', `${API}/${entry.id}`);
  });
});

test('addresses', async () => {
  const { id, code } = await newGame(server.url);
  const paths = [
    ...[
      `${API}?date=${DAY}`,
      `${API}/${'0'.repeat(32)}`,
      `${API}?name=Sam&pace=100`,
      'summit/index.html',
      'join',
    ],
    ...[`games/${code}`, `games/${code}/seat`, `pictures/${id}`].map((path) => `api/summit/${path}`),
    ...['report', 'feed', 'pupils.csv'].map((page) => `${HOST}/games/${id}/${page}`),
    ...[`${HOST}/games/${code}/seat`, `${HOST}/sets/starter-maths/export.csv`, `${HOST}/sets/${id}`],
  ];
  const methods = fc.constantFrom('GET', 'GET', 'POST', 'PUT', 'DELETE');
  await fuzz(400, fc.tuple(methods, mutatedText(...paths)), ([method, path]) =>
    send(method, path.slice(0, 4000)),
  );
});

/** Resolves, once the server has read them all or hung up, to whether the line is still open. */
async function deliver({ socket, closed }, frames) {
  for (const frame of frames) socket.send(frame);
  socket.ping();
  await Promise.race([once(socket, 'pong'), closed]).catch(() => {});
  const isOpen = socket.readyState === WebSocket.OPEN;
  socket.terminate();
  return isOpen;
}

/** A few frames: sound messages, spoiled ones, and ones whose very header is spoiled. */
function framesLike(...messages) {
  const sound = messages.map((message) => frameOf(JSON.stringify(message)));
  const frame = fc.oneof(
    { weight: 3, arbitrary: fc.constantFrom(...sound) },
    { weight: 4, arbitrary: mutatedDocument(...messages).map(frameOf) },
    mutatedBytes(...sound),
  );
  return fc.array(frame, { minLength: 1, maxLength: 4 });
}

async function seatAt(path, body = {}) {
  const grant = await send('POST', path, JSON.stringify(body));
  return { ...grant, ...(await takeSeat(server.url, grant)) };
}

test('messages in a maze', () =>
  fuzz(50, framesLike(['m', 1, 0], ['m', 2, 3], ['resign'], ['rematch']), async (frames) => {
    const rival = await seatAt('rooms/maze', { name: 'Ada', order: { kind: 'create' } });
    const seat = await seatAt('rooms/maze', { name: 'Bo', order: { kind: 'join', code: rival.code } });
    const isOpen = await deliver(seat, frames);
    expect(await deliver(rival, [])).toBe(true);
    return isOpen;
  }));

const INTENTS = [
  ...[{ picks: [0] }, { picks: [0, 1] }, { typed: '1,41' }].map((answer) => ({ do: 'answer', ...answer })),
  { do: 'continue' },
  { do: 'shield', use: true },
  { do: 'fork', choice: 'left' },
  { do: 'slide', tile: 1 },
];

const COMMANDS = [
  ...['pause', 'resume'].map((type) => ({ type })),
  { type: 'lock', isLocked: false },
  { type: 'options', options: { ...DEFAULT_OPTIONS, teams: 2 } },
  { type: 'avalanche', centre: DEFAULT_OPTIONS.dangerCentres[0] },
  { type: 'rename', pupil: 0, name: 'Bo' },
  { type: 'team', pupil: 0, team: 1 },
  ...['remove', 'handBack'].map((type) => ({ type, pupil: 0 })),
];

async function startedGame() {
  const game = await newGame(server.url, {}, [...QUESTIONS, ...questionsOf(1)]);
  const pupil = (name) => seatAt(`api/summit/games/${game.code}/seat`, { name });
  const board = () => seatAt(`${HOST}/games/${game.code}/seat`);
  await deliver(await pupil('Ada'), []);
  await deliver(await board(), [frameOf('{"type":"start"}')]);
  /** The feed is made by playing the stored log again. */
  const expectStored = async () => expect(await send('GET', `${HOST}/games/${game.id}/feed`)).toBeTruthy();
  return { pupil, board, expectStored };
}

test("messages from Summit's pupils", async () => {
  const { pupil, expectStored } = await startedGame();
  const messages = INTENTS.flatMap((intent) => [0, 1, 2].map((turn) => ({ turn, intent })));
  await fuzz(60, framesLike(...messages), async (frames) => deliver(await pupil('Bo'), frames));
  await expectStored();
});

test("messages from Summit's board", async () => {
  const { board, expectStored } = await startedGame();
  await fuzz(100, framesLike(...COMMANDS), async (frames) => deliver(await board(), frames));
  await expectStored();
});
