// Summit on two processes with Redis and PostgreSQL, against one process with SQLite.
import { HOST_KEY } from '../test/support/classroom.js';
import { startCluster } from '../test/support/cluster.js';
import { startServer } from '../test/support/served.js';
import { installServices } from '../test/support/services.js';
import { answerRounds, closeLesson, openLesson } from './support/lesson.js';
import { cpuMeter, peakMegabytes } from './support/process.js';
import { atMost, median, percentile, report, sum } from './support/report.js';

installServices();
const [single, cluster] = await Promise.all([
  startServer([], { GAUNTLET_HOST_KEY: HOST_KEY }),
  startCluster(2),
]);
const stopAll = () => Promise.all([single.stop(), cluster.stop()]).then(() => process.exit());
setTimeout(() => {
  console.error('The pupils did not finish within five minutes.');
  process.exitCode = 1;
  void stopAll();
}, 300_000);

async function compareOneGame() {
  const lessons = [
    await openLesson([single.url], 1000),
    await openLesson(
      cluster.processes.map(({ url }) => url),
      1000,
    ),
  ];
  const waits = [[], []];
  for (let turn = 0; turn < 4; turn++) {
    for (const [side, { phones }] of lessons.entries()) waits[side].push(...(await answerRounds(phones, 2)));
  }
  lessons.forEach(closeLesson);
  const [alone, shared] = waits.map(median);
  report('1,000 pupils on one process: answer p50', alone, 'ms');
  report('On two, half of them relayed: answer p50', shared, 'ms');
  report('The same, over one process', shared / alone, '×', atMost(2));
}

async function playManyGames(games, size) {
  const lessons = [];
  while (lessons.length < games) lessons.push(await openLesson([cluster.url], size));
  // Dealt out in turn, so that no class answers all at once.
  const phones = Array.from({ length: size }, (_, seat) =>
    lessons.map((lesson) => lesson.phones[seat]),
  ).flat();
  const meters = cluster.processes.map(({ pid }) => cpuMeter(pid));
  const databaseBytes = async () =>
    Number((await cluster.query("select pg_total_relation_size('summit_log') as n"))[0].n);
  const before = await databaseBytes();
  const waits = await answerRounds(phones, 10);
  report(`${games} games of ${size} through nginx: answer p99`, percentile(waits, 99), 'ms', atMost(100));
  report('Answer p50', median(waits), 'ms');
  report('Share of a core, both processes together', sum(meters.map((meter) => meter())), '%');
  report(
    'Peak memory, the larger process',
    Math.max(...cluster.processes.map(({ pid }) => peakMegabytes(pid))),
    'MB',
  );
  report('Database growth an answer', ((await databaseBytes()) - before) / waits.length, 'B');
  lessons.forEach(closeLesson);
}

try {
  await compareOneGame();
  await playManyGames(100, 30);
} catch (error) {
  console.error(error);
  process.exitCode = 1;
}
await stopAll();
