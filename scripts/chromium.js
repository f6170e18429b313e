// Finds a Chromium or Chrome for the browser tests and benchmarks, and installs one where there is none.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findOnPath, install, installFromDebian } from './programs.js';

/** Chromium with no windows of its own, in which the tests take half the time. */
const HEADLESS = 'chromium-headless-shell';
const NAMES = [HEADLESS, 'chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser', 'chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/opt/google/chrome/chrome',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((folder) =>
    process.env[folder] ? join(process.env[folder], 'Google/Chrome/Application/chrome.exe') : [],
  ),
];

const find = () =>
  NAMES.map(findOnPath).find(Boolean) ?? [...USUAL_PLACES, chromium.executablePath()].find(existsSync);

function installFromPlaywright() {
  install('Chromium', 'npx playwright install --no-shell chromium');
  return find();
}

function chromiumPath() {
  const chosen = process.env.GAUNTLET_CHROMIUM;
  if (chosen && !existsSync(chosen))
    throw new Error(`GAUNTLET_CHROMIUM names ${chosen}, which is not there.`);
  const path = chosen || (find() ?? installFromDebian(HEADLESS) ?? installFromPlaywright());
  if (!path)
    throw new Error('Chromium could not be installed: set GAUNTLET_CHROMIUM to a Chromium or Chrome.');
  return path;
}

/** Resolves to loopback, but is no secure context, like the name of a machine on a home network. */
export const LAN_NAME = 'arcade.test';

/** Playwright's launch options. */
export const launchOptions = () => ({
  executablePath: chromiumPath(),
  args: [
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    // Emulating a graphics card costs several times more than drawing without one.
    '--disable-gpu',
    '--no-proxy-server',
    `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  ],
});
