// What any game's rooms do, shown with a game that only repeats what is said.
import { expect, onTestFinished, test } from 'vitest';
import * as z from 'zod/mini';
import { takeSeat } from '../../src/platform/rooms/client.ts';
import { askForSeat, rawSeat } from '../support/raw-seat.js';
import { serveGames, until } from '../support/rooms.js';

const ECHO = {
  name: 'echo',
  seats: 3,
  parseIntent: (data) => z.string().safeParse(data).data,
  open(venue) {
    const tell = (text) => {
      for (const seat of [0, 1, 2]) venue.send(seat, text);
    };
    let due = Number.POSITIVE_INFINITY;
    return {
      arrive: (seat, name) => tell(`${name} sits at ${seat}`),
      depart: (seat, isForGood) => tell(`${seat} ${isForGood ? 'left' : 'dropped'}`),
      hear(_seat, text, now) {
        if (text === 'fail') throw new Error('as asked');
        if (text === 'fail later') due = now + 5;
        tell(text);
      },
      dueAt: () => due,
      isBusy: () => false,
      wake() {
        throw new Error('as asked, later');
      },
    };
  },
};

const CREATE = { kind: 'create' };
const join = (code) => ({ kind: 'join', code });

async function sit(server, name, order, token) {
  const player = { heard: [], losses: 0 };
  const seat = await takeSeat(
    'echo',
    { server, name, order, token, onSeat: (granted) => Object.assign(player, granted) },
    {
      onMessage: (text) => player.heard.push(text),
      onLost: () => player.losses++,
      onClosed: ({ message, coded }) => Object.assign(player, { farewell: message, coded }),
    },
  );
  onTestFinished(seat.leave);
  return Object.assign(player, seat, { hears: (text) => until(() => player.heard.includes(text)) });
}

/** `count` requests, a few at a time. */
async function statusesOf(count, ask) {
  const tally = {};
  let next = 0;
  const askInTurn = async () => {
    while (next < count) {
      const { status } = await ask(next++);
      tally[status] = (tally[status] ?? 0) + 1;
    }
  };
  await Promise.all(Array.from({ length: 8 }, askInTurn));
  return tally;
}

test('a code in any case and spacing seats a player, whose name may be in any script', async () => {
  const { url } = await serveGames([ECHO]);
  const host = await sit(url, '  Zoë   Ng ', CREATE);
  expect(host.code).toMatch(/^[B-DF-HJKMNP-TV-XZ]{6}$/);
  const guest = await sit(url, 'مریم‌گل 李 👩‍🚀', join(` ${[...host.code.toLowerCase()].join(' ')}\n`));
  await host.hears('مریم‌گل 李 👩‍🚀 sits at 1');
  guest.leave();
  await host.hears('1 left');
  expect(host.heard[0]).toBe('Zoë Ng sits at 0');
});

test.each(['fail', 'fail later'])('a room that is made to %s closes, and no other does', async (word) => {
  const { url, clock, faults } = await serveGames([ECHO]);
  const [victim, bystander] = [await sit(url, 'A', CREATE), await sit(url, 'B', CREATE)];
  victim.send(word);
  await until(() => victim.farewell || victim.heard.includes(word));
  clock.advance(5);
  await until(() => victim.farewell);
  expect(victim.farewell).toBe('The room closed because of a fault in the server.');
  expect(victim.coded.code).toMatch(/fault$/);
  expect(faults).toEqual([expect.stringContaining(`Room ${victim.code}: as asked`)]);
  bystander.send('still here');
  await bystander.hears('still here');
});

test('a seat that is granted and never taken up is free again after 10 s, and so is its room', async () => {
  const { url, clock } = await serveGames([ECHO]);
  const ask = (order) => askForSeat(url, 'echo', { name: 'Absent', order });
  const unused = await ask(CREATE);
  const { code } = await sit(url, 'Host', CREATE);
  await Promise.all([ask(join(code)), ask(join(code))]);
  clock.advance(9999);
  expect(await ask(join(code))).toMatchObject({ status: 409, refusal: `Room ${code} is full.` });
  clock.advance(1);
  expect((await sit(url, 'Late', join(code))).heard).toEqual(['Late sits at 1']);
  expect(await ask(join(unused.code))).toMatchObject({ status: 404 });
});

test("a made-up token gets nobody's seat", async () => {
  const { url } = await serveGames([ECHO]);
  const host = await sit(url, 'Host', CREATE);
  const token = host.token.replace(/[^.]+$/, (secret) => 'A'.repeat(secret.length));
  const resumed = await askForSeat(url, 'echo', { name: 'X', token, order: { kind: 'resume', visit: 1 } });
  expect(resumed).toMatchObject({ status: 404, refusal: 'The room has closed.' });
  expect((await sit(url, 'Guest', join(host.code), token)).heard).toEqual(['Guest sits at 1']);
});

test('a connection that stops answering is noticed, and one that is only silent is kept', async () => {
  const { url } = await serveGames([ECHO]);
  const host = await sit(url, 'Host', CREATE);
  // A hidden tab runs no timers, but its browser still answers pings.
  const hidden = await rawSeat(url, 'echo', join(host.code));
  await rawSeat(url, 'echo', join(host.code), { autoPong: false });
  await host.hears('2 dropped');
  hidden.send('back again');
  await host.hears('back again');
  expect(host).toMatchObject({ losses: 0, heard: expect.not.arrayContaining(['1 dropped']) });
});

test('one address may open 1,000 rooms, and the server 2,000', async () => {
  const { url, clock } = await serveGames([ECHO], { trustProxy: true });
  const createFrom = (address) => () =>
    askForSeat(url, 'echo', { name: 'P', order: CREATE }, { 'X-Forwarded-For': `192.0.2.9, ${address}` });
  expect(await statusesOf(1003, createFrom('192.0.2.1'))).toEqual({ 200: 1000, 429: 3 });
  expect(await statusesOf(1003, createFrom('192.0.2.2'))).toEqual({ 200: 1000, 503: 3 });
  clock.advance(10_000);
  expect(await createFrom('192.0.2.1')()).toMatchObject({ status: 200 });
}, 120_000);

test('guessing codes is stopped, whatever address is claimed, and a seated player can still return', async () => {
  const { url, clock } = await serveGames([ECHO]);
  const host = await sit(url, 'Host', CREATE);
  const guess = (index) =>
    askForSeat(
      url,
      'echo',
      { name: 'P', order: join('BBBBBB') },
      { 'X-Forwarded-For': `2001:db8::${index}` },
    );
  expect(await statusesOf(1003, guess)).toEqual({ 404: 1000, 429: 3 });
  await expect(sit(url, 'Guest', join(host.code))).rejects.toThrow(/^Too many wrong codes/);
  expect((await sit(url, 'Host', join(host.code), host.token)).heard).toEqual(['Host sits at 0']);
  clock.advance(60);
  expect((await sit(url, 'Guest', join(host.code))).heard).toEqual(['Guest sits at 1']);
});
