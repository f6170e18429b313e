// Finds a Chromium or Chrome for the browser tests and benchmarks, and installs one where there is none.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser', 'chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/opt/google/chrome/chrome',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((folder) =>
    process.env[folder] ? join(process.env[folder], 'Google/Chrome/Application/chrome.exe') : [],
  ),
];

const onPath = (name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));

const find = () => [...NAMES.flatMap(onPath), ...USUAL_PLACES, chromium.executablePath()].find(existsSync);

function install(command) {
  console.error('Installing Chromium…');
  spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  return find();
}

function installFromDebian() {
  if (process.getuid?.() !== 0 || !onPath('apt-get').some(existsSync)) return undefined;
  return install('apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium');
}

function chromiumPath() {
  const chosen = process.env.GAUNTLET_CHROMIUM;
  if (chosen && !existsSync(chosen))
    throw new Error(`GAUNTLET_CHROMIUM names ${chosen}, which is not there.`);
  const path =
    chosen || (find() ?? installFromDebian() ?? install('npx playwright install --no-shell chromium'));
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
