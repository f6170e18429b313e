import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { expect } from '../support/browser-test.js';
import { LACKING_APIS, LACKING_CSS, removeApis } from '../support/old-safari.js';
import { answerRight, button, giveName, goOn, test } from '../support/summit-pages.js';

/** Newer browsers look a little better for these, and nothing depends on them. */
const ORNAMENTS = [
  'accent-color',
  'cursor',
  'focus-visible',
  'appearance',
  'user-select',
  'overscroll-behavior',
  'math-style',
  'math-depth',
  'math-shift',
  'outline',
  'animation-timeline',
  'font-size-adjust',
  'print-color-adjust',
  '-moz-progress-bar',
];

/** Safari has had `\p{…}` since version 11. esbuild dates it by the newest of Unicode's properties. */
const SUPPORTED = { 'regexp-unicode-property-escapes': true };

test("the pupil's page uses no syntax, API or style that iOS 15 lacks, and works over plain HTTP", async ({
  school,
}) => {
  const question = {
    kind: 'choice',
    text: 'What is $\\frac{1}{2}$ of $x^2$?',
    options: ['right', 'wrong'],
    correct: ['right'],
  };
  const { code, board } = await school.game({}, [question]);
  const phone = await school.device();
  await phone.addInitScript(removeApis, LACKING_APIS);
  const fetched = [];
  phone.on('request', (request) => fetched.push(new URL(request.url()).pathname));
  await phone.goto(`${school.lan}summit/#${code}`);
  expect(await phone.evaluate(() => [isSecureContext, 'toSorted' in [], 'at' in []])).toEqual([
    false,
    false,
    false,
  ]);
  await giveName(phone, 'Ada');
  await button(phone, 'Text and sound').click();
  await phone.getByLabel('Sound', { exact: true }).check();
  await button(phone, 'Done').click();
  board.send({ type: 'start' });
  await expect(phone.locator('math mfrac')).toBeVisible();
  await answerRight(phone);
  await goOn(phone);
  await phone.reload();
  await button(phone, 'wrong').click();
  board.send({ type: 'end' });
  await expect(phone.getByText('To look at again')).toBeVisible();

  const sourcesOf = (ending) =>
    fetched.filter((path) => path.endsWith(ending)).map((path) => readFileSync(`dist/web${path}`, 'utf8'));
  for (const loader of ['js', 'css']) {
    expect(sourcesOf(loader).length).toBeGreaterThan(0);
    for (const source of sourcesOf(`.${loader}`)) {
      const [old, latest] = ['ios15', 'esnext'].map((target) =>
        transformSync(source, { loader, target, supported: SUPPORTED }).code.split('\n'),
      );
      const lowered = new Set(old);
      expect(latest.filter((line) => !lowered.has(line))).toEqual([]);
    }
  }
  expect(
    sourcesOf('.js')
      .join()
      .match(/.{20}\(\?<[=!].{20}/g),
  ).toBeNull();
  const styles = sourcesOf('.css').join();
  const used = [
    ...LACKING_CSS.properties.filter(
      (name) => new RegExp(`[{;]${name}:`).test(styles) && !styles.includes(`-webkit-${name}:`),
    ),
    ...(styles.replace(/@supports[^}]*\}/g, '').match(/\d([dsl]v|cq)[whi]\b|@(container|layer)|color-mix/g) ??
      []),
    ...LACKING_CSS.selectors.filter((name) => new RegExp(`:${name}(?![\\w-])[^;}]*\\{`).test(styles)),
  ];
  expect(used.filter((name) => !ORNAMENTS.includes(name))).toEqual([]);
});

test('a browser that is too old is told so, in its language', async ({ school }) => {
  const phone = await school.device({ locale: 'de-AT' });
  await phone.addInitScript(() => Reflect.deleteProperty(window, 'BigInt64Array'));
  const { tooOld } = JSON.parse(readFileSync('src/messages/de/language.json', 'utf8'));
  for (const page of ['', 'summit/', 'summit/host/']) {
    await phone.goto(school.lan + page);
    await expect(phone.getByRole('alert')).toHaveText(tooOld);
  }
});
