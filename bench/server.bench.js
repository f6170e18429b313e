// 1,000 clients at full pace on loopback, in turns on the built server and on a bare `ws` echo.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { unpack } from 'msgpackr';
import { WebSocket } from 'ws';
import { COOLDOWN_MS, COUNTDOWN_MS } from '../src/games/maze/rules/locked.ts';
import { DIRECTIONS, isOpen, opposite } from '../src/games/maze/rules/movement.ts';
import { unpackView } from '../src/games/maze/rules/protocol.ts';
import { LIMITS } from '../src/platform/limits.ts';
import { frameOf, rawSeat } from '../test/support/raw-seat.js';
import { startServer } from '../test/support/served.js';
import { costMeter, cpuMeter, peakMegabytes } from './support/process.js';
import { atLeast, atMost, median, percentile, report, sum } from './support/report.js';
import { scaled } from './support/scale.js';

const MATCHES = scaled(500, LIMITS.roomsByAddress);
const BATCH = 50;
const ROUNDS = 4;
const ROUND_MS = 3000;
const COLYSEUS_HEADER_BYTES = 2;

/** With the WebSocket's own header. */
const wireBytes = ({ length }) => length + (length < 126 ? 2 : 4);

/** `answers(frame, sequence)` tells whether a frame acknowledges that move. */
function pacedClient(socket, nextDirection, answers) {
  let [sequence, sentAt, round] = [0, 0, undefined];
  function move() {
    if (performance.now() > round.endsAt) return round.finish();
    const frame = frameOf(JSON.stringify(['m', ++sequence, nextDirection()]));
    sentAt = performance.now();
    socket.send(frame);
  }
  socket.removeAllListeners('message').on('message', (frame) => {
    const waited = performance.now() - sentAt;
    round?.tally.sizes.push(wireBytes(frame));
    if (!answers(frame, sequence) || sentAt === 0) return;
    sentAt = 0;
    round.tally.waits.push(waited);
    // Counted from the answer, so that no move is early: a held move would measure the cooldown.
    setTimeout(move, COOLDOWN_MS);
  });
  return (tally, endsAt, phaseMs) =>
    new Promise((finish) => {
      round = { tally, endsAt, finish };
      setTimeout(move, phaseMs);
    });
}

/** Walks on through the maze, and turns back only at a dead end. */
function racer({ socket, frames }) {
  const decode = (frame) => unpack(frame.subarray(COLYSEUS_HEADER_BYTES));
  let view = frames.map(decode).findLast(([type]) => type === 'v');
  let facing = 0;
  function nextDirection() {
    const { cells } = unpackView(view);
    const sides = cells[cells.length >> 1];
    const onward = DIRECTIONS.filter((way) => way !== opposite(facing) && isOpen(sides, way));
    facing = onward[Math.floor(Math.random() * onward.length)] ?? opposite(facing);
    return facing;
  }
  return pacedClient(socket, nextDirection, (frame, sequence) => {
    const message = decode(frame);
    if (message[0] !== 'v') return false;
    view = message;
    return message[1] === sequence;
  });
}

async function echoClient(port) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}`);
  await once(socket, 'open');
  return pacedClient(
    socket,
    () => 0,
    () => true,
  );
}

async function inBatches(count, make) {
  const batches = [];
  for (let left = count; left > 0; left -= BATCH)
    batches.push(await Promise.all(Array.from({ length: Math.min(left, BATCH) }, make)));
  return batches.flat(2);
}

async function playRound({ clients, pid }) {
  const tally = { waits: [], sizes: [] };
  const [began, cpu] = [performance.now(), cpuMeter(pid)];
  const endsAt = began + ROUND_MS;
  await Promise.all(
    clients.map((play, index) => play(tally, endsAt, (COOLDOWN_MS * index) / clients.length)),
  );
  const cpuMs = (cpu() / 100) * (performance.now() - began);
  return { ...tally, cpuEach: (1000 * cpuMs) / tally.waits.length };
}

const server = await startServer();
const echo = fork(new URL('support/echo.js', import.meta.url), { execArgv: [] });
process.on('exit', () => void server.stop());
setTimeout(() => {
  console.error('The clients did not finish within two minutes.');
  process.exit(1);
}, 120_000);
const [echoPort] = await once(echo, 'message');

const reportSeating = costMeter(server.pid);
const joining = performance.now();
const seats = await inBatches(MATCHES, async () => {
  const host = await rawSeat(server.url, 'maze', { kind: 'create' });
  return [host, await rawSeat(server.url, 'maze', { kind: 'join', code: host.code })];
});
const joinSeconds = (performance.now() - joining) / 1000;
reportSeating(seats.length, 'players seated');
const echoClients = await inBatches(seats.length, () => echoClient(echoPort));
const yardstick = { pid: echo.pid, clients: echoClients, rounds: [] };
await sleep(COUNTDOWN_MS);
const game = { pid: server.pid, clients: seats.map(racer), rounds: [] };

for (let round = 0; round <= ROUNDS; round++) {
  for (const side of [game, yardstick]) side.rounds.push(await playRound(side));
}

/** The first round only warms up. */
const all = ({ rounds }, field) => rounds.slice(1).flatMap((round) => round[field]);
const [waits, echoWaits, sizes] = [all(game, 'waits'), all(yardstick, 'waits'), all(game, 'sizes')];
const fullPace = (seats.length * ROUNDS * ROUND_MS) / COOLDOWN_MS;

report('All seated from one address', joinSeconds, 's', atMost(60));
report('Moves made, of those that the cooldown allows', (100 * waits.length) / fullPace, '%', atLeast(95));
report(`Peak memory with ${MATCHES} matches`, peakMegabytes(server.pid), 'MB', atMost(400));
report('Move to acknowledgement, p99', percentile(waits, 99), 'ms', atMost(25));
report('Move to acknowledgement, p50', median(waits), 'ms');
report('Bare ws echo, p99', percentile(echoWaits, 99), 'ms');
report('Bare ws echo, p50', median(echoWaits), 'ms');
report('p50 over the echo', median(waits) / median(echoWaits), '×', atMost(2));
report('Processor time a move', median(all(game, 'cpuEach')), 'µs');
report('Processor time an echo', median(all(yardstick, 'cpuEach')), 'µs');
report("Bytes to a player a move, the rival's moves included", sum(sizes) / waits.length, 'B', atMost(150));
report('Largest message', percentile(sizes, 100), 'B', atMost(150));

// A stopping server sends its reason on another channel, which `decode` cannot read.
for (const { socket } of seats) socket.removeAllListeners('message');
await server.stop();
process.exit();
