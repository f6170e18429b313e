// The server through slow, broken and sub-path lines.
import { expect, onTestFinished, test } from 'vitest';
import { mazeGame } from '../../src/games/maze/room/game.ts';
import { predicted, receive } from '../../src/games/maze/rules/client.ts';
import { DIRECTIONS, isOpen, opposite } from '../../src/games/maze/rules/movement.ts';
import { hold, newSteering, steer } from '../../src/games/maze/rules/steering.ts';
import { sidesIn } from '../../src/games/maze/rules/view.ts';
import { gauntlet, jsonLines } from '../support/command.js';
import { CREATE, sitDown, sitPair } from '../support/online.js';
import { serveHttp, slowProxy, subPathProxy } from '../support/proxy.js';
import { askForSeat } from '../support/raw-seat.js';
import { serveGames, until } from '../support/rooms.js';
import { invitationOf, startServer } from '../support/served.js';

async function served(...flags) {
  const server = await startServer(flags);
  onTestFinished(server.stop);
  return server;
}

/** A match on a clock that the test moves. `flush` waits for what the sockets still carry. */
async function matchInSteps() {
  const game = mazeGame({ nextSeed: () => 'latency', onRecord() {} });
  let [unheard, told] = [0, 0];
  function parseIntent(data) {
    unheard--;
    return game.parseIntent(data);
  }
  function open(venue, now) {
    const send = (seat, message) => {
      told++;
      venue.send(seat, message);
    };
    return game.open({ code: venue.code, close: (reason) => venue.close(reason), send }, now);
  }
  const { url, clock } = await serveGames([{ ...game, parseIntent, open }]);
  const players = await sitPair(url);
  const heard = () => players[0].heard.length + players[1].heard.length;
  const flush = () => until(() => unheard === 0 && heard() === told);
  await flush();
  clock.advance(3000);

  /** Puts `delayMs()` on the player's messages each way, in order. Returns the function that sends. */
  function delay(player, delayMs) {
    const lineOf = () => {
      let lastDue = 0;
      return (work) => {
        lastDue = Math.max(lastDue, clock.now() + delayMs());
        clock.at(lastDue, work);
      };
    };
    const [up, down] = [lineOf(), lineOf()];
    player.client.startsAt = clock.now();
    player.link.listen({
      message(message) {
        player.heard.push(message);
        down(() => receive(player.client, message, clock.now()));
      },
      status() {},
    });
    return (message) =>
      up(() => {
        unheard++;
        player.link.send(message);
      });
  }
  return { players, clock, flush, delay };
}

/** Always holds a key toward an opening, turning back only at a dead end. */
function wander(steering, client, now) {
  const sides = sidesIn(client.view, predicted(client, client.view)) ?? 0;
  const back = opposite(steering.facing);
  hold(steering, DIRECTIONS.find((direction) => direction !== back && isOpen(sides, direction)) ?? back);
  return steer(steering, client, now);
}

test('with 150 ms of latency and jitter, a held key keeps the pace of a player with none', async () => {
  const { players, clock, flush, delay } = await matchInSteps();
  const jitter = [0, 25, -25, 10, -20, 20, -10];
  let sent = 0;
  const sends = [delay(players[0], () => 0), delay(players[1], () => 75 + jitter[sent++ % jitter.length])];
  const steerings = players.map(newSteering);
  while (players.some(({ client }) => client.view.acknowledged < 30)) {
    players.forEach(({ client }, seat) => {
      const move = client.sequence < 30 && wander(steerings[seat], client, clock.now());
      if (move) sends[seat](move);
    });
    clock.advance(5);
    await flush();
  }
  const [near] = players;
  sends[0](['resign']);
  while (!near.client.record) {
    clock.advance(5);
    await flush();
  }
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
  expect(players.flatMap(({ statuses }) => statuses)).toEqual(
    Array(2).fill('The server has stopped, so the match is void.'),
  );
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
