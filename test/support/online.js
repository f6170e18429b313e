// Maze players on real sockets, who use the clients' own link, model and steering.
import { onTestFinished } from 'vitest';
import { connectOnline } from '../../src/games/maze/online-link.ts';
import { newClient, receive } from '../../src/games/maze/rules/client.ts';
import { sidesAt } from '../../src/games/maze/rules/maze.ts';
import { DIRECTIONS, moved } from '../../src/games/maze/rules/movement.ts';
import { until } from './rooms.js';

export const CREATE = { kind: 'create' };
export const QUICK = { kind: 'quick' };
export const join = (code) => ({ kind: 'join', code });

export async function connect(server, name, order, token) {
  const player = { client: newClient(), heard: [], statuses: [], onChange() {} };
  const onSeat = (seat) => Object.assign(player, seat);
  player.link = await connectOnline({ server, name, order, token, onSeat });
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

function shortestRoute(maze, from, to) {
  const routes = new Map([[String(from), { point: from, route: [] }]]);
  for (const { point, route } of routes.values()) {
    for (const direction of DIRECTIONS) {
      const next = moved(point, sidesAt(maze, point), direction);
      if (next && !routes.has(String(next)))
        routes.set(String(next), { point: next, route: [...route, direction] });
    }
  }
  return routes.get(String(to)).route;
}

/** The same for both players, as each sees the maze. */
export function winningRoute(maze) {
  const { start, key, exit } = maze.players[0];
  return [...shortestRoute(maze, start, key), ...shortestRoute(maze, key, exit)];
}
