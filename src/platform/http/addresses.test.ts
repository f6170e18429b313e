import { expect, test } from 'vitest';
import { outsideUrls } from './addresses.ts';

const on = (address, mac = '3c:22:fb:01:02:03', netmask = '255.255.255.0') => [
  { address, mac, netmask, family: 'IPv4', internal: false },
];
const hostsOf = (interfaces) =>
  outsideUrls({ address: '0.0.0.0', port: 1 }, undefined, interfaces).map((url) => new URL(url).hostname);

test.each([
  [
    'Linux',
    {
      docker0: on('172.17.0.1'),
      'br-1a2b': on('172.18.0.1'),
      tun0: on('10.8.0.2'),
      wlp2s0: on('192.168.1.20'),
    },
  ],
  ['macOS', { utun3: on('10.2.0.9', '00:00:00:00:00:00'), en5: on('169.254.3.3'), en0: on('192.168.1.20') }],
  [
    'Windows',
    {
      'vEthernet (WSL)': on('172.29.0.1'),
      'Ethernet 2': on('192.168.56.1', '0a:00:27:00:00:0c'),
      Tailscale: on('100.70.1.2'),
      WLAN: on('192.168.1.20'),
    },
  ],
])("on %s, the QR gets the Wi-Fi's address alone", (_, interfaces) => {
  expect(hostsOf(interfaces)).toEqual(['192.168.1.20']);
});

test('Wi-Fi comes before a cable, and a bridge alone is no network', () => {
  expect(hostsOf({ eth0: on('10.0.0.4'), wlan0: on('192.168.1.20') })).toEqual(['192.168.1.20', '10.0.0.4']);
  expect(hostsOf({ docker0: on('172.17.0.1') })).toEqual([]);
  expect(hostsOf({ eth0: on('172.17.0.2', '02:42:ac:11:00:02') })).toEqual(['172.17.0.2']);
});
