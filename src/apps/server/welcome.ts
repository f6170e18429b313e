import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';

/** Where the arcade is. The first line always has the address that it listens on. */
export function welcome({ address, port }: AddressInfo, publicUrl: URL | undefined): string[] {
  const urlOf = (host: string) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  const isOnAll = address === '0.0.0.0' || address === '::';
  const local = `Gauntlet is at ${urlOf(isOnAll ? '127.0.0.1' : address)}`;
  if (publicUrl) return [local, `Through the proxy: ${publicUrl}`];
  if (!isOnAll) return [local];
  const lan = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((found) => urlOf(found.address));
  return [
    local,
    ...lan.map((url) => `On this network: ${url}`),
    ...(lan[0]
      ? renderUnicodeCompact(lan[0], { border: 2 }).split('\n')
      : ['This machine is on no network.']),
  ];
}
