// The zip: from its launcher to the teacher's page, and Summit's benchmarks on its Node and SQLite.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/chromium.js';
import { HOST_KEY } from '../test/support/classroom.js';
import { scratchFolder } from './support/process.js';
import { atMost, median, report } from './support/report.js';

const folder = scratchFolder();
const zip = execFileSync(process.execPath, ['scripts/bundle/bundle.js'], { encoding: 'utf8' }).trim();
execFileSync('unzip', ['-q', zip, '-d', folder]);
report('The zip', statSync(zip).size / 1e6, 'MB', atMost(60));

const browser = await chromium.launch(launchOptions());
const times = [];
for (let round = 0; round < 7; round++) {
  const page = await browser.newPage();
  const began = performance.now();
  const server = spawn(join(folder, 'start-gauntlet'), ['--host', '127.0.0.1', '--port', '0'], {
    env: { PATH: folder, GAUNTLET_HOME: scratchFolder(), GAUNTLET_HOST_KEY: HOST_KEY },
  });
  const [url] = /http:\S+/.exec((await once(server.stdout, 'data'))[0]);
  await page.goto(`${url}summit/host/#${new URLSearchParams({ key: HOST_KEY })}`);
  await page.locator('.sets li').first().waitFor();
  times.push(performance.now() - began);
  await page.close();
  server.kill();
  await once(server, 'exit');
}
await browser.close();
report("From the launcher to the teacher's sets, on a first start", median(times) / 1000, 's', atMost(2));

for (const name of ['summit', 'term']) {
  console.log(`  ${name}, on the bundle's Node:`);
  const file = fileURLToPath(new URL(`${name}.bench.js`, import.meta.url));
  const env = { ...process.env, SERVER_NODE: join(folder, 'app/node/bin/node') };
  if (spawnSync(process.execPath, [...process.execArgv, file], { stdio: 'inherit', env }).status !== 0)
    process.exitCode = 1;
}
