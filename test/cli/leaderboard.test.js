import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { formatReplay } from '../../src/core/replay-file.ts';
import { RANKED_RUNNER } from '../../src/games/runner/leaderboard.ts';
import { fetchBoard, fetchRun } from '../../src/shell/leaderboard/client.ts';
import { expectOneSentence, gauntlet, jsonLines, scratchFolder } from '../support/command.js';
import { DAY, ON_DAY } from '../support/fixed-day.js';
import { dailyRun } from '../support/leaderboard.js';
import { startServer } from '../support/served.js';

const RUN = dailyRun(400);
const ENTRY = {
  id: 'a'.repeat(32),
  rank: 1,
  name: 'Sam',
  score: RUN.outcome.score,
  distance: 1,
  coins: 1,
  ticks: 1,
  pace: 100,
};
const boardOf = (entries) =>
  JSON.stringify({ format: 'gauntlet-leaderboard', version: 1, date: DAY, today: DAY, entries });

test('a saved replay is posted, and listed as text and as JSON', async () => {
  const { url, stop } = await startServer([], ON_DAY);
  onTestFinished(stop);
  const home = scratchFolder();
  const leaderboard = (...args) =>
    gauntlet(home, 'run', 'leaderboard', '--server', `${url}#/run/daily`, ...args);
  const { score } = RUN.outcome;
  writeFileSync(join(home, 'run.json'), formatReplay(RUN));
  writeFileSync(
    join(home, 'forged.json'),
    formatReplay({ ...RUN, outcome: { ...RUN.outcome, score: 9999 } }),
  );
  expectOneSentence(await leaderboard('--post', 'run.json'), 2, /--name/);
  expect((await leaderboard('--post', 'run.json', '--name', 'Sam')).stdout).toBe(
    `Posted: Sam is number 1 of 1, with ${score}.\n`,
  );
  expect(JSON.parse(readFileSync(join(home, 'profile.json'))).settings['player.name']).toBe('Sam');
  expect(jsonLines(await leaderboard('--post', 'run.json', '--json'))).toMatchObject([{ improved: false }]);
  expectOneSentence(await leaderboard('--post', 'forged.json'), 1, /has been altered/);
  expect(jsonLines(await leaderboard('--json'))).toMatchObject([{ date: DAY, rank: 1, name: 'Sam', score }]);
  expect((await leaderboard()).stdout).toMatch(new RegExp(`1 +Sam +${score} .*\\n.*not a human one`));
  expectOneSentence(await leaderboard('--date', '2001-01-01'), 2, /kept for 30 days/);
});

test('bad usage is refused before any server is asked', async () => {
  const home = scratchFolder();
  const cases = [
    [/--server/, 'leaderboard'],
    [/address of an arcade/, 'leaderboard', '--server', 'ftp://127.0.0.1'],
    [/real date/, 'leaderboard', '--server', '127.0.0.1', '--date', '2026-02-30'],
    [/add --daily/, '--server', '127.0.0.1'],
    [/goes with --server/, '--daily', '--name', 'Sam'],
    [/control characters/, '--daily', '--server', '127.0.0.1', '--name', 'a\x07'],
  ];
  for (const [cause, ...args] of cases) expectOneSentence(await gauntlet(home, 'run', ...args), 2, cause);
});

/** Answers each path under its own first part, as a server on a sub-path would. */
async function impostor(answers) {
  const server = createServer((request, response) => {
    const [status, body, type = 'application/json'] = answers[request.url.split('/')[1]];
    response.writeHead(status, { 'Content-Type': type }).end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${server.address().port}/`, stop };
}

test('a wrong or absent server gets one sentence, and what a server says stays text', async () => {
  const { url, stop } = await impostor({
    page: [200, '<html>', 'text/html'],
    shout: [400, '{"refusal":"No\\u001b[2J\\nway."}'],
    steer: [200, boardOf([{ ...ENTRY, name: 'Sam\x1b]0;x\x07\u009b' }])],
  });
  const list = (path, ...args) =>
    gauntlet(scratchFolder(), 'run', 'leaderboard', '--server', url + path, ...args);
  expectOneSentence(await list('page'), 2, /no leaderboard at/);
  expectOneSentence(await list('shout'), 2, /^No\?\[2J\?way/);
  expect(jsonLines(await list('steer', '--json'))[0].name).toBe('Sam?]0;x??');
  stop();
  expectOneSentence(await list('page'), 2, /cannot be reached/);
});

test("a server's lists and replays are checked before they are believed", async () => {
  const { url } = await impostor({
    huge: [200, ' '.repeat(3_000_000)],
    odd: [200, boardOf([{ ...ENTRY, id: '../../healthz' }])],
    altered: [200, formatReplay({ ...RUN, inputs: RUN.inputs.slice(3) })],
    other: [200, formatReplay(dailyRun(100))],
    true: [200, formatReplay(RUN)],
  });
  const at = (path) => ({ game: RANKED_RUNNER, url: `${url}${path}/` });
  await expect(fetchBoard(at('huge'))).rejects.toThrow(/larger than/);
  await expect(fetchBoard(at('odd'))).rejects.toThrow(/entries.0.id/);
  await expect(fetchRun(at('altered'), DAY, ENTRY)).rejects.toThrow(/first differs/);
  await expect(fetchRun(at('other'), DAY, ENTRY)).rejects.toThrow(/not the run that the board lists/);
  expect(await fetchRun(at('true'), DAY, ENTRY)).toEqual(RUN);
});
