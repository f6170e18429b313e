// What a server keeps: the log of a long lesson, a school's stored games and a full day's leaderboard.

import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MOST_PUPILS } from '../src/classroom/rules/lesson.ts';
import { pupilView } from '../src/classroom/rules/views.ts';
import { Archive } from '../src/classroom/server/archive.ts';
import { MODEL_SECONDS } from '../src/games/summit/rules/simulation.ts';
import { SUMMIT } from '../src/games/summit/rules/summit.ts';
import { closeDatabase, openDatabase } from '../src/platform/storage/database.ts';
import { PLACES_A_DAY } from '../src/shell/leaderboard/protocol.ts';
import { enterScore } from '../src/shell/leaderboard/server/scores.ts';
import { asHost, HOST_KEY, intentFor } from '../test/support/classroom.js';
import { startServer } from '../test/support/served.js';
import { lesson, questionsOf } from '../test/support/summit-rules.js';
import { costMeter, scratchFolder } from './support/process.js';
import { atMost, report } from './support/report.js';
import { scaled } from './support/scale.js';

const PUPILS = scaled(100, MOST_PUPILS);
const GAMES = scaled(500);
const SCORES = scaled(PLACES_A_DAY / 10, PLACES_A_DAY);
const LESSON_MS = 45 * 60_000;
const ROWS_A_STATEMENT = 5000;

const home = scratchFolder();
const database = await openDatabase(join(home, 'server.sqlite'));
const archive = new Archive(database, SUMMIT);

/** Everyone answers as fast as the model's quickest pupil, and one answer in five is wrong. */
function playLesson() {
  const room = lesson({ pupils: PUPILS, teams: 8, questions: questionsOf(500) });
  for (let round = 0; room.now < LESSON_MS; round++) {
    for (const pupil of room.game.pupils) {
      const { prompt } = pupilView(room.game, pupil, room.now);
      room.act(pupil, intentFor(prompt, (pupil.id + round / 2) % 5 >= 1));
    }
    room.now += (MODEL_SECONDS.question.least * 1000) / 2;
  }
  return room;
}

/** Each command is a batch of its own, which is the most rows. */
async function storeLesson() {
  const reportCost = costMeter();
  const { setup, log } = playLesson();
  reportCost(log.length, 'commands played and shown');
  const { id, code } = await archive.create(setup);
  const rows = log.map((entry, position) => ({ game_id: id, position, entries: JSON.stringify([entry]) }));
  for (let from = 0; from < rows.length; from += ROWS_A_STATEMENT) {
    await database
      .insertInto('summit_log')
      .values(rows.slice(from, from + ROWS_A_STATEMENT))
      .execute();
  }
  return { id, code, commands: log.length };
}

async function fillLeaderboard() {
  const reportCost = costMeter();
  for (let place = 0; place < SCORES; place++) {
    const [name, replay] = [`Player ${place}`, randomBytes(8000)];
    const run = { game: 'runner', score: (place * 7919) % 1000, figures: '{}', ticks: 1, pace: 100, replay };
    await enterScore(database, { ...run, day: '2026-01-01', player: name, name, trail: name, posted_at: '' });
  }
  reportCost(SCORES, 'scores entered');
}

await fillLeaderboard();
const { id, code, commands } = await storeLesson();
const { setup } = lesson({ questions: questionsOf(100) });
for (let stored = 1; stored < GAMES; stored++) await archive.create(setup);
await closeDatabase(database);

const server = await startServer([], { GAUNTLET_HOST_KEY: HOST_KEY }, home);
process.on('exit', () => void server.stop());
await asHost(server.url, 'reach');

/** Meanwhile it asks for something trivial, whose longest wait is the server's longest pause. */
async function measure(units, name, path, method) {
  const reportCost = costMeter(server.pid);
  let [isDone, pauseMs] = [false, 0];
  const asking = asHost(server.url, path, undefined, method).finally(() => (isDone = true));
  while (!isDone) {
    const began = performance.now();
    await asHost(server.url, 'reach');
    pauseMs = Math.max(pauseMs, performance.now() - began);
    await sleep(20);
  }
  const { refusal } = await asking;
  if (refusal) throw new Error(refusal);
  reportCost(units, name);
  report("  The server's longest pause", pauseMs, 'ms', atMost(1000));
}

await measure(GAMES, 'games listed', 'games');
await measure(commands, 'commands taken up', `games/${code}/seat`, 'POST');
await measure(PUPILS, 'pupils in a report', `games/${id}/report`);
await measure(PUPILS, 'pupils in a sheet', `games/${id}/pupils.csv`);
await measure(commands, 'commands read for the feed', `games/${id}/feed`);
await measure(commands, 'commands deleted', `games/${id}`, 'DELETE');

await server.stop();
process.exit();
