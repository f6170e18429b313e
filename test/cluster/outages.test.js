import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { asHost, intentFor, newGame, openBoard, openPhone } from '../support/classroom.js';
import { startLesson } from '../support/cluster.js';
import { CREATE, join, sitDown, sitPair, step } from '../support/online.js';
import { clusterForTest, eventsOf, eventually, expectEachAnswerOnce } from './checks.js';

const VOID = 'The server has stopped, so the match is void.';

/** Longer than a process may be silent. */
const LONG_MS = 5000;

test('an owner that is frozen and woken acknowledges nothing more, and rejoins', async () => {
  const cluster = await clusterForTest();
  const lesson = await startLesson(cluster.url, 10, 200);
  const owner = await cluster.ownerOf(lesson.game);
  const { pid, url } = cluster.processes[owner];
  const duellists = await sitPair(url, cluster.url);
  await lesson.isPlayed();
  // Answers pile up in its sockets, and it reads them when it wakes.
  process.kill(pid, 'SIGSTOP');
  await lesson.isPlayed();
  const heir = await cluster.ownerOf(lesson.game);
  expect([-1, owner]).not.toContain(heir);
  process.kill(pid, 'SIGCONT');
  await eventually(
    async () =>
      eventsOf(cluster, 'expelled').length > 0 && (await cluster.query('select from servers')).length === 3,
  );
  await lesson.isPlayed();
  expect(await cluster.ownerOf(lesson.game)).toBe(heir);
  expect(await asHost(url, `games/${lesson.game.id}/report`)).toMatchObject({ title: 'Test' });
  await eventually(() => duellists.every(({ statuses }) => statuses.at(-1) === VOID));
  await expectEachAnswerOnce(cluster, lesson);
});

test('an owner that does not yet know that it has been replaced cannot store an answer', async () => {
  const cluster = await clusterForTest(2);
  const [{ url }] = cluster.processes;
  const game = await newGame(url);
  const [board, phone] = [await openBoard(url, game.code), await openPhone(url, game.code, { name: 'Ada' })];
  onTestFinished(() => [board.close(), phone.close()]);
  board.send({ type: 'start' });
  const { turn, prompt } = (await phone.until(({ view }) => view.prompt)).view;
  await cluster.query('update summit_games set owner = (select id from servers where id <> owner)');
  phone.send(turn, intentFor(prompt));
  await phone.until(({ view }) => view.turn > turn);
  const [stored] = await cluster.query(
    "select string_agg(entries, '' order by position) as log from summit_log",
  );
  expect(stored.log.match(/restart|picks/g)).toEqual(['restart', 'picks']);
  expect([await cluster.ownerOf(game), eventsOf(cluster, 'game lost').length]).toEqual([1, 1]);
});

test('while Redis is away games go on, and when it is back, empty, every code works', async () => {
  const cluster = await clusterForTest();
  const [first, second, third] = cluster.processes.map(({ url }) => url);
  const lesson = await startLesson(cluster.url, 10, 200);
  const [racer] = await sitPair(first, second);
  const waiting = await sitDown(first, 'Cy', CREATE);
  await cluster.redis.halt();
  await eventually(() => eventsOf(cluster, 'redis lost').length === 3);
  await expect(sitDown(third, 'Di', join(waiting.code))).rejects.toThrow('try again shortly');
  await sleep(LONG_MS);
  await Promise.all([lesson.isPlayed(), step(racer, 0)]);
  await cluster.redis.start();
  await eventually(() => sitDown(third, 'Di', join(waiting.code)).catch(() => false));
  await eventually(() => waiting.client.view);
  for (const url of [first, second, third]) {
    await eventually(async () => (await asHost(url, `games/${lesson.game.id}/report`)).title);
  }
  await expectEachAnswerOnce(cluster, lesson);
  expect([eventsOf(cluster, 'game taken up').length, eventsOf(cluster, 'fault')]).toEqual([1, []]);
});

test('while the database is away a lesson is held, with a message, and then goes on under the same owner', async () => {
  const cluster = await clusterForTest();
  const lesson = await startLesson(cluster.url, 10, 200);
  const [racer] = await sitPair(cluster.url);
  await lesson.isPlayed();
  await cluster.postgres.halt();
  await Promise.all(
    [lesson.board, ...lesson.phones].map((person) => person.until(({ status }) => status.state === 'held')),
  );
  const turns = () => lesson.phones.map(({ view }) => view.turn);
  const held = turns();
  await expect(openPhone(cluster.url, lesson.game.code, { name: 'Bo' })).rejects.toThrow(
    'cannot reach its database',
  );
  await Promise.all([sleep(LONG_MS), step(racer, 0)]);
  expect(turns()).toEqual(held);
  await cluster.postgres.start();
  await lesson.isPlayed();
  await expectEachAnswerOnce(cluster, lesson);
  expect(['game taken up', 'process lost'].map((event) => eventsOf(cluster, event).length)).toEqual([1, 0]);
});

test('a match on a process that is killed ends as void, and one on another goes on', async () => {
  const cluster = await clusterForTest();
  const [doomed, spared] = cluster.processes;
  const [, lost] = await sitPair(doomed.url, cluster.url);
  const [, kept] = await sitPair(spared.url, cluster.url);
  await doomed.stop('SIGKILL');
  await eventually(() => lost.statuses.at(-1) === VOID);
  await step(kept, 0);
  await expect(sitDown(spared.url, 'Cy', join(lost.code))).rejects.toThrow('No room has the code');
});

test('a rolling restart hands lessons on at once, and lets a match finish', async () => {
  const cluster = await clusterForTest();
  const lessons = await Promise.all([1, 2].map(() => startLesson(cluster.url, 10, 200)));
  for (const [index, leaving] of [...cluster.processes].entries()) {
    const [host, guest] = await sitPair(leaving.url, cluster.url);
    const stopped = leaving.stop();
    await eventually(async () => (await fetch(`${leaving.url}healthz`)).status === 503);
    await Promise.all(lessons.map((lesson) => lesson.isPlayed()));
    for (const { game } of lessons) expect([-1, index]).not.toContain(await cluster.ownerOf(game));
    const latecomer = await sitDown(leaving.url, 'Cy', CREATE);
    expect(latecomer.token.split('.')[1]).not.toBe(host.token.split('.')[1]);
    await step(guest, 0);
    host.link.send(['resign']);
    expect(await stopped).toBe(0);
    expect(guest.client.record.result.reason).toBe('resigned');
    await cluster.replace(index);
  }
  for (const lesson of lessons) await expectEachAnswerOnce(cluster, lesson);
  expect([eventsOf(cluster, 'process lost'), eventsOf(cluster, 'fault')]).toEqual([[], []]);
});
