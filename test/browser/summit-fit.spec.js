// Every screen of Summit, in small windows, with long names and a wide font.
import { expect } from '../support/browser-test.js';
import { openPhone } from '../support/classroom.js';
import { expectFits, LONG_NAME, SIZES } from '../support/fit.js';
import { button, giveName, hostPage, pictureOn, test } from '../support/summit-pages.js';

const PROJECTOR = { width: 1280, height: 720 };

const SUM = `$${Array.from({ length: 9 }, (_, power) => `${power + 11}x^{${power}}`).join(' + ')}$`;
const FRACTION = `$\\frac{${SUM.slice(1, -1)}}{x - 1}$`;

const choice = (text, options, more) => ({ kind: 'choice', text, options, correct: [options[0]], ...more });

const WORDY = choice(
  'A plant is left in a dark cupboard for two days, and then one of its leaves is tested with iodine. Why does the leaf stay brown?',
  [
    'Its starch was used up, and no more could be made',
    'Iodine works only in bright light',
    'The leaf had no water left in it',
    'Its chlorophyll turned into sugar',
  ],
  {
    explanation:
      'With no light there is no photosynthesis, so the plant lives on the starch that it had stored.',
  },
);

const JOBS = [
  'Holds the DNA',
  'Releases energy',
  'Absorbs light',
  'Lets things in',
  'Makes proteins',
  'Stores sap',
];
const PLANETS = 'Mercury Venus Earth Mars Jupiter Saturn Uranus Neptune'.split(' ');

/** A layout is fitted in the frame after its font changes. */
const framed = (page) => () => page.evaluate(() => new Promise((done) => requestAnimationFrame(done)));

const check = (page, screen, options) => expectFits(page, screen, { settle: framed(page), ...options });

test("a phone's screens fit, with all that can be pressed in sight", async ({ school }) => {
  test.slow();
  const { code, board } = await school.game({
    weather: 'blizzard',
    teams: 2,
    ending: 'time',
    tunnelWindow: { from: 20, to: 60 },
  });
  const phone = await school.device();
  const checkPhone = (screen) => check(phone, screen, { inView: 'main button' });
  await phone.goto(`${school.lan}summit/`);
  await checkPhone('code');
  await phone.getByLabel('Game code').fill(code);
  await phone.keyboard.press('Enter');
  await expect(phone.getByLabel('Your name')).toBeVisible();
  await checkPhone('name');
  await giveName(phone, LONG_NAME);
  await expect(phone.getByText('You are in!')).toBeVisible();
  await checkPhone('waiting');
  board.send({ type: 'start' });
  await board.until(({ view }) => view.phase === 'climbing');
  for (const kind of ['shield', 'fork', 'story', 'quest', 'puzzle', 'tunnel']) {
    await school.phoneAt(phone, code, kind, LONG_NAME);
    await expect(phone.locator('main:not(.arriving)')).toBeVisible();
    await checkPhone(kind);
  }
  board.send({ type: 'end' });
  await button(phone, 'Join another game').tap({ trial: true });
  await checkPhone('finished');
});

test('long questions keep their options and their answer in sight, in either direction', async ({
  school,
}) => {
  test.slow();
  const phone = await school.device();
  const questions = {
    wordy: { ...WORDY, picture: await pictureOn(school) },
    formula: choice(`Simplify ${FRACTION}`, [SUM, FRACTION, '$x$', '$1$']),
    ticks: {
      ...choice(
        'Which are metals?',
        'Iron Neon Sulphur Argon Oxygen Helium Carbon Iodine Boron Xenon'.split(' '),
      ),
      kind: 'multiple',
    },
    typed: { kind: 'typed', text: WORDY.text, correct: ['No starch', 'It has no starch'] },
    matching: {
      kind: 'matching',
      text: 'Match each part of a cell with its job',
      prompts: ['Nucleus', 'Mitochondria', 'Chloroplast', 'Membrane', 'Ribosome', 'Vacuole'],
      options: JOBS,
      correct: JOBS,
    },
    ordering: { kind: 'ordering', text: 'Nearest the Sun first', options: PLANETS, correct: PLANETS },
    arabic: choice('ما هي عاصمة مصر؟', ['القاهرة', 'دمشق', 'بغداد', '12']),
  };
  for (const [name, question] of Object.entries(questions)) {
    const { code, board } = await school.game({ teams: 2 }, [question]);
    board.send({ type: 'start' });
    await board.until(({ view }) => view.phase === 'climbing');
    await school.phoneAt(phone, code, 'question', LONG_NAME);
    if (name === 'formula') await expect(phone.locator('h2 math')).toBeVisible();
    await expect(phone.locator('main:not(.arriving)')).toBeVisible();
    await check(phone, name, { inView: 'main button, main input, h2, [role=timer]' });
    if (name === 'arabic') {
      const lefts = await phone
        .locator('.option .rich-text')
        .evaluateAll((texts) => texts.map((text) => text.getBoundingClientRect().left));
      expect(Math.min(...lefts)).toBeGreaterThan(phone.viewportSize().width / 2);
    }
    if (name === 'typed') await phone.getByLabel('Your answer').fill('It is a very old leaf');
    else if (name === 'matching' || name === 'ordering') {
      for (const option of question.correct.toReversed()) await button(phone, option).tap();
      await check(phone, `${name}-done`, { inView: 'main button', sizes: [SIZES[0], SIZES[1]] });
    } else await phone.locator('.option').filter({ hasNotText: question.correct[0] }).first().tap();
    if (question.kind !== 'choice') await button(phone, 'Answer').tap();
    await expect(phone.locator('.feedback:not(.arriving *)')).toBeVisible();
    await check(phone, `${name}-marked`, { inView: 'main button, dd', apart: 'main button, dd' });
  }
});

/** Runs in the page. How many of the mountain's danger-red pixels there are, and how many lie under a name. */
function redPixels() {
  const mountain = document.querySelector('.host-scene canvas');
  const box = mountain.getBoundingClientRect();
  const tags = [...document.querySelectorAll('.name-tag')].map((tag) => tag.getBoundingClientRect());
  const { data } = mountain.getContext('2d').getImageData(0, 0, mountain.width, mountain.height);
  const count = { tags: tags.length, red: 0, covered: 0 };
  for (let at = 0; at < data.length / 4; at++) {
    if (data[4 * at] !== 0xd6 || data[4 * at + 1] !== 0x28 || data[4 * at + 2] !== 0x46) continue;
    const x = box.x + (((at % mountain.width) + 0.5) * box.width) / mountain.width;
    const y = box.y + ((Math.floor(at / mountain.width) + 0.5) * box.height) / mountain.height;
    count.red++;
    count.covered += Number(
      tags.some((tag) => x > tag.left && x < tag.right && y > tag.top && y < tag.bottom),
    );
  }
  return count;
}

test("the teacher's screens fit, the lobby shows a whole class, and no name covers a danger tile", async ({
  school,
}) => {
  test.slow();
  const questions = [
    choice(`Simplify ${FRACTION}`, ['right', 'wrong']),
    choice('ما هي عاصمة مصر؟', ['right', 'wrong']),
  ];
  const { code, board } = await school.game(
    { weather: 'blizzard', ending: 'time', stride: { from: 3, to: 7 }, namesSetbacks: true },
    questions,
  );
  const join = (number) =>
    openPhone(school.server.url, code, { name: `${LONG_NAME.slice(0, -3)}${100 + number}` });
  const pupils = await Promise.all(Array.from({ length: 30 }, (_, number) => join(number)));
  const host = await hostPage(school);
  await host.emulateMedia({ reducedMotion: 'reduce' });
  const checkHost = (screen, sizes) => check(host, screen, { sizes, mayClip: '.latest li + li' });
  async function checkDialog(opener, within) {
    await button(host, opener).click();
    await within?.();
    await checkHost(opener, [SIZES[0], SIZES[2]]);
    await host.keyboard.press('Escape');
  }
  await checkHost('home');
  await button(host, 'Edit: Test').click();
  await expect(host.locator('math').first()).toBeVisible();
  await checkHost('editor');
  await button(host, 'Close').click();
  await host.getByRole('link', { name: 'Resume Test' }).click();
  await expect(host.getByText('30 climbers at base camp')).toBeVisible();
  await checkHost('lobby');
  const names = host.getByRole('list', { name: 'Climbers' });
  await check(host, 'lobby-names', {
    sizes: [SIZES[3], PROJECTOR],
    async settle() {
      await expect(names.getByRole('listitem')).toHaveCount(30);
      await expect.poll(() => names.evaluate((list) => list.scrollHeight - list.clientHeight)).toBe(0);
    },
  });
  await checkDialog('Options');

  board.send({ type: 'start' });
  await Promise.all(
    pupils.map(async (pupil, number) => {
      while (pupil.view.tile < 5 + 2 * number) await pupil.act(true);
    }),
  );
  await expect.poll(() => host.evaluate(redPixels)).toMatchObject({ tags: 30, covered: 0 });
  expect((await host.evaluate(redPixels)).red).toBeGreaterThan(500);
  await checkHost('board');
  await checkDialog('Class list', () =>
    host
      .getByRole('button', { name: /^Remove / })
      .first()
      .click(),
  );
  for (const opener of ['Avalanche', 'Sound', 'All events', 'Show QR code', 'End game'])
    await checkDialog(opener);

  board.send({ type: 'end' });
  await expect(host.getByRole('region', { name: 'Podium' })).toBeVisible();
  await checkHost('podium');
  await host.getByRole('link', { name: 'Report' }).click();
  await expect(host.locator('math')).toBeVisible();
  await checkHost('report');
  for (const pupil of pupils) pupil.close();
});
