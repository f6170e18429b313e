import { once } from 'node:events';
import { createServer } from 'node:net';
import { findOnPath, installFromDebian } from '../../scripts/programs.js';

const PACKAGES = {
  wine: ['wine', 'wine64'],
  unzip: ['unzip'],
  'firefox-esr': ['firefox-esr'],
  WebKitWebDriver: ['webkit2gtk-driver'],
  'xvfb-run': ['xvfb', 'xauth'],
};

/** All at once and before any test, since apt takes one caller at a time. */
export function setup() {
  const missing = () => Object.keys(PACKAGES).filter((program) => !findOnPath(program));
  if (missing().length > 0)
    installFromDebian(...missing().flatMap((program) => PACKAGES[program]), '--no-install-recommends');
  if (missing().length > 0) throw new Error(`These tests need ${missing().join(', ')}.`);
}

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}
