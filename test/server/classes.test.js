// Classes, paces and colleagues, through the routes and sockets of a real server.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { asHost, HOST_KEY, newSet, openBoard, openPhone } from '../support/classroom.js';
import { isOnPostgres, placeFor } from '../support/databases.js';
import { startServer } from '../support/served.js';
import { query } from '../support/services.js';
import { questionsOf } from '../support/summit-rules.js';

let server;
beforeAll(async () => {
  server = await startServer([], { GAUNTLET_HOST_KEY: HOST_KEY });
}, 60_000);
afterAll(() => server.stop());

const host = (...args) => asHost(server.url, ...args);
const inDays = (days) => ({
  local: new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 16),
  zone: 'UTC',
});
const TYPED = {
  kind: 'typed',
  text: 'The capital of Norway?',
  correct: ['Oslo'],
  explanation: 'On its fjord.',
};

const newClass = (...names) =>
  host('classes', { name: '7B', pupils: names.map((name, index) => ({ name, schoolId: `00${index}` })) });

async function newGame(more, questions = questionsOf(3)) {
  return host('games', { setId: (await newSet(server.url, questions)).id, ...more });
}

const phonesOf = ({ code }, { members }) =>
  Promise.all(members.map((member) => openPhone(server.url, code, { pupilCode: member.code })));

async function say(phone, typed) {
  const { turn } = (await phone.until(({ view }) => view.prompt?.kind === 'question')).view;
  phone.send(turn, { do: 'answer', typed });
  await phone.until(({ view }) => view.turn > turn);
}

async function reveal(board, ...moves) {
  for (const go of moves) {
    const before = (await board.until(({ view }) => view.poll)).view.poll.stage;
    board.send({ type: 'poll', go });
    await board.until(({ view }) => view.poll?.stage !== before);
  }
}

async function call(key, method, path, body) {
  const headers = { Authorization: `Bearer ${key}`, 'Content-Type': 'application/json' };
  const response = await fetch(`${server.url}api/summit/host/${path}`, {
    method,
    headers,
    body: body && JSON.stringify(body),
  });
  return { status: response.status, text: await response.text() };
}

const deskOf = (pupilCode) =>
  fetch(`${server.url}api/summit/desk`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ pupilCode }),
  });

/** Every row of every table; of SQLite, its files, so that deleted rows count too. */
async function allThatIsStored() {
  const place = await placeFor(server.home);
  if (!isOnPostgres)
    return ['', '-wal']
      .map((end) => join(place + end))
      .filter(existsSync)
      .map((file) => readFileSync(file, 'latin1'))
      .join();
  const tables = await query(place, "select tablename from pg_tables where schemaname = 'public'");
  return JSON.stringify(
    await Promise.all(tables.map(({ tablename }) => query(place, `select * from ${tablename}`))),
  );
}

test('before the reveal, neither a phone nor the board can tell the key', async () => {
  const list = await newClass('Ada', 'Ben');
  const game = await newGame({ pace: 'together', classId: list.id }, [TYPED]);
  const [board, [ada, ben]] = await Promise.all([openBoard(server.url, game.code), phonesOf(game, list)]);
  board.send({ type: 'start' });
  await Promise.all([say(ada, 'oslo'), say(ben, 'Bergen')]);
  await reveal(board, 'bars');
  expect(JSON.stringify([ada.views, ben.views, board.views])).not.toMatch(
    /Oslo|fjord|wasRight|isRight":(t|f)/,
  );
  expect(JSON.stringify(ben.views)).not.toMatch(/oslo|Ada/);
  const tells = ({ view: { tile, right, inARow, place, streak } }) => [tile, right, inARow, place, streak];
  expect(tells(ada)).toEqual(tells(ben));
  await reveal(board, 'key');
  await Promise.all([ada, ben].map((phone) => phone.until(({ view }) => view.prompt.kind === 'feedback')));
  expect([ada.view.prompt.wasRight, ben.view.prompt.wasRight, ben.view.prompt.correct]).toEqual([
    true,
    false,
    ['Oslo'],
  ]);
  expect([ada.view.tile, ben.view.tile]).toEqual([100, 0]);
  for (const link of [ada, ben, board]) link.close();
});

test("an erased pupil is nowhere, and the others' results stand", async () => {
  const list = await newClass('Ada', 'Zebedee Quill', 'Cleo');
  const games = [];
  for (const pace of ['race', 'together', 'homework']) {
    const game = await newGame({ pace, classId: list.id, due: inDays(2) }, [TYPED]);
    const [board, phones] = await Promise.all([openBoard(server.url, game.code), phonesOf(game, list)]);
    if (pace !== 'homework') board.send({ type: 'start' });
    for (const [index, typed] of ['Oslo', 'Xanadu', 'Bergen'].entries()) await say(phones[index], typed);
    if (pace === 'together') await reveal(board, 'bars', 'key', 'next');
    for (const link of [board, ...phones]) link.close();
    games.push(game);
  }
  const reports = () => Promise.all(games.map(({ id }) => host(`games/${id}/report`)));
  const results = (all) =>
    all.map(({ pupils }) =>
      pupils.filter(({ name }) => name !== 'Zebedee Quill').map(({ place, ...rest }) => rest),
    );
  const before = await reports();
  const gone = list.members.find(({ name }) => name === 'Zebedee Quill');
  await host(`classes/${list.id}/history`);
  expect(await allThatIsStored()).toMatch(/Xanadu/);

  expect(await host(`classes/${list.id}/pupils/${gone.id}`, undefined, 'DELETE')).toEqual({});
  const traces = new RegExp(`Zebedee|Xanadu|${gone.code}`);
  expect(traces.exec(await allThatIsStored())?.[0]).toBeUndefined();
  server = await server.crashAndRestart();
  expect(results(await reports())).toEqual(results(before));
  for (const { id } of games)
    for (const part of ['report', 'feed', 'pupils.csv', 'questions.csv', 'gradebook.csv'])
      expect(JSON.stringify(await host(`games/${id}/${part}`))).not.toMatch(traces);
  expect((await deskOf(gone.code)).status).toBe(404);

  await host(`classes/${list.id}`, undefined, 'DELETE');
  expect((await host('games')).filter(({ id }) => games.some((game) => game.id === id))).toEqual([]);
}, 60_000);

test("no route gives a teacher another's data, or lets them change it", async () => {
  const list = await newClass('Secretina');
  const game = await newGame({ pace: 'homework', classId: list.id, due: inDays(2) }, [
    { ...TYPED, text: 'Secretive?' },
  ]);
  const [phone] = await phonesOf(game, list);
  await say(phone, 'no');
  phone.close();
  const { id: colleague, key } = await host('teachers', { name: 'Mr Roy' });
  const [ofGame, ofClass, ofSet] = [`games/${game.id}`, `classes/${list.id}`, `sets/${game.setId}`];
  const member = `${ofClass}/pupils/${list.members[0].id}`;
  const state = () =>
    Promise.all(
      [`${ofGame}/report`, `${ofClass}/history`, ofSet, 'sets', 'teachers'].map((path) => host(path)),
    );
  const before = await state();
  const refused = [
    ...['', '/report', '/feed', '/pupils.csv', '/questions.csv', '/gradebook.csv'].map((end) => [
      'GET',
      ofGame + end,
    ]),
    ...[ofClass, `${ofClass}/history`, ofSet, `${ofSet}/export.json`, `${ofSet}/export.csv`, 'teachers'].map(
      (path) => ['GET', path],
    ),
    ['POST', `games/${game.code}/seat`, {}],
    ['POST', `${ofGame}/reteach`, {}],
    ['POST', `${ofClass}/reteach`, {}],
    ['POST', `${ofClass}/pupils`, { pupils: [{ name: 'Eve' }] }],
    ['POST', 'games', { setId: game.setId }],
    ['POST', 'games', { after: game.id }],
    ['POST', 'games', { setId: 'drill-tables-1-a', classId: list.id }],
    ['POST', 'teachers', { name: 'Eve' }],
    ['POST', `teachers/${colleague}/link`, {}],
    ['PUT', `${ofGame}/due`, inDays(3)],
    ['PUT', `${ofGame}/pupils/0/member`, { classId: list.id, member: list.members[0].id }],
    ['PUT', ofClass, { name: 'Mine' }],
    ['PUT', member, { hasNewCode: true }],
    ['PUT', ofSet, { title: 'Mine', questions: [TYPED], revision: 1 }],
    ...[member, ofClass, `${ofGame}/pupils/0`].map((path) => ['DELETE', path]),
  ];
  for (const request of refused) {
    const { status, text } = await call(key, ...request);
    expect([request, status >= 400 && status < 500, /Secret/.test(text)]).toEqual([request, true, false]);
  }
  for (const path of ['games', 'classes', 'sets'])
    expect((await call(key, 'GET', path)).text).not.toMatch(/"(Test|7B)"/);
  await call(key, 'PUT', `${ofSet}/offer`, { isOffered: true });
  for (const path of [ofGame, ofSet]) await call(key, 'DELETE', path);
  expect(await state()).toEqual(before);

  await host(`${ofSet}/offer`, { isOffered: true }, 'PUT');
  const theirs = JSON.parse((await call(key, 'POST', 'games', { setId: game.setId })).text);
  expect((await call(HOST_KEY, 'GET', `games/${theirs.id}/report`)).status).toBe(404);
  await host(`teachers/${colleague}/link`, undefined, 'DELETE');
  expect(await call(key, 'GET', 'games')).toMatchObject({
    status: 401,
    text: expect.stringContaining('withdrawn'),
  });
});

test('homework outlives its set, and a new code takes the seat from the old one', async () => {
  const [list, other] = [await newClass('Ada'), await newClass('Eve')];
  const game = await newGame(
    { pace: 'homework', classId: list.id, due: inDays(2), options: { doneBy: 'each' } },
    [TYPED],
  );
  await host(`sets/${game.setId}`, undefined, 'DELETE');
  await expect(phonesOf(game, other)).rejects.toThrow(/not for your class/);
  const [phone] = await phonesOf(game, list);
  await say(phone, 'Oslo');
  expect(await (await deskOf(list.members[0].code)).json()).toMatchObject({
    name: 'Ada',
    games: [{ code: game.code, isDone: true }],
  });
  await host(`classes/${list.id}/pupils/${list.members[0].id}`, { hasNewCode: true }, 'PUT');
  await phone.until(({ status }) => status.state === 'closed');
  await expect(phonesOf(game, list)).rejects.toThrow(/code/);
  const [again] = await phonesOf(game, await host(`classes/${list.id}`));
  expect(again.view).toMatchObject({ right: 1, homework: { isDone: true } });
  again.close();
});

test('a guest is tied to a pupil afterwards, and more time is for one pupil alone', async () => {
  const list = await newClass('Ada', 'Ben', 'Cleo');
  const [ada, ben, cleo] = ['Ada', 'Ben', 'Cleo'].map((name) =>
    list.members.find((member) => member.name === name),
  );
  await host(`classes/${list.id}/pupils/${ben.id}`, { timeFactor: 2 }, 'PUT');
  await host(`classes/${list.id}/pupils/${cleo.id}`, { timeFactor: 0 }, 'PUT');
  const game = await newGame({ classId: list.id }, [{ ...TYPED, seconds: 100 }]);
  const board = await openBoard(server.url, game.code);
  const phones = [
    await openPhone(server.url, game.code, { name: 'Wombat' }),
    ...(await phonesOf(game, { members: [ben, cleo] })),
  ];
  board.send({ type: 'start' });
  await Promise.all(phones.map((phone) => phone.until(({ view }) => view.prompt)));
  expect(phones.map(({ view }) => view.prompt.time?.wholeMs)).toEqual([100_000, 200_000, undefined]);
  await say(phones[0], 'Oslo');
  await host(`games/${game.id}/pupils/0/member`, { classId: list.id, member: ada.id }, 'PUT');
  expect((await host(`classes/${list.id}/history`)).games[0].members[ada.id]).toEqual({ asked: 1, right: 1 });
  for (const link of [board, ...phones]) link.close();
});

const ADA_AND_BEN = [
  { name: 'Ada Okafor', schoolId: '007' },
  { name: 'Ben Li', schoolId: '012' },
];

test.each([
  'Ada Okafor,007\nBen Li,012',
  '007\tAda Okafor\r\n\r\n012\tBen Li\r\n',
  'Class 7B\n\nSURNAME;FIRST NAME;Student ID;E-mail\nOkafor;Ada;007;a@b.c\n;;;\nLi;Ben;012;b@b.c',
  'Name,ID\n"Okafor, Ada",007\n"Li, Ben",012',
  '\uFEFFNom,Prénom,Numéro\nOkafor,Ada,007\nLi,Ben,012',
])('a class list reads as it was meant: %j', async (body) => {
  const headers = { Authorization: `Bearer ${HOST_KEY}`, 'Content-Type': 'application/octet-stream' };
  const response = await fetch(`${server.url}api/summit/host/classes/read`, {
    method: 'POST',
    headers,
    body,
  });
  expect(await response.json()).toEqual({ pupils: ADA_AND_BEN });
});

test('two pupils of one name are two pupils', async () => {
  const list = await newClass('Sam Lee', 'Sam Lee');
  const phones = await phonesOf(await newGame({ classId: list.id }), list);
  expect(new Set(phones.map(({ view }) => view.name)).size).toBe(2);
  for (const phone of phones) phone.close();
});

test('--only summit leaves the other games out, and joins at the bare address', async () => {
  const only = await startServer(['--only', 'summit'], { GAUNTLET_HOST_KEY: HOST_KEY });
  const [bare, arcade, reach] = await Promise.all([
    fetch(only.url),
    fetch(`${only.url}offline.js`),
    asHost(only.url, 'reach'),
  ]);
  await only.stop();
  expect([bare.url, bare.status, arcade.status, reach.joinPath]).toEqual([
    `${only.url}summit/`,
    200,
    404,
    '',
  ]);
});
