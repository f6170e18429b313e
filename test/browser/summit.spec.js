import { readFileSync } from 'node:fs';
import { expect, expectAccessible } from '../support/browser-test.js';
import { asHost, newSet } from '../support/classroom.js';
import {
  answerRight,
  button,
  giveName,
  goOn,
  hostPage,
  screenOf,
  started,
  tapUntil,
  test,
} from '../support/summit-pages.js';
import { questionsOf } from '../support/summit-rules.js';

test('a host and three phones play a whole game, and names and questions stay text', async ({ school }) => {
  test.slow();
  const markup = '<script>alert(1)</script>';
  await newSet(
    school.server.url,
    questionsOf(5).map((question) => ({ ...question, text: `=${markup} ${question.text}` })),
  );
  const host = await hostPage(school);
  await host.getByRole('button', { name: /^Play Test/ }).click();
  const code = await host.getByLabel('Game code').textContent();
  await expect(host.getByRole('img', { name: `QR code for ${school.lan}summit/#${code}` })).toBeVisible();
  expect(host.url() + (await host.content())).not.toMatch(/for.the.tests/);

  const names = ['Ada', '<script>x</script>', '=1+1'];
  const phones = [];
  for (const name of names) {
    const phone = await school.device();
    await phone.goto(`${school.lan}join`);
    await phone.getByLabel('Game code').fill(` ${code.toLowerCase()}`);
    await button(phone, 'Next').click();
    await giveName(phone, name);
    await expect(host.getByText(name, { exact: true })).toBeVisible();
    phones.push(phone);
  }
  await expectAccessible(host);
  await button(host, 'Options').click();
  for (const end of ['to', 'from']) {
    await host.getByLabel(`Stride ${end}`).fill('20');
    await host.keyboard.press('Tab');
  }
  await expectAccessible(host);
  await host.getByLabel('Time limit in minutes').fill('30');
  await host.keyboard.press('Enter');
  await expect(host.getByText('Highest when time is up, after 30 minutes · Sunny')).toBeAttached();
  await host.getByRole('combobox', { name: 'Ending' }).selectOption({ label: 'First three to the summit' });
  await button(host, 'Close').click();
  await button(host, 'Start').click();
  await expect(phones[0].getByRole('heading', { name: `=${markup}` })).toBeVisible();
  await expectAccessible(host);

  await Promise.all(phones.map((phone) => tapUntil(phone, 'At the summit')));
  for (const phone of phones) {
    await expect(phone.getByText('You finished')).toBeVisible();
    await expect(phone.getByText('You reached the summit')).toBeVisible();
  }
  await expect(host.getByRole('link', { name: 'Report' })).toBeVisible();
  for (const page of [host, phones[0]]) await expectAccessible(page);
  await host.getByRole('link', { name: 'Report' }).click();
  for (const name of names)
    await expect(
      host.getByRole('table', { name: 'By pupil' }).getByRole('row').filter({ hasText: name }),
    ).toHaveCount(1);
  await expectAccessible(host);
  const [download] = await Promise.all([
    host.waitForEvent('download'),
    host.locator('a[href$="pupils.csv"]').click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toContain(`"'=1+1"`);
});

test('each prompt passes axe, fits at 200% text, and is the same after a reload', async ({ school }) => {
  test.slow();
  const { code, board } = await school.game({
    weather: 'blizzard',
    timeLimits: false,
    tunnelWindow: { from: 20, to: 60 },
  });
  const page = await school.phone(code, 'Ada');
  async function check() {
    const before = await screenOf(page);
    await page.reload();
    expect(await screenOf(page)).toBe(before);
    await expect(page.getByRole('heading', { level: 2 })).toBeFocused();
    await expectAccessible(page);
    await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  }
  await check();
  board.send({ type: 'start' });
  await board.until(({ view }) => view.phase === 'climbing');
  for (const kind of ['question', 'feedback', 'shield', 'fork', 'story', 'quest', 'puzzle', 'tunnel']) {
    await school.phoneAt(page, code, kind);
    await check();
  }
  board.send({ type: 'pause' });
  await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible();
  await check();
});

test('every kind of question can be answered by keyboard alone, with its formula', async ({ school }) => {
  const page = await school.device();
  for (const [question, keys] of [
    [{ kind: 'multiple', options: ['a', 'b'], correct: ['a', 'b'] }, 'Tab Space Tab Space Tab Enter'],
    [{ kind: 'trueFalse', options: ['True', 'False'], correct: ['False'] }, 'Tab Tab Enter'],
    [{ kind: 'typed', correct: ['Oslo'] }, 'Tab o s l o Enter'],
    [{ kind: 'number', correct: ['0.5'], tolerance: 0.1 }, 'Tab 0 , 6 Enter'],
  ]) {
    const { code, board } = await school.game({}, [{ text: 'With $x^2$, for $5 and $10', ...question }]);
    board.send({ type: 'start' });
    await board.until(({ view }) => view.phase === 'climbing');
    await school.phoneAt(page, code, 'question');
    await expect(page.locator('h2 math')).toHaveCount(1);
    await expect(page.locator('h2')).toContainText('for $5 and $10');
    for (const key of keys.split(' ')) await page.keyboard.press(key);
    await expect(page.getByText('Right!')).toBeAttached();
  }
});

test('a double tap moves once, and no key crosses the network before the answer is in', async ({
  school,
}) => {
  const { code, board, id } = await school.game();
  const page = await school.device();
  const traffic = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => traffic.push(payload.toString())),
  );
  page.on(
    'response',
    (response) => response.url().includes('/api/') && traffic.push(response.text().catch(() => '')),
  );
  await page.goto(`${school.lan}summit/#${code}`);
  await giveName(page, 'Ada');
  board.send({ type: 'start' });
  await expect(button(page, 'right')).toBeVisible();
  const overheard = (await Promise.all(traffic)).join();
  expect(overheard).toMatch(/token.*Question/s);
  expect(overheard).not.toMatch(/Because|correct/);
  await button(page, 'right').dblclick();
  await expect(page.getByText('Because')).toBeVisible();
  expect((await asHost(school.server.url, `games/${id}/report`)).pupils).toMatchObject([{ asked: 1 }]);

  const tried = await page.evaluate(
    (paths) => Promise.all(paths.map(async (path) => (await fetch(`../api/summit/host/${path}`)).status)),
    ['sets', `games/${id}/report`],
  );
  expect(tried).toEqual([401, 401]);
  await page.goto(`${school.lan}summit/host/`);
  await expect(page.getByLabel('Host key').last()).toBeVisible();
  await expectAccessible(page);
});

test('a phone that sleeps is seen to be away, loses no time, and wakes with its tile and items', async ({
  school,
}) => {
  const { phone, board } = await started(school, ['Ada'], { stride: { from: 1, to: 1 }, dangerCentres: [] });
  await tapUntil(phone, 'Shield');
  await goOn(phone);
  await expect(phone.getByRole('timer')).toBeVisible();
  const before = await screenOf(phone);
  const chromium = await phone.context().newCDPSession(phone);
  await phone.context().setOffline(true);
  await chromium.send('Page.setWebLifecycleState', { state: 'frozen' });
  await board.until(({ climbers }) => !climbers[0].isConnected);
  await phone.context().setOffline(false);
  await chromium.send('Page.setWebLifecycleState', { state: 'active' });
  await board.until(({ climbers }) => climbers[0].isConnected);
  await expect.poll(() => screenOf(phone)).toBe(before);
  await answerRight(phone);
});

test("the game resumes where it was after the host's tab closes and the server is killed", async ({
  school,
}) => {
  const { phone, id } = await started(school, ['Ada']);
  const first = await hostPage(school, id);
  await answerRight(phone);
  const before = await screenOf(phone);
  const [tile] = before.match(/(?<=Tile )\d+/);
  const host = await first.context().newPage();
  const address = first.url();
  await first.close();
  await host.goto(address);
  await expect(host.getByText('Ada').first()).toBeVisible();

  school.server = await school.server.crashAndRestart([], () =>
    expect(phone.getByText('Reconnecting')).toBeVisible(),
  );
  await expect.poll(() => screenOf(phone)).toBe(before);
  await button(host, 'Class list').click();
  await expect(host.getByRole('dialog')).toContainText(`tile ${tile}`);
  await expect(host.getByText(/Reconnecting/i)).toHaveCount(0);
  await host.keyboard.press('Escape');
  await button(host, 'Pause').click();
  await expect(phone.getByRole('heading', { name: 'Paused' })).toBeVisible();
});

test('names are told apart or refused, latecomers join unless locked, and only the host hands a climber over', async ({
  school,
}) => {
  const { phone, code, id } = await started(school, ['Sam']);
  await answerRight(phone);
  const host = await hostPage(school, id);
  const other = await school.device();
  const arrive = async (name) => {
    await other.goto(`${school.lan}summit/`);
    await other.getByLabel('Game code').fill(code);
    await button(other, 'Next').click();
    if (name) await giveName(other, name);
  };
  for (const [typed, shown] of [
    ['sam ', 'sam 2'],
    ['Li', 'Li'],
    ['สมชาย', 'สมชาย'],
    ['فاطمة', 'فاطمة'],
  ]) {
    await arrive(typed);
    await expect(other.getByRole('heading', { name: shown, exact: true })).toBeVisible();
    await expect(other.getByText('Tile 0')).toBeVisible();
  }
  await arrive('sh1t');
  await expect(other.getByRole('alert')).toContainText('That name is not allowed');
  await expectAccessible(other);
  await button(host, 'Lock').click();
  await expect(button(host, 'Unlock')).toBeVisible();
  await giveName(other, 'Late');
  await expect(other.getByRole('alert')).toContainText('This game is locked');

  await button(host, 'Class list').click();
  await button(host, 'Hand back Sam').click();
  await expect(button(host, 'Show the code')).toBeVisible();
  await expect(host.getByLabel('Hand-back code')).toHaveCount(0);
  await button(host, 'Show the code').click();
  await button(other, 'I was playing on another device').click();
  await other
    .getByLabel('Code from your teacher')
    .fill(await host.getByLabel('Hand-back code').textContent());
  await expectAccessible(host);
  await button(other, 'Carry on').click();
  await expect(other.getByRole('heading', { name: 'Sam', exact: true })).toBeVisible();
  await expect(other.getByText('Right!')).toBeAttached();
  await expect(phone.getByText('no longer played from this device')).toBeVisible();
});

test('a board opened on localhost says how to reach phones, or shows the address that does', async ({
  school,
}) => {
  const { id, code } = await school.game();
  const host = await hostPage(school, id, school.server.url);
  await expect(host.getByText('gauntlet serve --lan')).toBeVisible();
  await expect(host.getByRole('img', { name: /QR code/ })).toHaveCount(0);
  school.server = await school.server.crashAndRestart(['--public-url', school.lan]);
  await button(host, 'Check again').click();
  await expect(host.getByRole('img', { name: `QR code for ${school.lan}summit/#${code}` })).toBeVisible();
});
