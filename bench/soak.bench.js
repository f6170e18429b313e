// Ten minutes of lessons and duels that open and close on two processes. What is left must not add up.
import { setTimeout as sleep } from 'node:timers/promises';
import { asHost } from '../test/support/classroom.js';
import { startCluster } from '../test/support/cluster.js';
import { CREATE, connect, join } from '../test/support/online.js';
import { installServices } from '../test/support/services.js';
import { closeLesson, openLesson } from './support/lesson.js';
import { atMost, report, sum } from './support/report.js';

const MINUTES = 10;
const WARM_UP_MINUTES = 2;
const ROUND_MS = 750;
/** Until ended games are unloaded, and seats that nobody took have lapsed. */
const SETTLE_MS = 25_000;

installServices();
process.env.NODE_OPTIONS = `--expose-gc --import ${new URL('support/heap-probe.js', import.meta.url)}`;
const cluster = await startCluster(2);
let rounds = 0;

async function lesson() {
  const opened = await openLesson([cluster.url], 30);
  await Promise.all(opened.phones.map((phone) => phone.act()));
  opened.board.send({ type: 'end' });
  await opened.board.until(({ view }) => view.phase === 'ended');
  closeLesson(opened);
  if (rounds % 2 === 0) await asHost(cluster.url, `games/${opened.game.id}`, undefined, 'DELETE');
}

async function duel() {
  const host = await connect(cluster.url, 'Ada', CREATE);
  const guest = await connect(cluster.url, 'Bo', join(host.code));
  while (!host.client.view) await sleep(10);
  host.link.send(['resign']);
  while (!guest.client.record) await sleep(10);
  for (const { link } of [host, guest]) link.close();
}

async function playFor(minutes) {
  for (const end = performance.now() + minutes * 60_000; performance.now() < end; rounds++) {
    await Promise.all([lesson(), duel(), sleep(ROUND_MS)]);
  }
  await sleep(SETTLE_MS);
  const readings = cluster.processes.map(async ({ pid, output }) => {
    output.stdout = '';
    process.kill(pid, 'SIGUSR2');
    while (!output.stdout.endsWith('\n')) await sleep(10);
    return output.stdout.split(' ').slice(1).map(Number);
  });
  const bytes = await Promise.all(readings);
  return { held: sum(bytes.map(([held]) => held)) / 1e6, resident: sum(bytes.map(([, rss]) => rss)) / 1e6 };
}

try {
  const early = await playFor(WARM_UP_MINUTES);
  const late = await playFor(MINUTES - WARM_UP_MINUTES);
  report('Lessons of 30, and as many duels', rounds, '');
  report(`Held by both processes after minute ${WARM_UP_MINUTES}`, early.held, 'MB');
  report(`Held after minute ${MINUTES}, over that`, late.held / early.held, '×', atMost(1.05));
  report('Resident, over the same', late.resident / early.resident, '×');
  report('Faults logged', cluster.logs().filter(({ msg }) => msg === 'fault').length, '', atMost(0));
} catch (error) {
  console.error(error);
  process.exitCode = 1;
}
await cluster.stop();
process.exit();
