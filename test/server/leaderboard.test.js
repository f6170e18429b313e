import { once } from 'node:events';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { formatReplay } from '../../src/core/replay-file.ts';
import { STAND } from '../../src/games/runner/rules/body.ts';
import { dealSetup } from '../../src/games/runner/rules/run.ts';
import { newToken } from '../../src/platform/token.ts';
import { addDays } from '../../src/shell/leaderboard/protocol.ts';
import { scratchFolder } from '../support/command.js';
import { DAY, ON_DAY } from '../support/fixed-day.js';
import { API, dailyRun, listed, post, recorded } from '../support/leaderboard.js';
import { until } from '../support/rooms.js';
import { startServer } from '../support/served.js';

const MOST_BYTES = 2_000_000;
const [SHORT, MIDDLING, LONG] = [400, 800, 1200].map((columns) => dailyRun(columns));
const COURSE = dealSetup('daily', `daily-${DAY}`);

async function serve(env) {
  const server = await startServer([], { ...ON_DAY, ...env });
  onTestFinished(server.stop);
  return server;
}

const standings = async (url) =>
  (await listed(url)).map(({ rank, name, score, pace }) => [rank, name, score, pace]);

test('scores are ranked, and they and their replays outlast a restart', async () => {
  const home = scratchFolder();
  const first = await serve({ GAUNTLET_HOME: home });
  expect(await post(first.url, SHORT, '  Zoë  ')).toMatchObject({ status: 200, improved: true, players: 1 });
  const { entry } = await post(first.url, LONG, "<b>'); --", { pace: 70 });
  await first.stop();
  const { url } = await serve({ GAUNTLET_HOME: home });
  expect(await standings(url)).toEqual([
    [1, "<b>'); --", LONG.outcome.score, 70],
    [2, 'Zoë', SHORT.outcome.score, 100],
  ]);
  for (const encoding of ['gzip', 'identity']) {
    const response = await fetch(`${url}${API}/${entry.id}`, { headers: { 'Accept-Encoding': encoding } });
    expect(await response.text()).toBe(formatReplay(LONG));
  }
});

test('a doctored replay, another course, a wrong day and a bad request are each refused', async () => {
  const { url } = await serve();
  const { setup, inputs, outcome } = SHORT;
  const thinned = { ...setup.track, obstacles: setup.track.obstacles.slice(1) };
  const cases = [
    [422, /altered/, { ...SHORT, outcome: { ...outcome, score: 99_999 } }],
    [422, /altered/, { ...SHORT, inputs: inputs.slice(0, 4) }],
    [422, /altered/, { ...SHORT, ticks: SHORT.ticks - 1 }],
    [422, /altered/, recorded(COURSE, [...inputs.slice(0, -1), [inputs.at(-1)[0], 4096]])],
    [422, /course or tuning/, recorded({ ...setup, track: thinned }, inputs)],
    [422, /course or tuning/, recorded({ ...COURSE, tuning: { ...setup.tuning, gravity: 0.002 } }, inputs)],
    [
      422,
      /course or tuning/,
      { ...dailyRun(400, '2020-01-01'), setup: { ...dailyRun(400, '2020-01-01').setup, seed: setup.seed } },
    ],
    [422, /Only a run of the daily/, recorded(dealSetup('endless', setup.seed), inputs)],
    [422, /Only a run of the daily/, recorded(dealSetup('novice', '7'), [])],
    [422, /Only a run of the daily/, dailyRun(100, '2026-02-30')],
    [422, /still/, dailyRun(100, addDays(DAY, 2))],
    [422, /has closed/, dailyRun(100, addDays(DAY, -2))],
    [422, /over an hour/, { ...SHORT, ticks: 225_001 }],
    [400, /newer Gauntlet/, { ...SHORT, rulesVersion: 99 }],
    [400, /is empty/, ''],
    [400, /not JSON/, formatReplay(SHORT).slice(0, 500)],
    [400, /not a Gauntlet replay/, `${'['.repeat(900_000)}${']'.repeat(900_000)}`],
    [413, /larger than/, ' '.repeat(MOST_BYTES + 1)],
    [400, /control characters/, SHORT, 'Sam\x1b[2J'],
    [400, /empty/, SHORT, ' '],
    [400, /also stops some real names/, SHORT, 'sh1t'],
    [400, /at most 24/, SHORT, 'x'.repeat(25)],
    [400, /game speed/, SHORT, 'Sam', { pace: 200 }],
    [400, /Gauntlet-Player/, SHORT, 'Sam', { key: 'me' }],
  ];
  for (const [status, cause, run, name = 'Sam', query] of cases) {
    expect(await post(url, run, name, query)).toMatchObject({
      status,
      refusal: expect.stringMatching(cause),
    });
  }
  const reads = {
    '?date=soon': 400,
    '?date=2001-01-01': 404,
    '?date=2999-01-01': 404,
    [`/${newToken()}`]: 404,
  };
  for (const [path, status] of Object.entries(reads))
    expect((await fetch(url + API + path)).status).toBe(status);
  expect(await listed(url)).toEqual([]);
  expect(await post(url, SHORT, 'Sam')).toMatchObject({ status: 200 });
});

test('a body that is declared too large is refused before it is sent', async () => {
  const { url } = await serve();
  const headers = { 'Content-Length': 5_000_000, 'Gauntlet-Player': newToken() };
  const sending = request(`${url}${API}?name=Sam`, { method: 'POST', headers });
  sending.flushHeaders();
  const [response] = await once(sending, 'response');
  expect(response.statusCode).toBe(413);
  sending.destroy();
});

test('a player, a name and a run each hold one place a day', async () => {
  const { url } = await serve();
  const key = newToken();
  await post(url, MIDDLING, 'Sam', { key, pace: 50 });
  expect(await post(url, MIDDLING, 'Sam', { key })).toMatchObject({ improved: false, entry: { pace: 50 } });
  expect(await post(url, SHORT, 'Kim', { key })).toMatchObject({ improved: false, entry: { name: 'Sam' } });
  expect(await post(url, SHORT, 's AM')).toMatchObject({
    status: 409,
    refusal: expect.stringMatching(/has the name/),
  });
  const disguised = recorded(COURSE, [[1, STAND], ...MIDDLING.inputs]);
  expect(await post(url, disguised, 'Kim')).toMatchObject({
    status: 409,
    refusal: expect.stringMatching(/posted by Sam/),
  });
  // Runs with hardly a move in them are alike by chance.
  for (const name of ['Ali', 'Bo'])
    expect(await post(url, recorded(COURSE, []), name)).toMatchObject({ status: 200 });
  expect(await post(url, LONG, 'Ali', { key })).toMatchObject({ status: 409 });
  expect((await standings(url))[0]).toEqual([1, 'Sam', MIDDLING.outcome.score, 50]);
  expect(await post(url, LONG, 'Sammy', { key })).toMatchObject({
    improved: true,
    players: 3,
    entry: { rank: 1 },
  });
});

test('a class behind one address can all post, while one player who floods is stopped', async () => {
  const { url } = await serve();
  const run = recorded(COURSE, []);
  const statuses = async (count, options) =>
    (await Promise.all(Array.from({ length: count }, (_, n) => post(url, run, `Pupil ${n}`, options)))).map(
      ({ status }) => status,
    );
  expect(await statuses(30, { key: newToken(), pace: 85 })).toContain(429);
  expect((await statuses(100)).filter((status) => status === 200)).toHaveLength(99);
});

/** Nearly an hour of running, filled up to the limit with what is slowest to parse. */
function largestBody() {
  const text = formatReplay(dailyRun(68_000)).trimEnd().slice(0, -1);
  return `${text},"filling":[${'{},'.repeat((MOST_BYTES - text.length - 20) / 3)}0]}`.padEnd(MOST_BYTES);
}

/** Loaded into each of the server's threads. Whichever parses a large body stands still until `flag` is removed. */
const stallingAt = (flag) => `
  const { existsSync, writeFileSync } = require('node:fs');
  const { parse } = JSON;
  let hasStalled = false;
  JSON.parse = (text, ...more) => {
    if (text.length > 1e6 && !hasStalled) {
      hasStalled = true;
      writeFileSync(${JSON.stringify(flag)}, '');
      while (existsSync(${JSON.stringify(flag)})) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
    return parse(text, ...more);
  };
`;

test('the server keeps answering while it checks the largest body, and its queue is bounded', async () => {
  const folder = scratchFolder();
  const [preload, flag] = ['preload.cjs', 'stalled'].map((name) => join(folder, name));
  writeFileSync(preload, stallingAt(flag));
  const { url } = await serve({ NODE_OPTIONS: `${ON_DAY.NODE_OPTIONS} --require ${preload}` });
  const release = () => rmSync(flag, { force: true });
  onTestFinished(release);
  const body = largestBody();
  const checking = post(url, body, 'Longest');
  await until(() => existsSync(flag));
  expect(await (await fetch(`${url}healthz`)).json()).toEqual({ status: 'ok' });

  // The queue holds eight such bodies, so just one of these finds no room.
  const crowd = Array.from({ length: 8 }, (_, index) => post(url, ' '.repeat(MOST_BYTES), `Copy ${index}`));
  expect(await Promise.race(crowd)).toMatchObject({ status: 503 });
  release();
  expect(await checking).toMatchObject({ status: 200, entry: { rank: 1 } });
  expect((await Promise.all(crowd)).filter(({ status }) => status === 503)).toHaveLength(1);
});
