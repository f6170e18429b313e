// Maze players on real sockets, who use the clients' own link, model and steering.
import { onTestFinished } from 'vitest';
import { connectOnline } from '../../src/games/maze/online-link.ts';
import { newClient, receive } from '../../src/games/maze/rules/client.ts';
import { until } from './rooms.js';

export const CREATE = { kind: 'create' };
export const QUICK = { kind: 'quick' };
export const join = (code) => ({ kind: 'join', code });

export async function connect(server, name, order, token, variant) {
  const player = { client: newClient(), heard: [], statuses: [], onChange() {} };
  const onSeat = (seat) => Object.assign(player, seat);
  player.link = await connectOnline({ server, name, order, token, onSeat }, variant);
  player.link.listen({
    message(message) {
      player.heard.push(message);
      receive(player.client, message, performance.now());
      player.onChange();
    },
    status: (status) => player.statuses.push(status.reason ?? status.state),
  });
  return player;
}

/** For the length of a test. */
export async function sitDown(...details) {
  const player = await connect(...details);
  onTestFinished(player.link.close);
  return player;
}

export async function sitPair(server, guestServer = server) {
  const host = await sitDown(server, 'Ada', CREATE);
  const guest = await sitDown(guestServer, 'Bo', join(host.code));
  await until(() => host.client.view && guest.client.view);
  return [host, guest];
}

/** Sends a move, and waits for the server to make or refuse it. */
export async function step(player, direction) {
  const { client, link } = player;
  link.send(['m', ++client.sequence, direction]);
  while (client.view.acknowledged < client.sequence) await new Promise((done) => (player.onChange = done));
}
