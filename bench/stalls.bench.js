// The longest that one request keeps a server from all else: each route that takes a body, at its worst, and
// each that reads what they stored.

import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { LIMITS } from '../src/platform/limits.ts';
import { QUIZ_LIMITS } from '../src/questions/limits.ts';
import { HOST_KEY } from '../test/support/classroom.js';
import { PNG } from '../test/support/quiz-files.js';
import { startServer } from '../test/support/served.js';
import { atMost, report } from './support/report.js';

const server = await startServer([], { GAUNTLET_HOST_KEY: HOST_KEY });
const HOST = 'api/summit/host';
const BYTES = QUIZ_LIMITS.fileBytes - 100;

/** On a thread of its own, so that this one's work is not taken for the server's. */
const pinger = new Worker(new URL('support/pinger.js', import.meta.url), {
  workerData: `${server.url}healthz`,
});
async function longestWait() {
  pinger.postMessage('');
  return (await once(pinger, 'message'))[0];
}

async function measure(name, expected, method, path, body) {
  const headers = {
    Authorization: `Bearer ${HOST_KEY}`,
    'Content-Type': 'application/json',
    'Gauntlet-Player': 'a'.repeat(32),
  };
  const bytes = body && Buffer.from(body);
  await longestWait();
  const response = await fetch(server.url + path, { method, headers, body: bytes });
  const text = await response.text();
  if (response.status !== expected) throw new Error(`${name}: ${response.status} ${text.slice(0, 200)}`);
  report(name, await longestWait(), 'ms', atMost(100));
  return text;
}

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const setOf = (questions) => JSON.stringify({ title: 'Large', questions, revision: 1 });

const SPOILED = {
  'nested lists': '['.repeat(BYTES),
  'empty lists': `[${'[],'.repeat(BYTES / 4)}0]`,
  'as many lists as allowed': `[${'[],'.repeat(LIMITS.json.values / 2 - 1)}0]`,
  'as many fields as allowed': JSON.stringify(times(LIMITS.json.fields, (index) => ({ [`k${index}`]: 0 }))),
  'as many texts as allowed': JSON.stringify(
    times(LIMITS.json.values, (index) => `é${index}`.padEnd(35, '.')),
  ),
  'one number': `[${'7'.repeat(BYTES)}]`,
  'one text of escapes': setOf([{ kind: 'typed', text: '\u0001'.repeat(BYTES / 7), correct: ['a'] }]),
  'one answer of accents': setOf([{ kind: 'number', text: 'a', correct: ['e\u0301'.repeat(BYTES / 4)] }]),
};

/** As many questions, options and bytes as a set may have. */
const largest = (filler) =>
  times(QUIZ_LIMITS.questions, (index) => {
    const text = (label, bytes) => label + filler.repeat(bytes / Buffer.byteLength(filler));
    const options = times(QUIZ_LIMITS.options, (option) => text(option, 40));
    return { kind: 'choice', text: text(index, 1300), options, correct: options.slice(0, 1) };
  });

try {
  for (const [name, body] of Object.entries(SPOILED))
    await measure(`Saving ${name}`, 400, 'POST', `${HOST}/sets`, body);
  for (const [script, filler] of Object.entries({ Latin: 'word.', Greek: 'λέξη.' })) {
    const host = (name, method, path, body) =>
      measure(`Largest ${script} set: ${name}`, 200, method, `${HOST}/${path}`, body);
    const body = setOf(largest(filler));
    const { id } = JSON.parse(await host('save', 'POST', 'sets', body));
    await host('change', 'PUT', `sets/${id}`, body);
    await host('open', 'GET', `sets/${id}`);
    for (const format of ['json', 'csv']) {
      const file = await host(`export ${format}`, 'GET', `sets/${id}/export.${format}`);
      await host(`import ${format}`, 'POST', `sets/import?name=set.${format}`, file);
    }
    const game = JSON.parse(await host('new game', 'POST', 'games', JSON.stringify({ setId: id })));
    await host('take up the game', 'POST', `games/${game.code}/seat`);
    await measure(
      `Largest ${script} set: join`,
      200,
      'POST',
      `api/summit/games/${game.code}/seat`,
      '{"name":"Ada"}',
    );
    for (const part of ['report', 'questions.csv', 'feed'])
      await host(part, 'GET', `games/${game.id}/${part}`);
    await host('delete the game', 'DELETE', `games/${game.id}`);
    await host('delete', 'DELETE', `sets/${id}`);
  }
  const picture = Buffer.concat([PNG], QUIZ_LIMITS.pictureBytes);
  await measure('The largest picture', 200, 'POST', `${HOST}/pictures`, picture);
  await measure(
    'Importing nested lists',
    200,
    'POST',
    `${HOST}/sets/import?name=set.json`,
    SPOILED['nested lists'],
  );
  await measure(
    'Importing bad rows',
    200,
    'POST',
    `${HOST}/sets/import?name=set.csv`,
    `Question,A,B,Correct\n${'Why?,a,b,Z\n'.repeat(QUIZ_LIMITS.rows - 1)}`,
  );
  await measure(
    'Posting nested lists as a run',
    400,
    'POST',
    'api/runner/leaderboard?name=Ada',
    '['.repeat(2_000_000),
  );
  for (const path of [`${HOST}/session`, `${HOST}/games`, 'api/summit/games/BBBBBB/seat', 'rooms/maze']) {
    await measure(`Nested lists to ${path}`, 400, 'POST', path, '['.repeat(LIMITS.seatRequestBytes));
  }
} finally {
  await pinger.terminate();
  await server.stop();
}
