// A teacher's board and pupils' phones in real browsers, on plain HTTP under a name that is not localhost.
import { LAN_NAME } from '../../scripts/chromium.js';
import { checkpointBelow, dangerAt } from '../../src/games/summit/rules/mountain.ts';
import { test as base, expect } from './browser-test.js';
import { HOST_KEY, intentFor, newGame, openBoard, openPhone } from './classroom.js';
import { startServer } from './served.js';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Runs in the page. With no graphics card, a board at 60 frames a second takes a whole core. */
function drawSeldom() {
  window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 100);
  window.cancelAnimationFrame = (id) => clearTimeout(id);
}

/** A page on a device of its own. */
export async function openDevice(browser, options = PHONE) {
  const context = await browser.newContext(options);
  await context.addInitScript(drawSeldom);
  return context.newPage();
}

export const test = base.extend({
  async school({ browser, faults }, use) {
    const closers = [];
    const school = {
      server: await startServer([], { GAUNTLET_HOST_KEY: HOST_KEY }),
      get lan() {
        return school.server.url.replace('127.0.0.1', LAN_NAME);
      },
      async device(options) {
        const page = await openDevice(browser, options);
        page.context().on('weberror', (fault) => faults.push(fault.error().stack));
        closers.push(() => page.context().close());
        return page;
      },
      /** A game whose board is a bare socket. */
      async game(options, questions) {
        const game = await newGame(school.server.url, options, questions);
        const board = await openBoard(school.server.url, game.code);
        closers.push(board.close);
        return { ...game, board };
      },
      async phone(code, name) {
        const page = await school.device();
        await page.goto(`${school.lan}summit/#${code}`);
        await giveName(page, name);
        await expect(page.getByText('Tile 0')).toBeVisible();
        return page;
      },
      /** Plays new climbers until one meets a prompt of this kind, and opens that one in `page`. */
      async phoneAt(page, code, kind, name = 'Maya') {
        const token = await climberAt(school.server.url, code, kind, name);
        await page.goto(`${school.lan}summit/`);
        await page.evaluate((seat) => history.replaceState(seat, '', `#${seat.code}`), {
          code,
          token,
          name: '',
        });
        await page.reload();
        await expect(page.getByRole('heading', { level: 2 })).toBeVisible();
      },
    };
    await use(school);
    await Promise.all(closers.map((close) => close()));
    await school.server.stop();
  },
});

const LAPTOP = { viewport: { width: 1280, height: 720 } };

export async function hostPage(school, id, base = school.lan) {
  const page = await school.device(LAPTOP);
  await page.goto(`${base}summit/host/#${new URLSearchParams({ key: HOST_KEY })}`);
  await expect(page.getByRole('heading', { name: 'Past games' })).toBeVisible();
  if (id) await page.getByRole('link', { name: 'Resume Test' }).click();
  return page;
}

export async function started(school, names, options, questions) {
  const game = await school.game(options, questions);
  const phones = await Promise.all(names.map((name) => school.phone(game.code, name)));
  game.board.send({ type: 'start' });
  await Promise.all(phones.map((phone) => expect(phone.getByRole('timer')).toBeVisible()));
  return { ...game, phones, phone: phones[0] };
}

/** Stores a picture of an ordinary size, and gives its id. */
export async function pictureOn(school) {
  const page = await school.device({ viewport: { width: 640, height: 480 } });
  const response = await fetch(`${school.server.url}api/summit/host/pictures`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${HOST_KEY}`, 'Content-Type': 'application/octet-stream' },
    body: await page.screenshot(),
  });
  return (await response.json()).id;
}

/** Two separate clicks in one place, as Safari reports a double tap. */
export async function tapTwice(locator) {
  await locator.click({ trial: true });
  const { x, y, width, height } = await locator.boundingBox();
  const { mouse } = locator.page();
  await Promise.all([0, 1].map(() => mouse.click(x + width / 2, y + height / 2)));
}

export async function giveName(page, name) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join').click();
}

const LAST_TILE_TRIED = 60;

async function climberAt(url, code, kind, name) {
  const bot = await openPhone(url, code, { name });
  while (bot.view.prompt.kind !== kind && bot.view.tile < LAST_TILE_TRIED) {
    const { turn, prompt, hasShield, slope, tile } = bot.view;
    // On a checkpoint a miss brings a rest, and no avalanche.
    const canFall = dangerAt(slope, tile) && checkpointBelow(slope, tile) < tile;
    const courtsAvalanche = kind === 'shield' && hasShield && canFall && prompt.asked?.purpose === 'climb';
    const own = { quest: { do: 'quest', quest: kind === 'puzzle' ? 'puzzle' : 'hermit' } }[prompt.kind];
    bot.send(turn, own ?? intentFor(prompt, !courtsAvalanche));
    await bot.until(({ view }) => view.turn > turn);
  }
  bot.close();
  return bot.view.prompt.kind === kind ? bot.token : climberAt(url, code, kind, name);
}

const TAPS = [
  'right',
  'Continue',
  'Use the shield',
  'Use the Map & Compass',
  'Go left',
  'Seek the hermit',
  'Enter the tunnel',
];

/** Presses a button as a key would, since a tap must wait for a new screen to settle, and waits for the next. */
async function tapThrough(locator) {
  const target = await locator.elementHandle();
  await target.dispatchEvent('click');
  await target.waitForElementState('hidden');
}

/** Does what a pupil who knows every answer would, until the phone shows `text`. */
export async function tapUntil(page, text) {
  const next = page.getByRole('button', { name: new RegExp(`^(${TAPS.join('|')})`) }).first();
  // Between two taps the screen stands still, so this look cannot go stale.
  while (!(await page.getByText(text, { exact: true }).isVisible())) await tapThrough(next);
}

export const goOn = (page) => tapThrough(button(page, 'Continue'));

export async function answerRight(page) {
  await tapThrough(button(page, 'right'));
  await expect(page.getByText('Right!')).toBeAttached();
}

/** All that a phone shows, less its clock. */
export async function screenOf(page) {
  await expect(page.getByRole('heading', { level: 2 })).toBeVisible();
  return (await page.locator('main').ariaSnapshot()).replace(
    /.*(timer|\d+(st|nd|rd|th) of).*\n/g,
    (line) => line.match(/Tile \d+/)?.[0] ?? '',
  );
}
