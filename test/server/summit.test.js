import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { asHost, HOST_KEY, intentFor, newGame, openBoard, openPhone } from '../support/classroom.js';
import { isOnPostgres, placeFor } from '../support/databases.js';
import { subPathProxy } from '../support/proxy.js';
import { startServer } from '../support/served.js';
import { query } from '../support/services.js';
import { questionsOf } from '../support/summit-rules.js';

const KEYED = { GAUNTLET_HOST_KEY: HOST_KEY };

let server;
beforeAll(async () => {
  server = await startServer([], KEYED);
});
afterAll(() => server.stop());

async function kept(opening) {
  const person = await opening;
  onTestFinished(person.close);
  return person;
}

async function classOf(names, { url = server.url, questions, ...options } = {}) {
  const game = await newGame(url, options, questions);
  const board = await kept(openBoard(url, game.code));
  const sit = (entry) => kept(openPhone(url, game.code, entry));
  const phones = [];
  for (const name of names) phones.push(await sit({ name }));
  board.send({ type: 'start' });
  await Promise.all(phones.map((phone) => phone.until(({ view }) => view.prompt)));
  return { game, board, phones, sit, url };
}

test('a game is played to its end, and the board, the feed and the report agree', async () => {
  const { game, board, phones } = await classOf(['Ada', 'Bo'], {
    ending: 'everyone',
    stride: { from: 20, to: 20 },
  });
  for (const phone of phones) while (phone.view.tile < 100) await phone.act();
  await board.until(({ view }) => view.phase === 'ended');
  expect(board.climbers).toMatchObject([
    { name: 'Ada', tile: 100, arrival: 1 },
    { name: 'Bo', tile: 100, arrival: 2 },
  ]);
  const heard = board.views.flatMap(({ events }) => events).filter(({ type }) => type !== 'climbed');
  expect((await asHost(server.url, `games/${game.id}/feed`)).events).toEqual(heard);
  const { pupils } = await asHost(server.url, `games/${game.id}/report`);
  expect(pupils).toMatchObject(
    phones.map(({ view: { name, place, asked } }) => ({ name, place, asked, right: asked })),
  );
  expect(await asHost(server.url, 'games')).toContainEqual({ ...game, isEnded: true, pupils: 2 });
});

test('after kill -9 the board and the phones come back by themselves, and no answer is lost or counted twice', async () => {
  let own = await startServer([], KEYED);
  onTestFinished(() => own.stop());
  const { game, board, phones } = await classOf(['A', 'B', 'C', 'D'], { url: own.url });
  const acknowledged = phones.map(() => 0);
  let isPlaying = true;
  const playing = phones.map(async (phone, id) => {
    while (isPlaying) {
      const isAnswer = phone.view.prompt.kind === 'question';
      await phone.act();
      acknowledged[id] += Number(isAnswer);
      await new Promise((done) => setTimeout(done, 30));
    }
  });
  for (let kills = 0; kills <= 2; kills++) {
    const goal = Math.max(...acknowledged) + 4;
    await Promise.all(phones.map((phone) => phone.until(({ view }) => view.asked >= goal)));
    if (kills < 2) own = await own.crashAndRestart();
  }
  isPlaying = false;
  await Promise.all(playing);
  const { pupils } = await asHost(own.url, `games/${game.id}/report`);
  expect(pupils.toSorted((a, b) => a.name.localeCompare(b.name)).map(({ asked }) => asked)).toEqual(
    acknowledged,
  );
  await board.until(({ climbers }) => phones.every(({ view }, id) => climbers[id].tile === view.tile));
  expect(phones.flatMap(({ refusals }) => refusals)).toEqual([]);
}, 120_000);

test('an answer sent twice moves once, and one out of turn is refused by name', async () => {
  const {
    phones: [phone],
  } = await classOf(['Ada']);
  const { turn, prompt } = phone.view;
  for (const sent of [turn, turn, turn + 9]) phone.send(sent, intentFor(prompt));
  await phone.until(({ refusals, view }) => refusals.length === 2 && view.turn > turn);
  expect([phone.view.asked, phone.refusals[0]]).toEqual([1, expect.stringContaining('out of turn')]);
});

test('the server ends a question whose time is up', async () => {
  const questions = questionsOf(1).map((question) => ({ ...question, seconds: 5 }));
  const {
    phones: [phone],
  } = await classOf(['Ada'], { questions });
  await phone.until(({ view }) => view.prompt.kind === 'feedback');
  expect(phone.view.prompt).toMatchObject({ wasRight: false, response: null });
});

describe('a climber', () => {
  test('goes with its token, even while the old socket is open, and never with its name', async () => {
    const {
      phones: [first],
      sit,
    } = await classOf(['Sam']);
    await first.act();
    const again = await sit({ token: first.token });
    expect(again.view).toMatchObject({ id: 0, turn: first.view.turn, tile: first.view.tile });
    expect((await first.until(({ status }) => status.state === 'closed')).status.reason).toContain(
      'another window',
    );
    expect((await sit({ name: 'sam ' })).view).toMatchObject({ id: 1, name: 'sam 2', tile: 0 });
    expect((await sit({ token: 'guessed' })).status.state).toBe('closed');
  });

  test('is handed to another device by a code that works once, and the old device loses it', async () => {
    const {
      board,
      phones: [old],
      sit,
    } = await classOf(['Sam']);
    await old.act();
    board.send({ type: 'handBack', pupil: 0 });
    const { handBackCode } = await board.until((heard) => heard.handBackCode);
    expect((await sit({ handBackCode: handBackCode.toLowerCase() })).view).toMatchObject({
      name: 'Sam',
      tile: old.view.tile,
    });
    await expect(sit({ handBackCode })).rejects.toThrow('wrong, used or too old');
    expect((await sit({ token: old.token })).status.reason).toContain('no longer played from this device');
  });

  test('that is removed is told so, and stays out', async () => {
    const {
      board,
      phones: [phone],
      sit,
    } = await classOf(['Sam']);
    board.send({ type: 'remove', pupil: 0 });
    await phone.until(({ status }) => status.state === 'closed');
    expect([phone.status, (await sit({ token: phone.token })).status]).toEqual(
      Array(2).fill({ state: 'closed', reason: 'Your teacher has taken this climber out of the game.' }),
    );
  });

  test('may have a name in any script, but no rude one unless the host allows it', async () => {
    const { board, phones, sit } = await classOf(['Li', 'สมชาย', 'فاطمة', 'Table 455']);
    expect(phones.map(({ view }) => view.name)).toEqual(['Li', 'สมชาย', 'فاطمة', 'Table 455']);
    await expect(sit({ name: 'sh1t' })).rejects.toThrow('That name is not allowed');
    await expect(sit({ name: 'A\x1b[2J' })).rejects.toThrow('control characters');
    board.send({ type: 'rename', pupil: 0, name: 'Dick' });
    await phones[0].until(({ view }) => view.name === 'Dick');
    board.send({ type: 'options', options: { filtersNames: false } });
    await board.until(({ view }) => !view.options.filtersNames);
    expect((await sit({ name: 'Cummings' })).view.name).toBe('Cummings');
  });
});

test('bad options and bad messages are refused, and the game goes on', async () => {
  const {
    board,
    phones: [rogue, honest],
  } = await classOf(['Rogue', 'Honest']);
  board.send({ type: 'options', options: { checkpoints: [1, 2, 3, 4, 5, 6, 7, 8, 9] } });
  expect((await board.until(({ refusals }) => refusals.length)).refusals).toEqual([
    'There can be at most 8 checkpoints, not 9.',
  ]);
  expect(await newGame(server.url, { tunnelWindow: { from: 9, to: 3 } })).toEqual({
    refusal: 'The tunnel window ends at 3, before it starts at 9.',
    code: 'summit.backwards',
    values: { range: 'tunnel', from: 9, to: 3 },
  });
  rogue.send(rogue.view.turn, { type: 'end' });
  expect((await rogue.until(({ status }) => status.state === 'closed')).status.reason).toContain(
    'could not understand',
  );
  expect((await honest.act()).view).toMatchObject({ phase: 'climbing', right: 1 });
  await expect(openPhone(server.url, 'bbb bbb', { name: 'Lost' })).rejects.toThrow(
    'No game has the code BBBBBB.',
  );
});

test('what one pupil receives does not grow with the class', async () => {
  const heard = [];
  for (const size of [1, 30]) {
    const {
      phones: [watched, ...others],
    } = await classOf(Array.from({ length: size }, (_, id) => `Pupil ${id}`));
    await Promise.all(others.map((phone) => phone.act()));
    await watched.act(false);
    heard.push([watched.views.length, JSON.stringify(watched.views).length]);
  }
  expect(heard[1][0]).toBe(heard[0][0]);
  expect(heard[1][1]).toBeLessThan(heard[0][1] * 1.05);
});

test('names and questions stay text in the CSV, and a deleted game is gone from the disk', async () => {
  const questions = [{ ...questionsOf(1)[0], text: '=1+1' }];
  const {
    game,
    phones: [phone],
  } = await classOf(['=Zebedee()'], { questions });
  await phone.act(false);
  expect(await asHost(server.url, `games/${game.id}/pupils.csv`)).toContain(
    `1,"'=Zebedee()","",0,1,0,0,"Q1"`,
  );
  expect(await asHost(server.url, `games/${game.id}/questions.csv`)).toContain(`1,"'=1+1","right",1,0,0,1`);
  const isOnDisk = async () =>
    isOnPostgres
      ? JSON.stringify(await query(await placeFor(server.home), 'select * from summit_log')).includes(
          'Zebedee',
        )
      : readdirSync(server.home).some((name) => readFileSync(join(server.home, name)).includes('Zebedee'));
  expect(await isOnDisk()).toBe(true);
  await asHost(server.url, `games/${game.id}`, undefined, 'DELETE');
  expect((await phone.until(({ status }) => status.state === 'closed')).status.reason).toBe(
    'This game has been deleted.',
  );
  expect([await isOnDisk(), await asHost(server.url, `games/${game.id}/report`)]).toEqual([
    false,
    { refusal: 'There is no such game.', code: 'lesson.noSuchGame', values: {} },
  ]);
});

describe('the host key', () => {
  const post = (url, path, body, headers) =>
    fetch(`${url}api/summit/host/${path}`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', ...headers },
      body: JSON.stringify(body),
    });

  test("guards every set, report and control, from loopback too, and a pupil's token is no key", async () => {
    const {
      game,
      phones: [phone],
    } = await classOf(['Ada']);
    const paths = [
      'sets',
      'games',
      'reach',
      `games/${game.id}/report`,
      `games/${game.id}/feed`,
      `games/${game.id}/pupils.csv`,
    ];
    const responses = await Promise.all([
      ...paths.map((path) => fetch(`${server.url}api/summit/host/${path}`)),
      post(server.url, `games/${game.code}/seat`, {}),
      post(server.url, `games/${game.code}/seat`, {}, { Authorization: `Bearer ${phone.token}` }),
      fetch(`${server.url}api/summit/host/games/${game.id}`, {
        method: 'DELETE',
        headers: { Cookie: 'gauntlet_host=x' },
      }),
    ]);
    expect(responses.map(({ status }) => status)).toEqual(Array(9).fill(401));
    expect(server.output.stdout).not.toContain(HOST_KEY);
  });

  test('is made at first start, kept private, given as a link, and traded for a cookie', async () => {
    let own = await startServer();
    onTestFinished(() => own.stop());
    const keyOf = ({ output }) => output.stdout.match(/summit\/host\/#key=(\S+)/)[1];
    const key = keyOf(own);
    own = await own.crashAndRestart();
    expect(keyOf(own)).toBe(key);
    if (!isOnPostgres) expect(statSync(join(own.home, 'host.key')).mode & 0o777).toBe(0o600);
    const cookie = (await post(own.url, 'session', { key })).headers.get('set-cookie');
    expect([cookie.includes(key), cookie]).toEqual([
      false,
      expect.stringContaining('HttpOnly; SameSite=Strict'),
    ]);
    const Cookie = cookie.split(';')[0];
    expect(await (await fetch(`${own.url}api/summit/host/reach`, { headers: { Cookie } })).json()).toEqual({
      urls: [],
    });
    expect((await post(own.url, 'games', {}, { Cookie, 'Sec-Fetch-Site': 'same-site' })).status).toBe(401);
    const guesses = await Promise.all(
      Array.from({ length: 30 }, () => post(own.url, 'session', { key: 'guess' })),
    );
    expect(new Set(guesses.map(({ status }) => status))).toEqual(new Set([401, 429]));
  });
});

test('a class plays through a proxy on a sub-path, and /join leads to the phone page', async () => {
  const proxy = await subPathProxy('/school', true, () => server.url);
  const url = `${proxy.url}school/`;
  const {
    phones: [phone],
  } = await classOf(['Ada'], { url });
  expect((await phone.act()).view.right).toBe(1);
  for (const path of ['join', 'join/']) expect((await fetch(url + path)).url).toBe(`${url}summit/`);
});
