import { EventEmitter, once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import express from 'express';
import { LAN_NAME } from '../../scripts/chromium.js';
import { startServer } from '../../src/apps/server/start.ts';
import { mazeGame } from '../../src/games/maze/room/game.ts';
import { COOLDOWN_MS } from '../../src/games/maze/rules/locked.ts';
import { ARROWS, inRace, MAZE, onPage, placeOf, race, routeOnPage, SEED } from '../support/browser-maze.js';
import { pass, SMALL_WINDOW, stored } from '../support/browser-runner.js';
import { test as base, expect, expectAccessible } from '../support/browser-test.js';
import { manualClock } from '../support/manual-clock.js';
import { installClock } from '../support/page-clock.js';
import { KEYS, openGauntlet } from '../support/terminal.js';

const test = base.extend({
  /** Another player's browser. */
  async guest({ browser, faults }, use) {
    const context = await browser.newContext();
    context.on('weberror', (fault) => faults.push(fault.error().stack));
    await use(await context.newPage());
    await context.close();
  },
});

// A service worker would take requests out of a test's hands.
test.use({ viewport: SMALL_WINDOW, serviceWorkers: 'block' });

async function enter(page, address, name, verb) {
  await page.goto(address);
  await page.getByLabel('Your name').fill(name);
  await page.getByRole('button', { name: verb }).click();
}

async function invite(page, arcade) {
  await enter(page, `${arcade}#/maze/online`, 'Ada', 'Open a room');
  return page.locator('.invitation code').textContent();
}

/** A server that deals a maze which the test knows the way through, on a clock that the test moves. */
async function serveKnownMaze(faults) {
  const clock = manualClock();
  const game = mazeGame({ nextSeed: () => SEED, onRecord() {} });
  const heard = new EventEmitter();
  function parseIntent(data) {
    heard.emit(data[0]);
    return game.parseIntent(data);
  }
  const server = await startServer({
    port: 0,
    host: '127.0.0.1',
    webRoot: 'dist/web',
    games: [{ ...game, parseIntent }],
    routes: [],
    clock,
    onFault: (what, error) => faults.push(`${what}: ${error}`),
  });
  return { server, clock, nextMove: () => once(heard, 'm') };
}

async function resign(page) {
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Resign' }).click();
}

function excuseRefusals(faults) {
  expect(faults.splice(0).filter((fault) => !fault.startsWith('Failed to load resource'))).toEqual([]);
}

test('two browsers on plain HTTP race to the end, and agree on a rematch', async ({
  page,
  guest,
  faults,
}) => {
  test.slow();
  const { server, clock, nextMove } = await serveKnownMaze(faults);
  for (const player of [page, guest]) await player.addInitScript(installClock);
  async function elapse(ms) {
    clock.advance(ms);
    for (const player of [page, guest]) await pass(player, ms, ms);
  }
  async function walk(from, to) {
    for (const way of routeOnPage(onPage(from), onPage(to))) {
      await Promise.all([nextMove(), guest.keyboard.press(ARROWS[way])]);
      clock.advance(COOLDOWN_MS);
      await guest.evaluate((ms) => window.clock.skip(ms), COOLDOWN_MS);
    }
    await elapse(1000);
  }
  try {
    const link = await invite(page, `http://${LAN_NAME}:${server.address.port}/`);
    expect(link).toMatch(/#\/maze\/join\?code=[A-Z]{6}$/);
    await expectAccessible(page);
    await enter(guest, link, '<b>Bo</b>', 'Join');
    for (const player of [page, guest]) await expect(race(player)).toBeVisible();
    await elapse(3000);
    await inRace(guest);
    await expect(page.locator('.clock')).toContainText('against <b>Bo</b>');

    const { start, key, exit } = MAZE.players[0];
    await walk(start, key);
    await expect(guest.getByText('Find your exit', { exact: true })).toBeVisible();
    await walk(key, exit);
    await expect(guest.getByRole('dialog', { name: 'Victory!' })).toBeVisible();
    await expect(guest.getByText('Achievement: Duellist')).toBeVisible();
    await expect(page.getByRole('dialog', { name: 'Defeated' })).toContainText('<b>Bo</b> escaped in');
    for (const player of [page, guest]) await expect(player.locator('.proof')).toContainText('Fair play');

    await page.keyboard.press('KeyR');
    await expect(guest.getByText('Your rival wants a rematch.')).toBeVisible();
    await guest.getByRole('button', { name: 'Rematch' }).click();
    await expect(race(page)).toBeVisible();
    await expect(race(guest)).toHaveAttribute('data-at', '0,0');
  } finally {
    await server.stop();
  }
  await expect(page.getByRole('dialog', { name: 'Seat closed' })).toBeVisible();
  await expectAccessible(page);
});

test("a guest waits for the room's maker, and the race starts when they are back", async ({
  page,
  guest,
  server,
}) => {
  const link = await invite(page, server.url);
  await page.goto('about:blank');
  await enter(guest, link, 'Bo', 'Join');
  await expect(guest.getByText('Ada is away. The race starts when they are back.')).toBeVisible();
  await page.goto(link);
  for (const player of [page, guest]) await expect(race(player)).toBeVisible();
});

async function openTab(context, address) {
  const tab = await context.newPage();
  await tab.goto(address);
  return tab;
}

test('a seat survives a closed tab, and so does a result that came meanwhile', async ({
  context,
  page,
  guest,
  server,
}) => {
  const link = await invite(page, server.url);
  await page.close();
  const lobby = await openTab(context, link.toLowerCase());
  await expect(lobby.getByRole('dialog', { name: 'Room open' })).toBeVisible();
  await enter(guest, link, 'Bo', 'Join');
  await expect(lobby.locator('.clock')).toContainText('against Bo');

  await lobby.close();
  await expect(guest.getByText('Your rival is away')).toBeVisible();
  const again = await openTab(context, `${server.url}#/maze/quick`);
  await again.getByRole('link', { name: /Back to room/ }).click();
  await expect(again.locator('.clock')).toContainText('against Bo');
  await expect(guest.getByText('Your rival is away')).toHaveCount(0);
  // Had the player never come back, the match would count as given up.
  expect((await stored(again, 'profile')).records['maze_duel/online']).toMatchObject({ plays: 1, wins: 0 });

  // With both seats taken there is nothing to ask. The tab that lost the seat cannot give it up.
  const moved = await openTab(context, link);
  await expect(again.getByRole('alert')).toContainText('another window');
  await again.getByRole('link', { name: 'Games', exact: true }).click();
  await expect(race(moved)).toBeVisible();
  await moved.close();
  await expect(guest.getByText('Your rival is away')).toBeVisible();
  await resign(guest);
  await again.goto(link);
  await expect(again.getByRole('dialog', { name: 'Victory!' })).toContainText('Bo resigned.');
  const online = async (tab) => (await stored(tab, 'profile')).records['maze_duel/online'];
  await expect(again.getByText('Achievement: Duellist')).toBeVisible();
  await again.reload();
  await expect(again.getByRole('dialog', { name: 'Victory!' })).toBeVisible();
  const last = await openTab(context, link);
  await expect(last.getByRole('dialog', { name: 'Victory!' })).toBeVisible();
  expect(await online(last)).toMatchObject({ plays: 1, wins: 1 });
  expect(await online(guest)).toMatchObject({ plays: 1, wins: 0 });
});

test("a host's own link asks which seat is meant, in a new tab or a duplicated one", async ({
  context,
  page,
  server,
}) => {
  const link = await invite(page, server.url);
  // A window that a page opens gets a copy of its session storage, as a duplicated tab does.
  const [copy] = await Promise.all([
    page.waitForEvent('popup'),
    page.evaluate((url) => void open(url), link),
  ]);
  await expect(copy.getByText('You are already in this room')).toBeVisible();
  await expectAccessible(copy);
  await copy.getByRole('button', { name: 'Play here as Ada' }).click();
  await expect(copy.getByRole('dialog', { name: 'Room open' })).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('another window');
  await page.close();

  const rival = await openTab(context, link);
  await rival.getByRole('button', { name: 'Join as the rival' }).click();
  await rival.getByLabel('Your name').fill('Bo');
  await rival.getByRole('button', { name: 'Join' }).click();
  await expect(copy.locator('.clock')).toContainText('against Bo');
  await rival.reload();
  await expect(rival.locator('.clock')).toContainText('against Ada');
  await copy.close();
  await expect((await openTab(context, link)).locator('.clock')).toContainText('against Bo');
  await expect(race(rival)).toBeVisible();
});

test('a seat in a room that has closed is refused once, and then forgotten', async ({
  context,
  page,
  faults,
}) => {
  const { server, clock } = await serveKnownMaze(faults);
  try {
    const link = await invite(page, `http://127.0.0.1:${server.address.port}/`);
    await page.close();
    clock.advance(15 * 60_000);
    const tab = await openTab(context, link);
    await expect(tab.getByRole('alert')).toContainText('No room has the code');
    await tab.goto(link.replace(/join.*/, 'online'));
    await expect(tab.getByRole('button', { name: 'Open a room' })).toBeVisible();
    await expect(tab.getByRole('link', { name: /Back to room/ })).toHaveCount(0);
  } finally {
    await server.stop();
  }
  excuseRefusals(faults);
});

test('a quick match keeps its seat through a hidden tab, a lost connection and a reload', async ({
  page,
  guest,
  server,
}) => {
  await page.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor(...settings) {
        super(...settings);
        window.socket = this;
      }
    };
  });
  await enter(page, `${server.url}#/maze/quick`, 'Ada', 'Find a rival');
  await enter(guest, `${server.url}#/maze/quick`, 'Bo', 'Find a rival');
  await inRace(page);
  for (const arrow of ARROWS) if (String(await placeOf(page)) === '0,0') await page.keyboard.press(arrow);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  const place = await placeOf(page);
  expect(place).not.toEqual([0, 0]);
  await expect(page.getByRole('dialog')).toHaveCount(0);

  const held = [];
  await page.route('**/rooms/maze', (request) => held.push(request), { times: 1 });
  await page.evaluate(() => window.socket.close());
  await expect(page.getByText('Connection lost. Reconnecting…')).toBeVisible();
  await expect(guest.getByText(/Your rival is away, and loses in \d+ s/)).toBeVisible();
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(page.getByText('Connection lost')).toHaveCount(0);
  await expect(race(page)).toHaveAttribute('data-at', String(place));
  await page.reload();
  await expect(race(page)).toHaveAttribute('data-at', String(place));
  await expect(guest.getByText('Your rival is away')).toHaveCount(0);

  await page.keyboard.press('Escape');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Resign' }).click();
  await expect(guest.getByRole('dialog', { name: 'Victory!' })).toContainText('Ada resigned.');
  await page.getByRole('link', { name: 'Games' }).click();
  await guest.getByRole('link', { name: 'Find another rival' }).click();
  await expect(guest.getByLabel('Your name')).toHaveValue('Bo');
});

test('a terminal meets a browser', async ({ page, server }) => {
  const home = mkdtempSync(join(tmpdir(), 'gauntlet-'));
  const terminal = openGauntlet(home, ['maze', '--server', server.url, '--name', 'Tess']);
  try {
    await terminal.until('#/maze/join?code=');
    await enter(page, /http\S+code=[A-Z]+/.exec(terminal.text)[0], 'Ada', 'Join');
    await expect(page.locator('.clock')).toContainText('against Tess');
    await terminal.until('Ada');
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Resign' }).click();
    await terminal.until('Ada resigned.');
    terminal.send(KEYS.escape);
    await expect(page.getByText('Your rival has left.')).toBeVisible();
  } finally {
    await terminal.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
});

test('a wrong code or name is refused, and nothing typed is lost', async ({ page, faults }) => {
  await page.goto('/#/maze/join');
  for (const [name, code, refusal] of [
    ['Ada', 'hello', 'That is not a room code'],
    ['A'.repeat(25), 'bcd fgh', 'A name can have at most 24 characters.'],
    ['Ada', 'bcd fgh', 'No room has the code BCDFGH.'],
  ]) {
    await page.getByLabel('Your name').fill(name);
    await page.getByLabel('Room code').fill(code);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toContainText(refusal);
    await expect(page.getByLabel('Room code')).toHaveValue(code);
  }
  await expectAccessible(page);
  excuseRefusals(faults);
});

test('a static host says that online play needs a server, and offers a bot', async ({ page, faults }) => {
  const host = express().use(express.static('dist/web')).listen(0, '127.0.0.1').unref();
  await once(host, 'listening');
  await page.goto(`http://127.0.0.1:${host.address().port}/#/maze/quick`);
  await expect(page.getByRole('alert')).toContainText('gauntlet serve');
  await expectAccessible(page);
  await page.evaluate(() => {
    Object.defineProperty(navigator, 'onLine', { value: false });
    location.hash = '#/maze/quick?again';
  });
  await expect(page.getByRole('alert')).toContainText('This device is offline');
  await page.getByRole('link', { name: 'Play a bot' }).click();
  await page.getByRole('button', { name: 'Light the torch' }).click();
  await expect(race(page)).toBeVisible();
  host.close();
  excuseRefusals(faults);
});
