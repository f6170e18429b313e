import { execFileSync } from 'node:child_process';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { SPRINT } from '../../src/games/maze/rules/locked.ts';
import { asHost, HOST_KEY, newGame, openBoard, openPhone } from '../support/classroom.js';
import { startCluster, startLesson } from '../support/cluster.js';
import { databaseOn } from '../support/databases.js';
import { CREATE, join, QUICK, sitDown, sitPair, step } from '../support/online.js';
import { startServer } from '../support/served.js';
import { PASSWORD, postgresProgram } from '../support/services.js';
import { eventsOf, eventually } from './checks.js';

let cluster;
let urls;

beforeAll(async () => {
  cluster = await startCluster();
  urls = [...cluster.processes.map(({ url }) => url), cluster.url];
  return cluster.stop;
});

afterAll(() => expect(eventsOf(cluster, 'fault')).toEqual([]));

test('a class that knocks at every process at once is one class, with one owner', async () => {
  const game = await newGame(urls[0]);
  const phones = await Promise.all(
    urls.map((url, index) => openPhone(url, game.code, { name: `Pupil ${index}` })),
  );
  const board = await openBoard(urls[1], game.code);
  onTestFinished(() => [board, ...phones].map((person) => person.close()));
  board.send({ type: 'start' });
  await Promise.all(phones.map((phone) => phone.act(true)));
  await board.until(({ climbers }) => climbers.filter(({ tile }) => tile > 0).length === urls.length);
  expect(eventsOf(cluster, 'game taken up').filter((event) => event.game === game.id)).toHaveLength(1);

  board.send({ type: 'handBack', pupil: 0 });
  const { handBackCode } = await board.until((heard) => heard.handBackCode);
  await expect(openPhone(urls[2], game.code, { handBackCode: 'BCDFGH' })).rejects.toThrow(
    'wrong, used or too old',
  );
  phones.push(await openPhone(urls[2], game.code, { handBackCode }));
  expect(phones.at(-1).view.right).toBe(1);

  await asHost(urls[((await cluster.ownerOf(game)) + 1) % 3], `games/${game.id}`, undefined, 'DELETE');
  expect((await board.until(({ status }) => status.state === 'closed')).status.reason).toMatch(/deleted/);
  expect(await cluster.query('select from summit_log where game_id = $1', [game.id])).toEqual([]);
});

test("a maze room's code works through every process", async () => {
  for (const url of urls) {
    const [host, guest] = await sitPair(urls[0], url);
    await Promise.all([step(host, 0), step(guest, 0)]);
    expect(guest.code).toBe(host.code);
  }
});

test("a Sprint's code works for a guest who asks for a classic match", async () => {
  const host = await sitDown(urls[0], 'Ada', CREATE, undefined, SPRINT);
  const guest = await sitDown(urls[1], 'Bo', join(host.code));
  await eventually(() => host.client.view && guest.client.view);
  expect(guest.code).toBe(host.code);
});

test('players who ask different processes for a quick match at once are all paired', async () => {
  const players = await Promise.all(urls.map((url) => sitDown(url, 'Ada', QUICK)));
  expect(new Set(players.map(({ code }) => code)).size).toBe(players.length / 2);
  await eventually(() => players.every(({ client }) => client.view));
});

test('metrics need the host key, and logs are JSON with no name or secret in them', async () => {
  const lesson = await startLesson(cluster.url, 2, 10);
  await lesson.isPlayed();
  await lesson.end();
  const address = `${urls[await cluster.ownerOf(lesson.game)]}metrics`;
  expect((await fetch(address)).status).toBe(401);
  const metrics = await (await fetch(address, { headers: { Authorization: `Bearer ${HOST_KEY}` } })).text();
  for (const line of [
    /^gauntlet_processes 3$/m,
    /^gauntlet_summit_games [1-9]/m,
    /^gauntlet_summit_commands_total [1-9]/m,
    /^process_resident_memory_bytes \d/m,
  ]) {
    expect(metrics).toMatch(line);
  }
  expect(cluster.logs()).toContainEqual(
    expect.objectContaining({ level: 'info', msg: 'game taken up', game: lesson.game.id }),
  );
  for (const secret of [PASSWORD, HOST_KEY, lesson.phones[0].view.name, lesson.phones[0].token]) {
    expect(JSON.stringify(cluster.logs())).not.toContain(secret);
  }
});

test('with no key of its own, each process has the one in the database', async () => {
  const pair = await Promise.all(
    [1, 2].map(() => startServer([], { ...cluster.env, GAUNTLET_HOST_KEY: '' })),
  );
  await eventually(() => pair.every(({ output }) => output.stdout.includes('#key=')));
  await Promise.all(pair.map(({ stop }) => stop()));
  expect(new Set(pair.map(({ output }) => output.stdout.match(/#key=(\S+)/)[1])).size).toBe(1);
});

test("a process with the cluster's database and no Redis is refused", async () => {
  await expect(startServer([], { ...cluster.env, REDIS_URL: '' })).rejects.toThrow(
    'give this one their REDIS_URL',
  );
});

test('a backup taken in mid-lesson restores to a game that the same phones can go on with', async () => {
  const lesson = await startLesson(cluster.url, 3, 50);
  await lesson.isPlayed();
  const [{ token, view }] = lesson.phones;
  const dump = execFileSync(postgresProgram('pg_dump'), ['--format=custom', cluster.env.DATABASE_URL]);
  await lesson.end();
  const restored = (await databaseOn(cluster.postgres.url, 'restored')).href;
  execFileSync(postgresProgram('pg_restore'), ['--no-owner', '--dbname', restored], { input: dump });
  const server = await startServer([], { DATABASE_URL: restored, GAUNTLET_HOST_KEY: HOST_KEY });
  onTestFinished(() => server.stop());
  const phone = await openPhone(server.url, lesson.game.code, { token });
  onTestFinished(phone.close);
  expect(phone.view.name).toBe(view.name);
  expect(phone.view.turn).toBeGreaterThanOrEqual(view.turn);
  await phone.act(true);
});
