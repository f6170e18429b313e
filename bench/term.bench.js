// A lesson together for 1,000, a year of one teacher's marks, and homework that nobody is doing.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { MOST_PUPILS } from '../src/classroom/rules/lesson.ts';
import { asHost, HOST_KEY, newSet, openPhone } from '../test/support/classroom.js';
import { startServer } from '../test/support/served.js';
import { questionsOf } from '../test/support/summit-rules.js';
import { closeLesson, openLesson } from './support/lesson.js';
import { atMost, percentile, report } from './support/report.js';
import { scaled } from './support/scale.js';
import { storeYears } from './support/year.js';

const KEY = { GAUNTLET_HOST_KEY: HOST_KEY };

async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

async function together() {
  const server = await startServer([], KEY);
  const lesson = await openLesson([server.url], scaled(1000, MOST_PUPILS), questionsOf(20), 'together');
  const { board, phones } = lesson;
  const allSee = (go, isShown) =>
    timed(() => {
      board.send({ type: 'poll', go });
      return Promise.all(phones.map((phone) => phone.until(({ view }) => isShown(view))));
    });
  const [waits, reveals] = [[], []];
  for (let round = 0; round < 3; round++) {
    await sleep(1000);
    await Promise.all(
      phones.map(async (phone, id) => {
        await sleep((1000 * id) / phones.length);
        waits.push(await timed(() => phone.act(id % 3 > 0)));
      }),
    );
    const { turn } = phones[0].view;
    await allSee('bars', (view) => view.turn > turn);
    reveals.push(await allSee('key', ({ prompt }) => prompt.kind === 'feedback'));
    await allSee('next', ({ prompt }) => prompt.kind === 'question');
  }
  report(
    'Together, all within a second: answer to stored acknowledgement, p99',
    percentile(waits, 99),
    'ms',
    atMost(100),
  );
  report('Together: the key reaches every phone, worst of three', Math.max(...reveals), 'ms', atMost(500));
  closeLesson(lesson);
  await server.stop();
}

/** The slowest of each report and history, on a server that has just started. */
async function years(count) {
  let server = await startServer([], KEY);
  let stored;
  server = await server.crashAndRestart([], async () => {
    stored = await storeYears(server.home, count);
  });
  const pinger = new Worker(new URL('support/pinger.js', import.meta.url), {
    workerData: `${server.url}healthz`,
  });
  const longestPause = async () => {
    pinger.postMessage('');
    return (await once(pinger, 'message'))[0];
  };
  await longestPause();
  const paths = [
    'games',
    ...stored.classes.map((id) => `classes/${id}/history`),
    ...stored.games.slice(0, 5).flatMap((id) => [`games/${id}/report`, `games/${id}/gradebook.csv`]),
  ];
  const times = [];
  for (const path of paths)
    times.push(
      await timed(async () => {
        const answer = await asHost(server.url, path);
        if (answer.error) throw new Error(`${path}: ${answer.error}`);
      }),
    );
  const pause = await longestPause();
  await pinger.terminate();
  await server.stop();
  return { slowest: Math.max(...times), pause };
}

async function idleHomework() {
  const probe = `--expose-gc --import ${new URL('support/heap-probe.js', import.meta.url)}`;
  const server = await startServer([], { ...KEY, NODE_OPTIONS: probe });
  const due = { local: new Date(Date.now() + 86_400_000).toISOString().slice(0, 16), zone: 'UTC' };
  const setId = (await newSet(server.url, questionsOf(20))).id;
  /** A pupil begins one in ten. */
  async function heldAfter(count) {
    for (let made = 0; made < count; made++) {
      const { code } = await asHost(server.url, 'games', { setId, pace: 'homework', due });
      if (made % 10 === 0) (await (await openPhone(server.url, code, { name: 'Ada' })).act()).close();
    }
    await sleep(12_000);
    process.kill(server.pid, 'SIGUSR2');
    await sleep(1000);
    return Number([...server.output.stdout.matchAll(/memory (\d+)/g)].at(-1)[1]) / 1e6;
  }
  const before = await heldAfter(10);
  report('1,000 open homeworks with nobody playing add', (await heldAfter(1000)) - before, 'MB', atMost(5));
  await server.stop();
}

await together();
const [one, ten] = [await years(1), await years(10)];
report('A year of 200 games: the slowest report or history', one.slowest, 'ms', atMost(300));
report('The longest pause meanwhile', one.pause, 'ms', atMost(100));
report('Ten years, over one', ten.slowest / one.slowest, '×', atMost(12));
report('The longest pause with ten years', ten.pause, 'ms', atMost(100));
await idleHomework();
process.exit();
