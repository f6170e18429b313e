import { languages, messagesOf } from '../../scripts/catalogue.js';
import { expect } from '../support/browser-test.js';
import { asHost, HOST_KEY } from '../support/classroom.js';
import { expectFits } from '../support/fit.js';
import { button, test } from '../support/summit-pages.js';

const SIZES = [
  { width: 320, height: 568 },
  { width: 1024, height: 768 },
];
const QUESTION = { kind: 'choice', text: '2 + 2?', options: ['4', '5'], correct: ['4'] };
const ENGLISH = messagesOf('en');

test('each device follows its own language, fetches no other, and can change it', async ({ school }) => {
  for (const code of languages()) {
    const words = messagesOf(code);
    const phone = await school.device({ locale: `${code}-IN` });
    const fetched = new Set();
    phone.on('request', (request) => fetched.add(/\.(\w+)-\w+\.js$/.exec(request.url())?.[1]));
    await phone.goto(`${school.lan}summit/#BBBBBB`);
    await expect(phone.getByLabel(words.get('pupil.gameCode'))).toBeVisible();
    await expect(phone.getByRole('alert')).toHaveText(
      words.get('codes/lesson.join.noSuchCode').replace('{code}', 'BBBBBB'),
    );
    await expect(phone.locator('html')).toHaveAttribute('dir', code === 'ar' ? 'rtl' : 'ltr');
    expect([...fetched].filter(Boolean)).toEqual([code]);
    await phone.getByLabel(words.get('language.label'), { exact: true }).selectOption('fr');
    await expect(phone.getByLabel(messagesOf('fr').get('pupil.gameCode'))).toBeVisible();
    await phone.close();
  }
});

for (const code of ['ar', 'de', 'zh']) {
  test(`in ${code}, a lesson's screens and the arcade fit, with no English left`, async ({ school }) => {
    const words = messagesOf(code);
    const english = [...ENGLISH]
      .filter(
        ([key, text]) =>
          /^[^{<]+ [^{<]+$/.test(text) &&
          text.length > 9 &&
          ![...words.values()].some((each) => each.includes(text)) &&
          words.has(key),
      )
      .map(([, text]) => text);
    const press = (page, key) => button(page, words.get(key)).click();
    async function look(page, name) {
      await expectFits(page, `${code}-${name}`, { sizes: SIZES, mayClip: '.latest, .scrolls' });
      const shown = await page.locator('body').innerText();
      expect.soft(english.filter((text) => shown.includes(text))).toEqual([]);
    }
    const { id, code: gameCode } = await school.game({}, [QUESTION]);
    await asHost(school.server.url, 'classes', { name: '7B', pupils: [{ name: 'Ada' }] });
    const [host, phone] = await Promise.all(
      [0, 1].map(() => school.device({ locale: code, viewport: SIZES[1] })),
    );
    await host.goto(`${school.lan}summit/host/#${new URLSearchParams({ key: HOST_KEY })}`);
    await expect(host.locator('.drills')).toBeVisible();
    await look(host, 'home');
    await host.goto(`${school.lan}summit/host/#/game/${id}`);
    await phone.goto(`${school.lan}summit/#${gameCode}`);
    await phone.getByLabel(words.get('pupil.yourName')).fill('Ada');
    await look(phone, 'name');
    await press(phone, 'pupil.join');
    await expect(host.locator('.base-camp li')).toHaveCount(1);
    await look(host, 'lobby');
    await press(host, 'host.start');
    await expect(phone.getByRole('timer')).toBeVisible();
    await look(phone, 'question');
    await button(phone, '5').click();
    await expect(phone.locator('.feedback')).toBeVisible();
    await look(phone, 'feedback');
    await look(host, 'board');
    await press(host, 'host.optionsTitle');
    await look(host, 'options');
    await press(host, 'host.close');
    await press(host, 'host.discuss');
    await expect(host.locator('.poll')).toBeVisible();
    await look(host, 'wall');
    await host.goto(`${school.lan}summit/host/#/report/${id}`);
    await expect(host.locator('.grid')).toBeVisible();
    await look(host, 'report');
    for (const [name, address, sign] of [
      ['arcade', '', '.mode'],
      ['settings', 'settings', '.rows'],
      ['maze', 'maze/novice', '.dialog'],
    ]) {
      await phone.goto(`${school.lan}#/${address}`);
      await expect(phone.locator(sign).first()).toBeVisible();
      await look(phone, name);
    }
  });
}
