// One process loses a service that the others keep, and nothing tells it so.
import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import { throughCable } from '../support/cable.js';
import { asHost } from '../support/classroom.js';
import { startLesson } from '../support/cluster.js';
import { QUICK, sitDown } from '../support/online.js';
import { startServer } from '../support/served.js';
import { clusterForTest, eventually, expectEachAnswerOnce } from './checks.js';

/** A lesson whose owner reaches one service through a cable, and whose pupils come by the proxy. */
async function lessonOnCable(variable) {
  const cluster = await clusterForTest(1);
  const cable = await throughCable(cluster.env[variable]);
  const owner = await startServer([], { ...cluster.env, [variable]: cable.url });
  onTestFinished(() => owner.stop('SIGKILL').then(cable.stop));
  const lesson = await startLesson(cluster.url, 5, 200, owner.url);
  await lesson.isPlayed();
  return { cluster, cable, lesson, hasLogged: (event) => owner.output.stderr.includes(`"msg":"${event}"`) };
}

test('an owner whose database hangs holds its class, and then lets another have it', async () => {
  const { cluster, cable, lesson, hasLogged } = await lessonOnCable('DATABASE_URL');
  cable.cut();
  await lesson.isPlayed();
  expect([hasLogged('game held'), hasLogged('expelled'), await cluster.ownerOf(lesson.game)]).toEqual([
    true,
    true,
    0,
  ]);
  await expectEachAnswerOnce(cluster, lesson);
});

test('an owner whose Redis falls silent notices, plays on, and connects again', async () => {
  const { cluster, cable, lesson, hasLogged } = await lessonOnCable('REDIS_URL');
  cable.cut();
  await eventually(() => hasLogged('redis lost'));
  await lesson.isPlayed();
  cable.mend();
  await eventually(async () => (await asHost(cluster.url, `games/${lesson.game.id}/report`)).title);
  await expectEachAnswerOnce(cluster, lesson);
});

test('listings that outlived their rooms do not keep a quick match apart', async () => {
  const cluster = await clusterForTest(1);
  const redis = new Redis(cluster.redis.url);
  const [{ id }] = await cluster.query('select id from servers');
  for (const [roomId, processId] of Object.entries({ BBBBBB: 'long-gone', CCCCCC: id })) {
    const listing = { name: 'maze', roomId, processId, locked: false, private: false };
    await redis.hset('roomcaches', roomId, JSON.stringify(listing));
  }
  const [first, second] = [await sitDown(cluster.url, 'Ada', QUICK), await sitDown(cluster.url, 'Bo', QUICK)];
  expect([second.code, await redis.hkeys('roomcaches').finally(() => redis.disconnect())]).toEqual([
    first.code,
    [first.code],
  ]);
});
