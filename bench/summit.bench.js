// 1,000 pupils in one game on loopback, each answering every 3 s, through the phones' own link.
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { pack } from 'msgpackr';
import { launchOptions } from '../scripts/chromium.js';
import { MOST_PUPILS } from '../src/classroom/rules/lesson.ts';
import { QUIZ_LIMITS } from '../src/questions/limits.ts';
import { asHost, HOST_KEY, newGame, openBoard } from '../test/support/classroom.js';
import { startServer } from '../test/support/served.js';
import { questionsOf } from '../test/support/summit-rules.js';
import { answerRounds, openLesson } from './support/lesson.js';
import { costMeter, cpuMeter, peakMegabytes } from './support/process.js';
import { atMost, median, percentile, report, sum } from './support/report.js';
import { scaled } from './support/scale.js';

const PUPILS = scaled(1000, MOST_PUPILS);
const QUESTIONS = scaled(500, QUIZ_LIMITS.questions);

let server = await startServer([], { GAUNTLET_HOST_KEY: HOST_KEY });
process.on('exit', () => void server.stop());
setTimeout(() => {
  console.error('The pupils did not finish within three minutes.');
  process.exit(1);
}, 180_000);

async function lesson(size, rounds) {
  const reportJoining = costMeter(server.pid);
  const opened = await openLesson([server.url], size, questionsOf(QUESTIONS), 'race', true);
  reportJoining(size, 'pupils joined');
  const [cpu, reportAnswering] = [cpuMeter(server.pid), costMeter(server.pid)];
  const waits = await answerRounds(opened.phones, rounds);
  reportAnswering(waits.length, 'answers');
  const bytes =
    sum(opened.phones.flatMap(({ views }) => views.map((view) => pack(view).length))) / waits.length;
  return { ...opened, waits, bytes, cpu: cpu() };
}

/** Everything that a phone fetches up to its first question. */
async function pageKilobytes() {
  const { code } = await newGame(server.url);
  (await openBoard(server.url, code)).send({ type: 'start' });
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage();
  const bodies = [];
  page.on('response', (response) => bodies.push(response.body()));
  await page.goto(`${server.url}summit/#${code}`);
  await page.getByLabel('Your name').fill('Ada');
  await page.keyboard.press('Enter');
  await page.getByRole('timer').waitFor();
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  await browser.close();
  return sum(sizes) / 1000;
}

report("The pupil's page, gzip, before formulas", await pageKilobytes(), 'kB', atMost(100));

const ROUNDS = 8;
const small = await lesson(30, ROUNDS);
const { game, phones, joinSeconds, waits, bytes, cpu } = await lesson(PUPILS, ROUNDS);

report('All joined from one address', joinSeconds, 's', atMost(30));
report('Answer to stored acknowledgement, p99', percentile(waits, 99), 'ms', atMost(50));
report('Answer to stored acknowledgement, p50', median(waits), 'ms');
report('Peak memory', peakMegabytes(server.pid), 'MB', atMost(400));
report('Share of a core', cpu, '%');
report('Bytes to a pupil an answer', bytes, 'B');
report('The same, over a class of 30', bytes / small.bytes, '×', atMost(1.05));

const killedAt = performance.now();
server = await server.crashAndRestart();
await Promise.all(phones.map((phone) => phone.act()));
report('After kill -9, until all have answered again', (performance.now() - killedAt) / 1000, 's');
const { pupils } = await asHost(server.url, `games/${game.id}/report`);
report(
  'Answers lost or counted twice',
  Math.abs(sum(pupils.map(({ asked }) => asked)) - waits.length - phones.length),
  '',
  atMost(0),
);

await server.stop();
process.exit();
