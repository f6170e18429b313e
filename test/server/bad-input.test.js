// Each goes to the built server while two bystanders play a match on it.
import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { Refusal } from '../../src/core/refusal.ts';
import { DIRECTIONS, isOpen } from '../../src/games/maze/rules/movement.ts';
import { sidesIn } from '../../src/games/maze/rules/view.ts';
import { expectOneSentence, gauntlet, scratchFolder } from '../support/command.js';
import { CREATE, connect, join, sitDown, step } from '../support/online.js';
import { askForSeat, frameOf, rawSeat } from '../support/raw-seat.js';
import { until } from '../support/rooms.js';
import { startServer } from '../support/served.js';

let server;
let bystanders;

beforeAll(async () => {
  server = await startServer();
  const host = await connect(server.url, 'Ada', CREATE);
  bystanders = [host, await connect(server.url, 'Bo', join(host.code))];
  await until(() => bystanders.every(({ client }) => client.view));
}, 60_000);

afterAll(() => server.stop());

let turns = 0;

afterEach(async () => {
  const player = bystanders[turns++ % 2];
  const { view } = player.client;
  await step(
    player,
    DIRECTIONS.find((direction) => isOpen(sidesIn(view, view.at), direction)),
  );
  expect(player.client.view.at).not.toEqual(view.at);
  expect(bystanders.flatMap(({ statuses }) => statuses)).toEqual([]);
  expect(server.output.stderr).toBe('');
}, 60_000);

const NOT_UNDERSTOOD = [4002, 'The server hung up on a message that it could not understand.'];

test.each([
  ['is empty', Buffer.of()],
  ['is text', 'hello'],
  ['is cut off in its header', Buffer.of(13, 0xcb)],
  ['claims a type of 4 GB', Buffer.of(13, 0xdb, 255, 255, 255, 255)],
  ['claims a list of 4 billion', Buffer.of(13, 0, 0xdd, 255, 255, 255, 255)],
  ['has a type that objects inherit', Buffer.from('\x11\xabconstructor', 'latin1')],
  ['is not JSON', frameOf('["m",1,')],
  ['is of an unknown kind', frameOf('["teleport",3,3]')],
  ['is for the server alone to say', frameOf('["sit","Eve"]')],
  ['has a wrong value', frameOf('["m",1,4]')],
  ['is nested 500 deep', frameOf('['.repeat(500) + ']'.repeat(500))],
])('a message that %s ends only that connection', async (_, frame) => {
  const { socket, closed } = await rawSeat(server.url, 'maze', CREATE);
  socket.send(frame);
  expect(await closed).toEqual(NOT_UNDERSTOOD);
});

test('a message of 1,024 bytes is read, and a larger one ends the connection', async () => {
  const rival = await sitDown(server.url, 'Rival', CREATE);
  const { socket, closed } = await rawSeat(server.url, 'maze', join(rival.code));
  socket.send(frameOf('["resign"]'.padEnd(1022)));
  await until(() => rival.client.record);
  socket.send(frameOf('["rematch"]'.padEnd(1023)));
  expect((await closed)[0]).toBe(1009);
});

test('a flood of moves ends that connection', async () => {
  const { send, closed } = await rawSeat(server.url, 'maze', CREATE);
  for (let sent = 0; sent < 2000; sent++) send(['m', sent, 0]);
  expect(await closed).toEqual([4002, 'The server hung up because messages came too fast.']);
});

test('a flood of pings ends that connection', async () => {
  const { socket, closed } = await rawSeat(server.url, 'maze', CREATE);
  for (let sent = 0; sent < 2000; sent++) socket.ping();
  // When many come in one read, ws cuts the line before we can say why.
  expect([4002, 1006]).toContain((await closed)[0]);
});

test('a socket with no seat waiting is never opened', async () => {
  const used = await askForSeat(server.url, 'maze', { name: 'P', order: CREATE });
  const open = (path) => new WebSocket(server.url.replace('http', 'ws') + path);
  const first = open(used.socket);
  await once(first, 'message');
  const { code } = bystanders[0];
  for (const path of ['', `p/${code}?sessionId=guess`, 'p/constructor?sessionId=__proto__', used.socket]) {
    await expect(once(open(path), 'open')).rejects.toThrow('401');
  }
  first.terminate();
});

const TOO_LARGE = { status: 413, refusal: 'The request is larger than the 1024 bytes allowed.' };

test('a 5 MB request for a seat is refused, and before its body has come', async () => {
  const body = JSON.stringify({ name: 'x'.repeat(5e6), order: CREATE });
  expect(await askForSeat(server.url, 'maze', body)).toMatchObject(TOO_LARGE);
  const headers = { 'Content-Type': 'application/json', 'Content-Length': body.length };
  const unfinished = request(`${server.url}rooms/maze`, { method: 'POST', headers });
  unfinished.write('{');
  expect((await once(unfinished, 'response'))[0].statusCode).toBe(413);
  unfinished.destroy();
});

test('a 5 MB request of undeclared length is refused, and before its end has come', async () => {
  const headers = { 'Content-Type': 'application/json' };
  const unfinished = request(`${server.url}rooms/maze`, { method: 'POST', headers });
  unfinished.write(' '.repeat(5e6));
  expect((await once(unfinished, 'response'))[0].statusCode).toBe(413);
  unfinished.on('error', () => {}).destroy();
});

test.each([
  ['{"name":', 'The request is not JSON.'],
  ['{"name":"P","order":{"kind":"steal"}}', 'That is not a request for a seat.'],
  ['{"name":7,"order":{"kind":"create"}}', 'That is not a request for a seat.'],
])('the request %s is refused', async (body, refusal) => {
  expect(await askForSeat(server.url, 'maze', body)).toMatchObject({ status: 400, refusal });
});

test("Colyseus's own matchmaking is not open", async () => {
  const response = await fetch(`${server.url}matchmake/create/maze`, { method: 'POST', body: '{}' });
  expect(response.status).toBe(404);
});

/** By our own client, and by the server when a client does not check. */
async function expectRefused(name, order, sentence) {
  const error = await sitDown(server.url, name, order).catch((thrown) => thrown);
  expect([error instanceof Refusal, error.message]).toEqual([true, sentence]);
  expect(await askForSeat(server.url, 'maze', { name, order })).toMatchObject({ refusal: sentence });
}

test('a wrong, malformed or full code is refused', async () => {
  const { code } = bystanders[0];
  await expectRefused('P', join('bbb bbb'), 'No room has the code BBBBBB.');
  await expectRefused('P', join('../x'), 'That is not a room code: a code is 6 letters, with no vowels.');
  await expectRefused('P', join(code.toLowerCase()), `Room ${code} is full.`);
});

test.each([
  ['A\x1b[2Jda', 'A name cannot contain control characters.'],
  ['A\nda', 'A name cannot contain control characters.'],
  ['A\u202eda', 'A name cannot contain control characters.'],
  [' \u200b\u3164 ', 'A name cannot be empty.'],
  ['x'.repeat(25), 'A name can have at most 24 characters.'],
])('bad name %# is refused', (name, sentence) => expectRefused(name, CREATE, sentence));

test('a port in use, or a public address that is none, gets one sentence and status 2', async () => {
  const serve = (...flags) => gauntlet(scratchFolder(), 'serve', ...flags);
  expectOneSentence(await serve('--port', new URL(server.url).port), 2, /the port is in use/);
  expectOneSentence(await serve('--public-url', 'example.org/a'), 2, /--public-url takes an address/);
});
