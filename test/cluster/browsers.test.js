// The real pages, through the proxy and its sub-path.
import { chromium, expect as playwrightExpect } from '@playwright/test';
import { onTestFinished, test } from 'vitest';
import { launchOptions } from '../../scripts/chromium.js';
import { HOST_KEY, newGame } from '../support/classroom.js';
import { answerRight, button, giveName, goOn, openDevice } from '../support/summit-pages.js';
import { clusterForTest } from './checks.js';

const expect = playwrightExpect.configure({ timeout: 30_000 });

test("a board and a phone play on, with no reload, when their game's process is killed", async () => {
  const [cluster, browser] = await Promise.all([clusterForTest(), chromium.launch(launchOptions())]);
  onTestFinished(() => browser.close());
  // The Map & Compass, whose question climbs nothing, never lies on a checkpoint.
  const slope = { stride: { from: 1, to: 1 }, dangerCentres: [], checkpoints: [1] };
  const game = await newGame(cluster.url, slope);
  const [host, phone] = [await openDevice(browser, {}), await openDevice(browser)];
  await host.goto(`${cluster.url}summit/host/#${new URLSearchParams({ key: HOST_KEY })}`);
  await host.getByRole('link', { name: 'Resume Test' }).click();
  await phone.goto(`${cluster.url}summit/#${game.code}`);
  await giveName(phone, 'Ada');
  await host.getByRole('button', { name: /^Start/ }).click();
  await answerRight(phone);
  await goOn(phone);

  await cluster.processes[await cluster.ownerOf(game)].stop('SIGKILL');
  await answerRight(phone);
  await expect(phone.getByText('Tile 2')).toBeVisible();
  // The board finds its own way back, and takes no command until it has.
  await expect(host.getByRole('region', { name: 'Leaders' }).getByRole('listitem')).toHaveText(/Ada2$/);
  await button(host, 'Pause').click();
  await expect(phone.getByRole('heading', { name: 'Paused' })).toBeVisible();
});
