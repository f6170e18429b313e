import { type AddressInfo, isIPv6 } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';

const urlOf = (host: string, port: number) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
const isOnAll = ({ address }: AddressInfo) => address === '0.0.0.0' || address === '::';

export const localUrl = (listening: AddressInfo): string =>
  urlOf(isOnAll(listening) ? '127.0.0.1' : listening.address, listening.port);

/** As Linux, macOS and Windows name tunnels, bridges and the adapters of virtual machines. */
const VIRTUAL_NAME =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|flannel|u?tun|tap|wg|ppp|ipsec|zt|ham|awdl|llw|gpd|cscotun)|vpn|virtual|vmware|vethernet|hyper-v|wsl|tailscale|zerotier|wireguard|nordlynx|hamachi|warp|loopback|bluetooth/i;
/** Windows may call any adapter "Ethernet 2", but a tunnel has no hardware address, or one of its maker's. */
const VIRTUAL_MAC =
  /^(00:00:00:00|02:42|00:50:56|0a:00:27|00:15:5d|00:1c:42|00:ff|00:05:9a|02:50:41|00:09:0f)/;
const WIRELESS_NAME = /^(wl|en0$)|wi-?fi|wlan|wireless/i;
const PRIVATE = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;

/** How unlikely it is that phones are on this address's network. From `UNLIKELY` up, they are not. */
function doubtOf(name: string, { address, mac, netmask }: NetworkInterfaceInfo): number {
  if (address.startsWith('169.254.')) return 4 * UNLIKELY;
  if (VIRTUAL_NAME.test(name) || netmask === '255.255.255.255') return 2 * UNLIKELY;
  return (
    (VIRTUAL_MAC.test(mac) ? UNLIKELY : 0) +
    (PRIVATE.test(address) ? 0 : 2) +
    (WIRELESS_NAME.test(name) ? 0 : 1)
  );
}

const UNLIKELY = 10;

/** Where other devices can reach the server, the likeliest first. Asked afresh each time, since a laptop changes networks. */
export function outsideUrls(
  listening: AddressInfo,
  publicUrl: URL | undefined,
  interfaces = networkInterfaces(),
): string[] {
  if (publicUrl) return [publicUrl.href];
  const found = Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((each) => ({ ...each, doubt: doubtOf(name, each) })))
    .filter(
      ({ family, address, internal }) =>
        !internal && (isOnAll(listening) ? family === 'IPv4' : address === listening.address),
    )
    .sort((left, right) => left.doubt - right.doubt);
  const likely = found.filter(({ doubt }) => doubt < UNLIKELY);
  // Within a virtual machine, its own adapter is the only way in.
  const kept =
    likely.length > 0 ? likely : found.filter(({ doubt }) => !isOnAll(listening) || doubt < 2 * UNLIKELY);
  return kept.map(({ address }) => urlOf(address, listening.port));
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
      : ['This machine is on no network. Connect it to the Wi-Fi that the phones use.']),
  ];
}
