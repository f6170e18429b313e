import { expect, test } from 'vitest';
import { isLocalOnly } from './local-only.ts';

test('only a public address is taken to be in reach from home', () => {
  const hosts = [
    '192.168.1.4:4280',
    '10.0.0.1',
    '172.20.0.3',
    'laptop',
    'laptop.local',
    '[fd00::1]',
    '172.32.0.1',
    '10.example.org',
    '[2001:db8::1]',
  ];
  expect(hosts.filter((host) => !isLocalOnly(`http://${host}/`))).toEqual(hosts.slice(-3));
});
