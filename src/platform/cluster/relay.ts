// Passes a WebSocket on to the process that holds its room, so that a proxy may send any request anywhere.
import type { IncomingMessage } from 'node:http';
import { connect, type Socket } from 'node:net';
import { pipeline } from 'node:stream';
import { LIMITS } from '../limits.ts';
import type { Endpoint } from './peers.ts';

/** Set on what has been passed on once. A stale address could otherwise send it round for ever. */
export const RELAYED = 'gauntlet-relayed';

/** Both ends ping, so a connection that is silent for this long is dead. */
const SILENCE_MS = LIMITS.pingMs * (LIMITS.missedPings + 1);

export function relay({ url, headers, socket: client }: IncomingMessage, to: Endpoint | undefined): void {
  if (!to)
    return void client.end('HTTP/1.1 401 Unauthorized\r\nConnection: close\r\n\r\n', () => client.destroy());
  const owner: Socket = connect({ host: to.host, port: to.port, noDelay: true }).setTimeout(SILENCE_MS, () =>
    owner.destroy(),
  );
  const lines = Object.entries({ ...headers, [RELAYED]: '1' }).map(
    ([name, value]) => `${name}: ${value}\r\n`,
  );
  owner.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`, 'latin1');
  const hangUp = (error: Error | null) => {
    if (error) for (const end of [client, owner]) end.destroy();
  };
  pipeline(client, owner, hangUp);
  pipeline(owner, client, hangUp);
}
