// Pauses, reloads, cuts and slips of the thumb, on a pupil's phone and on the teacher's board.
import { expect } from '../support/browser-test.js';
import { asHost, openPhone } from '../support/classroom.js';
import {
  button,
  giveName,
  hostPage,
  pictureOn,
  started,
  tapTwice,
  tapUntil,
  test,
} from '../support/summit-pages.js';

const TYPED = { kind: 'typed', text: 'The capital of Norway?', correct: ['Oslo'] };
const TICKED = { kind: 'multiple', text: 'Both', options: ['one', 'two', 'not'], correct: ['one', 'two'] };

const heading = (page, name) => page.getByRole('heading', { name, exact: true });

async function pauseAndResume(board, phone) {
  board.send({ type: 'pause' });
  await expect(heading(phone, 'Paused')).toBeVisible();
  board.send({ type: 'resume' });
  await expect(phone.getByRole('timer')).toBeVisible();
}

test('typed text outlives a pause, a reload and an avalanche, but not its question', async ({ school }) => {
  const { phone, board } = await started(school, ['Ada'], { stride: { from: 1, to: 1 } }, [TYPED]);
  const field = phone.getByLabel('Your answer');
  // The way there earns a shield, so the avalanche breaks in with a screen of its own.
  while (!(await phone.getByText('Tile 10', { exact: true }).isVisible())) {
    await expect(field).toHaveValue('');
    await field.fill('Oslo');
    await field.press('Enter');
    await expect(phone.getByText('Right!')).toBeAttached();
    await tapUntil(phone, 'Your answer');
  }
  await field.fill('Osl');
  await pauseAndResume(board, phone);
  await expect(field).toHaveValue('Osl');
  await phone.reload();
  await expect(field).toHaveValue('Osl');
  board.send({ type: 'avalanche', centre: 10 });
  await expect(heading(phone, 'Avalanche!')).toBeVisible();
  await tapUntil(phone, 'Your answer');
  await expect(field).toHaveValue('Osl');
});

test('ticks outlive a pause and a closed tab, and an answer that cannot go is seen to wait', async ({
  school,
}) => {
  const { phone: first, board, code } = await started(school, ['Ada'], {}, [TICKED]);
  await button(first, 'one').dblclick();
  await pauseAndResume(board, first);
  await expect(button(first, 'one')).toHaveAttribute('aria-pressed', 'true');
  const phone = await first.context().newPage();
  await first.close();
  await phone.goto(`${school.lan}summit/#${code}`);
  await button(phone, 'Carry on as Ada').click();
  await button(phone, 'two').click();
  school.server = await school.server.crashAndRestart([], async () => {
    await button(phone, 'Answer').click();
    await expect(phone.getByRole('alert')).toContainText('Your answer is waiting to be sent.');
  });
  await expect(phone.getByText('Right!')).toBeAttached();
  await expect(phone.getByRole('alert', { includeHidden: true })).toBeEmpty();
});

test('a tap that was meant for the screen before does nothing on the next', async ({ school }) => {
  const { phone, id } = await started(school, ['Ada'], { stride: { from: 1, to: 1 } });
  // Clicks a button in the first frame that shows it, as a finger that was already on its way would.
  const tapOnSight = (selector) =>
    phone.evaluate(
      (wanted) =>
        new Promise((done) => {
          const observer = new MutationObserver(() => {
            const box = document.querySelector(wanted)?.getBoundingClientRect();
            if (!box) return;
            observer.disconnect();
            const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
            hit.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
            done();
          });
          observer.observe(document.body, { childList: true, subtree: true });
        }),
      selector,
    );
  await Promise.all([tapOnSight('.feedback button'), button(phone, 'right').tap()]);
  await Promise.all([tapOnSight('.option'), button(phone, 'Continue').tap()]);
  await button(phone, 'right').tap({ trial: true });
  expect((await asHost(school.server.url, `games/${id}/report`)).pupils).toMatchObject([{ asked: 1 }]);
});

test("a doubled click on the teacher's pages acts once, and confirms nothing", async ({ school }) => {
  const { id, board } = await school.game();
  const host = await hostPage(school, id);
  await tapTwice(button(host, 'Start'));
  await tapTwice(button(host, 'Pause'));
  await tapTwice(button(host, 'Lock'));
  await button(host, 'End game').click();
  await button(host, 'End for everyone').click({ trial: true });
  const told = board.views.flatMap(({ events }) => events.map(({ type }) => type));
  expect(told).toEqual(['started', 'paused', 'locked']);
  await expect(host.locator('.host-banners')).toBeEmpty();
  await button(host, 'Cancel').click();

  await host.getByRole('link', { name: 'Library' }).click();
  await button(host, 'Delete game of Test').evaluate(async (opener) => {
    opener.click();
    await Promise.resolve();
    document.querySelector('dialog .grave').click();
  });
  await expect(host.getByRole('dialog')).toContainText('It is still in progress');
  expect(await asHost(school.server.url, 'games')).toHaveLength(1);
});

test('the board keeps the screen awake, again after being hidden, and only while it shows', async ({
  school,
}) => {
  const { id } = await school.game();
  const host = await hostPage(school, undefined, school.server.url);
  // A headless browser has no screen to lock.
  await host.evaluate(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => {
      const lock = { released: false, release: async () => (lock.released = true) };
      window.locks.push(lock);
      return lock;
    };
  });
  const released = () => host.evaluate(() => window.locks.map((lock) => lock.released));
  await host.evaluate((hash) => (location.hash = hash), `#/game/${id}`);
  await expect.poll(released).toEqual([false]);
  await host.evaluate(() =>
    window.locks[0].release().then(() => document.dispatchEvent(new Event('visibilitychange'))),
  );
  await expect.poll(released).toEqual([true, false]);
  await host.getByRole('link', { name: 'Library' }).click();
  await expect.poll(released).toEqual([true, true]);
});

test('an ending that is already met ends even a paused game, and stays out of the next', async ({
  school,
}) => {
  const { id, code, board } = await school.game({ stride: { from: 20, to: 20 }, dangerCentres: [] });
  const [ada] = await Promise.all(['Ada', 'Bo'].map((name) => openPhone(school.server.url, code, { name })));
  board.send({ type: 'start' });
  while (ada.view.tile < 100) await ada.act(true);
  board.send({ type: 'pause' });
  const host = await hostPage(school, id);
  await button(host, 'Class list').click();
  await button(host, 'Remove Bo').click();
  await expect(host.getByRole('dialog')).toContainText('Nobody else is still climbing');
  await host.keyboard.press('Escape');

  await button(host, 'Options').click();
  await host.getByRole('combobox', { name: 'Ending' }).selectOption({ label: 'First to the summit' });
  await button(host, 'Apply and end the game').click();
  await expect(host.getByRole('region', { name: 'Podium' })).toBeVisible();
  await host.getByRole('link', { name: 'Library' }).click();
  await host.getByRole('button', { name: /^Play Test/ }).click();
  await expect(host.getByText('First three to the summit · Sunny')).toBeVisible();
});

test('a time limit that has passed ends a game that had none', async ({ school }) => {
  const { id, board } = await school.game();
  board.send({ type: 'start' });
  const host = await hostPage(school, id);
  await button(host, 'Options').click();
  // The page reckons the time climbed from its own clock.
  await host.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 120_000;
  });
  await host.getByLabel('Time limit in minutes').fill('1');
  await host.keyboard.press('Enter');
  await button(host, 'Apply and end the game').click();
  await board.until(({ view }) => view.phase === 'ended');
  expect(board.view.options).toMatchObject({ ending: 'time', minutes: 1 });
});

test('the join page follows Unlock, and offers no climber that has gone', async ({ school }) => {
  const { id, code, board } = await school.game();
  board.send({ type: 'lock', isLocked: true });
  await board.until(({ view }) => view.isLocked);
  const phone = await school.device();
  await phone.goto(`${school.lan}summit/#${code}`);
  await giveName(phone, 'Ada');
  await expect(phone.getByText('not taking new climbers')).toBeVisible();
  await expect(phone.getByRole('alert')).toContainText('locked');
  board.send({ type: 'lock', isLocked: false });
  await expect(phone.getByText(/not taking new climbers|locked/)).toHaveCount(0);
  await button(phone, 'Join').click();

  const host = await hostPage(school, id);
  await button(host, 'Class list').click();
  await button(host, 'Rename Ada').click();
  const tooLong = 'Ada Augusta King, Countess of Lovelace';
  await host.getByLabel('New name').fill(tooLong);
  await host.keyboard.press('Enter');
  await expect(host.getByRole('dialog').getByRole('alert')).toContainText('24');
  await expect(host.getByLabel('New name')).toHaveValue(tooLong);
  await host.getByLabel('New name').fill('Ada King');
  await host.keyboard.press('Enter');
  await expect(host.getByLabel('New name')).toHaveCount(0);
  await expect(heading(phone, 'Ada King')).toBeVisible();

  board.send({ type: 'handBack', pupil: 0 });
  const { handBackCode } = await board.until((person) => person.handBackCode);
  (await openPhone(school.server.url, code, { handBackCode })).close();
  await button(phone, 'Join another game').click();
  await phone.getByLabel('Game code').fill(code);
  await phone.keyboard.press('Enter');
  await expect(phone.getByLabel('Your name')).toBeVisible();
  await expect(phone.getByRole('button', { name: /^Carry on/ })).toHaveCount(0);
});

test('the printed report has its date and its pictures', async ({ school }) => {
  const picture = await pictureOn(school);
  const { id, code, board, createdAt } = await school.game({}, [
    { kind: 'choice', text: 'Which?', options: ['right', 'wrong'], correct: ['right'], picture },
  ]);
  const ada = await openPhone(school.server.url, code, { name: 'Ada' });
  board.send({ type: 'start' });
  await ada.act(true);
  ada.close();
  const host = await hostPage(school);
  await host.evaluate((hash) => (location.hash = hash), `#/report/${id}`);
  await host.emulateMedia({ media: 'print' });
  await expect(host.locator('time')).toContainText(String(new Date(createdAt).getFullYear()));
  await expect(host.locator('time')).toBeVisible();
  const shown = host.getByRole('img', { name: 'Part of the question' });
  await expect(shown).toBeVisible();
  await expect(shown).toHaveJSProperty('naturalWidth', 640);
});
