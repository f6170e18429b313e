import { expect, test } from 'vitest';
import { startLesson } from '../support/cluster.js';
import { clusterForTest, eventsOf, expectEachAnswerOnce } from './checks.js';

const KILLS = 20;
const PROMISED_MS = 15_000;

test(`over ${KILLS} kills of a game's owner, pupils play on and each answer counts once`, {
  timeout: 400_000,
}, async () => {
  const cluster = await clusterForTest();
  const lessons = await Promise.all([1, 2, 3].map(() => startLesson(cluster.url, 20, 500)));
  const allPlay = () => Promise.all(lessons.map((lesson) => lesson.isPlayed()));
  const pauses = [];
  await allPlay();
  for (let kill = 0; kill < KILLS; kill++) {
    const victim = await cluster.ownerOf(lessons[kill % lessons.length].game);
    const killedAt = performance.now();
    await cluster.processes[victim].stop('SIGKILL');
    // Every other time, the survivors must manage with no help from a replacement.
    const replacing = kill % 2 === 0 && cluster.replace(victim);
    await allPlay();
    pauses.push(Math.round(performance.now() - killedAt));
    await (replacing || cluster.replace(victim));
  }
  console.info(`From each kill until every pupil had played on, in ms: ${pauses.join(' ')}`);
  for (const lesson of lessons) await expectEachAnswerOnce(cluster, lesson);
  expect(eventsOf(cluster, 'process lost').length).toBeGreaterThanOrEqual(KILLS);
  expect(Math.max(...pauses)).toBeLessThan(PROMISED_MS);
});
