import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';

const urlOf = (host: string, port: number) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
const isOnAll = ({ address }: AddressInfo) => address === '0.0.0.0' || address === '::';

export const localUrl = (listening: AddressInfo): string =>
  urlOf(isOnAll(listening) ? '127.0.0.1' : listening.address, listening.port);

/** Where other devices can reach the server. Asked afresh each time, since a laptop changes networks. */
export function outsideUrls(listening: AddressInfo, publicUrl: URL | undefined): string[] {
  if (publicUrl) return [publicUrl.href];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, address }) => (isOnAll(listening) ? family === 'IPv4' : address === listening.address))
    .flatMap(({ address, internal }) => (internal ? [] : urlOf(address, listening.port)));
}

/** Where the arcade is. The first line always has the address that it listens on. */
export function welcome(listening: AddressInfo, publicUrl: URL | undefined): string[] {
  const local = `Gauntlet is at ${localUrl(listening)}`;
  if (publicUrl) return [local, `Through the proxy: ${publicUrl}`];
  if (!isOnAll(listening)) return [local];
  const lan = outsideUrls(listening, undefined);
  return [
    local,
    ...lan.map((url) => `On this network: ${url}`),
    ...(lan[0]
      ? renderUnicodeCompact(lan[0], { border: 2 }).split('\n')
      : ['This machine is on no network.']),
  ];
}
