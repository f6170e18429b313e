import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';
import { Refusal } from '../../core/refusal.ts';
import { closeDatabase, openDatabase } from '../../platform/storage/database.ts';
import { printLines } from '../../platform/terminal/output.ts';
import { createSite } from './site.ts';

export interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly webRoot: string;
}

const CAUSES: Readonly<Record<string, string>> = {
  EADDRINUSE: 'the port is in use, so choose another with --port',
  EACCES: 'this user may not use that port',
  EADDRNOTAVAIL: 'this machine has no such address',
  ENOTFOUND: 'this machine has no such address',
  EAI_AGAIN: 'this machine has no such address',
};

export async function serve({ port, host, webRoot }: ServeOptions): Promise<void> {
  const database = await openDatabase();
  const server = createServer(createSite(webRoot)).listen(port, host);
  server.once('close', () => void closeDatabase(database));
  await once(server, 'listening').catch(({ code = '' }: NodeJS.ErrnoException) => {
    throw new Refusal(`Cannot listen on ${host}, port ${port}: ${CAUSES[code] ?? code}.`);
  });
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => server.close().closeAllConnections());
  await printLines(welcome(server.address() as AddressInfo));
}

function welcome({ address, port }: AddressInfo): string[] {
  const urlOf = (host: string) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  if (address !== '0.0.0.0' && address !== '::') return [`Gauntlet is at ${urlOf(address)}`];
  const lan = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((found) => urlOf(found.address));
  return [
    `Gauntlet is at ${urlOf('127.0.0.1')}`,
    ...lan.map((url) => `On this network: ${url}`),
    ...(lan[0]
      ? renderUnicodeCompact(lan[0], { border: 2 }).split('\n')
      : ['This machine is on no network.']),
  ];
}
