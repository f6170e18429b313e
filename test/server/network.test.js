// The built server in real time, through slow, broken and sub-path proxies.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { predicted } from '../../src/games/maze/rules/client.ts';
import { DIRECTIONS, isOpen, opposite } from '../../src/games/maze/rules/movement.ts';
import { hold, newSteering, steer } from '../../src/games/maze/rules/steering.ts';
import { sidesIn } from '../../src/games/maze/rules/view.ts';
import { gauntlet, jsonLines } from '../support/command.js';
import { CREATE, sitDown, sitPair } from '../support/online.js';
import { serveHttp, slowProxy, subPathProxy } from '../support/proxy.js';
import { askForSeat } from '../support/raw-seat.js';
import { until } from '../support/rooms.js';
import { invitationOf, startServer } from '../support/served.js';

async function served(...flags) {
  const server = await startServer(flags);
  onTestFinished(server.stop);
  return server;
}

/** Always holds a key toward an opening, turning back only at a dead end. */
async function wander({ client, link }, moves) {
  const steering = newSteering();
  while (client.sequence < moves) {
    const sides = sidesIn(client.view, predicted(client, client.view)) ?? 0;
    const back = opposite(steering.facing);
    hold(steering, DIRECTIONS.find((direction) => direction !== back && isOpen(sides, direction)) ?? back);
    const move = steer(steering, client, performance.now());
    if (move) link.send(move);
    await sleep(2);
  }
  await until(() => client.pending.length === 0);
}

test('with 150 ms of latency and jitter, a held key keeps the pace of a player with none', async () => {
  const { url } = await served();
  const jitter = [0, 25, -25, 10, -20, 20, -10];
  let sent = 0;
  const proxy = await slowProxy(url, () => 75 + jitter[sent++ % jitter.length]);
  const [near, far] = await sitPair(url, proxy.url);
  await Promise.all([wander(near, 30), wander(far, 30)]);
  near.link.send(['resign']);
  await until(() => near.client.record);
  const [nearPace, farPace] = near.client.record.players.map(
    ({ times }) => (times.at(-1) - times[0]) / (times.length - 1),
  );
  expect(farPace).toBeGreaterThanOrEqual(150);
  expect(farPace / nearPace).toBeLessThan(1.1);
});

test.each(['cut', 'mute'])('a player whose line is %s comes back to the match unaided', async (fault) => {
  const { url } = await served();
  const proxy = await slowProxy(url);
  const [host, guest] = await sitPair(url, proxy.url);
  proxy[fault]();
  await until(() => guest.statuses.length === 2);
  expect(guest.statuses).toEqual(['reconnecting', 'open']);
  guest.link.send(['resign']);
  await until(() => host.client.record);
  expect(host.client.record).toMatchObject({
    hash: guest.client.hash,
    result: { winner: 0, reason: 'resigned' },
  });
});

test.each([
  ['strips', true],
  ['keeps', false],
])('the arcade and a match work on a sub-path, behind a proxy that %s it', async (_, isStripped) => {
  const proxy = await subPathProxy('/play/arcade', isStripped, () => server.url);
  const base = `${proxy.url}play/arcade/`;
  const server = await served('--public-url', base.slice(0, -1));
  expect(server.output.stdout).toContain(`Through the proxy: ${base}\n`);
  const page = await fetch(base);
  expect(page.headers.get('content-security-policy')).toContain(proxy.url.replace('http', 'ws').slice(0, -1));
  const [, script] = /src="([^"]+)"/.exec(await page.text());
  expect((await fetch(new URL(script, base))).headers.get('content-type')).toContain('javascript');
  const [host, guest] = await sitPair(base.slice(0, -1), `${base}#/maze/join?code=ANY`);
  expect([host.client.rivalName, guest.client.rivalName]).toEqual(['Bo', 'Ada']);
});

test('each match has a fresh 128-bit seed, and its time is kept for the host to read', async () => {
  const { url, home } = await served();
  expect((await gauntlet(home, 'serve', 'times')).stdout).toBe(
    'No maze match has been played on this server.\n',
  );
  const seeds = new Set();
  for (const [host] of [await sitPair(url), await sitPair(url)]) {
    host.link.send(['resign']);
    await until(() => host.client.record);
    seeds.add(host.client.record.maze.seed);
  }
  expect([...seeds]).toEqual([
    expect.stringMatching(/^[\da-f]{32}$/),
    expect.stringMatching(/^[\da-f]{32}$/),
  ]);
  expect(jsonLines(await gauntlet(home, 'serve', 'times', '--json'))).toEqual([
    { matches: 2, endings: { exit: 0, draw: 0, resigned: 2, absent: 0, abandoned: 0 }, seconds: null },
  ]);
});

test('SIGTERM tells the players, and ends the server cleanly with nothing else said', async () => {
  const { url, home, stop, output } = await served();
  const players = await sitPair(url);
  await askForSeat(url, 'maze', { name: 'Never connects', order: CREATE });
  const invitation = invitationOf({ url, home });
  expect(await stop()).toBe(0);
  await until(() => players.every(({ statuses }) => statuses.length > 0));
  expect(players.flatMap(({ statuses }) => statuses)).toEqual(Array(2).fill('The server has stopped.'));
  expect(output).toEqual({ stdout: `Gauntlet is at ${url}\n${invitation}`, stderr: '' });
  await expect(sitDown(url, 'Late', CREATE)).rejects.toThrow(`Cannot reach a server at ${url}.`);
});

test.each([
  [200, '<html></html>', 'There is no Gauntlet game server at'],
  [404, '{}', 'There is no Gauntlet game server at'],
  [502, 'Bad Gateway', 'Cannot reach a server at'],
  [
    200,
    '{"code":"C","token":"T","visit":1,"socket":"p/C?sessionId=s"}',
    'a WebSocket to it cannot be opened',
  ],
])('a server that answers %i %s is refused in a sentence', async (status, body, cause) => {
  const { url } = await serveHttp((_request, response) => response.writeHead(status).end(body));
  await expect(sitDown(url, 'Ada', CREATE)).rejects.toThrow(cause);
});
