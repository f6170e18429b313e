// One class through a week.
import { readFileSync } from 'node:fs';

import { expect, expectAccessible } from '../support/browser-test.js';
import { asHost, newSet } from '../support/classroom.js';
import { expectFits } from '../support/fit.js';
import { button, goOn, hostPage, test } from '../support/summit-pages.js';

const QUESTIONS = [
  {
    kind: 'choice',
    text: 'The capital of Australia?',
    options: ['Canberra', 'Sydney', 'Perth'],
    correct: ['Canberra'],
    explanation: 'It was built to be the capital.',
  },
  {
    kind: 'choice',
    text: 'The longest river in Europe?',
    options: ['Volga', 'Danube', 'Rhine'],
    correct: ['Volga'],
  },
];
const LIST = 'Class 7B, autumn\n\nName\tID\nOkafor, Ada\t007\n\nBen <b>Li</b>\t012\nCleo Diaz\t013';
const ADAS_MARKS = /007100%100% 2 of 2100% \d of \d100% 2 of 2$/;
const BOARDS = [
  { width: 390, height: 844 },
  { width: 1024, height: 768 },
  { width: 1920, height: 1080 },
];
const PHONES = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
];

async function looksRight(page, name) {
  await expectFits(page, `week-${name}`, {
    sizes: page.viewportSize().width > 400 ? BOARDS : PHONES,
    mayClip: '.latest, .scrolls',
  });
  await expectAccessible(page);
}

/** Answers the question on the phone by its option's place in the set, where 0 is right. Gives the question's place. */
async function answer(phone, wanted) {
  const heading = phone.locator('.question h2');
  const index = QUESTIONS.map(({ text }) => text).indexOf(await heading.textContent());
  const option = button(phone, QUESTIONS[index].options[wanted(index)]);
  await expect(option).toBeEnabled();
  // By key: a tap that falls where the last one did, this soon, is taken for a double tap.
  await option.press('Enter');
  await expect(heading).toBeHidden();
  return index;
}

const scoresIn = (csv) =>
  csv
    .trim()
    .split('\r\n')
    .slice(1)
    .map((row) => row.replaceAll('"', ''));

test('a class is taught together, does homework, races, and gets its marks', async ({ school }) => {
  test.setTimeout(240_000);
  await newSet(school.server.url, QUESTIONS);
  const host = await hostPage(school);
  const home = () => host.getByRole('link', { name: 'Library' }).click();

  await button(host, 'New class').click();
  await host.getByLabel('Name of the class').fill('7B');
  await host.getByLabel('Paste the names').fill(LIST);
  await expect(host.locator('.listed li')).toHaveText([
    'Ada Okafor 007',
    'Ben <b>Li</b> 012',
    'Cleo Diaz 013',
  ]);
  await looksRight(host, 'list');
  await button(host, 'Save 3 pupils').click();
  await host.getByRole('link', { name: 'Cards' }).click();
  await expect(host.getByRole('img', { name: 'QR code of Cleo Diaz' })).toBeVisible();
  await looksRight(host, 'cards');
  const [adasCode, bensCode] = await host.locator('.cards code').allTextContents();
  await home();
  await looksRight(host, 'home');

  // Monday: together. Ada scans her card on her own phone, and Ben types his code on a shared one.
  await button(host, 'Together: Test').click();
  const gameCode = await host.getByLabel('Game code').textContent();
  const [ada, ben] = [await school.device(), await school.device()];
  await ada.goto(`${school.lan}summit/#me=${adasCode.replace(' ', '')}`);
  await ada.getByLabel('remember me').check();
  expect(ada.url()).not.toContain('me=');
  await button(ada, 'Climber 5').click();
  await looksRight(ada, 'desk');
  await ada.getByRole('button', { name: /^Test/ }).click();
  await ben.goto(`${school.lan}summit/#${gameCode}`);
  await ben.getByLabel('Your own code').fill(bensCode.toLowerCase());
  await ben.keyboard.press('Enter');
  await button(ben, 'Join').click();
  await expect(host.getByRole('list', { name: 'Climbers' }).getByRole('listitem')).toHaveCount(2);
  await button(host, 'Start').click();

  await answer(ada, () => 0);
  await expect(host.getByText('1 of 2 answered')).toBeVisible();
  await looksRight(host, 'voting');
  await looksRight(ada, 'voted');
  await answer(ben, () => 1);
  await button(host, 'Show the votes').click();
  await expect(host.locator('.poll li', { hasText: 'Sydney' }).locator('output')).toHaveText('1');
  await expect(host.locator('.poll .right')).toHaveCount(0);
  await button(host, 'Vote again').click();
  await Promise.all([answer(ada, () => 0), answer(ben, () => 0)]);
  await button(host, 'Show the votes').click();
  await button(host, 'Show the answer').click();
  await expect(host.getByText('2 of 2 right')).toBeVisible();
  await expect(ben.getByText('Right!')).toBeAttached();
  await looksRight(host, 'key');
  await looksRight(ben, 'right');
  await button(host, 'Next question').click();
  await Promise.all([answer(ada, () => 0), answer(ben, () => 1)]);
  for (const step of ['Show the votes', 'Show the answer', 'Finish']) await button(host, step).click();
  await expect(ben.getByRole('complementary')).toContainText(/Sydney.*Canberra.*Danube.*Volga/);
  await looksRight(ben, 'review');
  await expect(host.getByRole('region', { name: 'Podium' })).toContainText('Ada');
  await expect(host.getByRole('main')).not.toContainText(/Ben.*2nd/);

  // A race straight after, with nobody joining again, stopped to discuss.
  await button(host, 'Play again').click();
  await button(host, 'Race').click();
  await expect(ben.getByText('You are in!')).toBeVisible();
  await button(host, 'Start').click();
  const missed = await answer(ben, () => 2);
  await answer(ada, () => 0);
  await button(host, 'Stop and discuss').click();
  await expect(host.locator('.poll h2')).toHaveText(QUESTIONS[missed].text);
  await expect(host.locator('.poll')).not.toContainText('Ben');
  await button(host, 'Vote again').click();
  await Promise.all([answer(ada, () => 0), answer(ben, () => 0)]);
  for (const step of ['Show the votes', 'Show the answer', 'Back to the race'])
    await button(host, step).click();
  await expect(host.getByText('the storm has cleared')).toBeVisible();
  await button(host, 'End game').click();
  await host.getByRole('dialog').getByRole('button', { name: /^End/ }).click();
  await expect(button(host, 'Play again')).toBeVisible();
  expect(await ben.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Ben|summit\.(seat|pupil)/);

  // Homework, on two devices, with a crash between them.
  await home();
  await button(host, 'Homework: Test').click();
  await expect(host.getByText('cannot reach this server from home')).toBeVisible();
  await looksRight(host, 'set-homework');
  await host.getByLabel('Due').fill('2020-01-01T08:00');
  await button(host, 'Set homework').click();
  await expect(host.getByRole('alert')).toContainText('passed');
  await host
    .getByLabel('Due')
    .fill(`${new Date(Date.now() + 5 * 86_400_000).toISOString().slice(0, 10)}T12:00`);
  await button(host, 'Set homework').click();
  await expect(host.getByText('Not begun')).toBeVisible();
  await button(ada, 'Join another game').click();
  await ada.getByRole('button', { name: /^Test.*Homework, due .* at 12:00/ }).click();
  await expect(ada.getByText('2 to get right')).toBeVisible();
  await expect(ada.getByRole('timer')).toBeHidden();
  await looksRight(ada, 'homework');
  await button(ada, 'Text and sound').click();
  await ada.getByLabel('Larger text').check();
  await ada.getByLabel('Light background').check();
  await looksRight(ada, 'supports');
  await button(ada, 'Done').click();
  await looksRight(ada, 'light');
  await answer(ada, () => 0);
  await ada.close();
  school.server = await school.server.crashAndRestart();
  const laptop = await school.device();
  await laptop.goto(`${school.lan}summit/`);
  await laptop.getByLabel('Game code').fill(adasCode);
  await laptop.keyboard.press('Enter');
  await laptop.getByRole('button', { name: /^Test/ }).click();
  await goOn(laptop);
  // The mountain may ask one more, for its compass.
  const [done, asked] = [laptop.getByText('Homework done!'), laptop.locator('.question h2')];
  do {
    await answer(laptop, () => 0);
    await goOn(laptop);
    await expect(done.or(asked)).toBeVisible();
  } while (!(await done.isVisible()));
  await expect(host.getByText('7B Homework')).toBeVisible();
  // The report keeps up by itself.
  await expect(host.locator('.homework .totals > div')).toHaveText([
    /^Done1Ada/,
    /^Begun0/,
    /^Not begun2Ben.*Cleo/,
  ]);
  await looksRight(host, 'homework-report');
  await host.emulateMedia({ media: 'print' });
  await expect(
    host.locator('.homework').locator('form:visible, [role=alert]:visible, .host-fault:visible'),
  ).toHaveCount(0);
  await host.emulateMedia({ media: null });

  // Friday: the marks, and what to teach again.
  const { id } = (await asHost(school.server.url, 'games')).find(({ pace }) => pace === 'together');
  await host.goto(`${school.lan}summit/host/#/report/${id}`);
  await expect(host.getByRole('row', { name: /capital of Australia/ }).first()).toContainText('1× Sydney');
  await expect(host.locator('.grid tbody tr')).toHaveText(['Ada Okafor✓✓', 'Ben <b>Li</b>○✗']);
  await looksRight(host, 'report');
  const [download] = await Promise.all([
    host.waitForEvent('download'),
    host.getByRole('link', { name: 'Gradebook CSV' }).click(),
  ]);
  expect(scoresIn(readFileSync(await download.path(), 'utf8'))).toEqual([
    'Ada Okafor,007,100,2,2',
    'Ben <b>Li</b>,012,0,0,2',
    'Cleo Diaz,013,,,',
  ]);
  await button(host, 'Make a set of what was missed').click();
  await host.getByRole('link', { name: 'Go to the sets' }).click();
  await host.getByRole('link', { name: 'Worksheet: Again: Test' }).click();
  await expect(host.locator('.worksheet li')).toHaveCount(2);
  await looksRight(host, 'worksheet');
  const canberra = await host.locator('.choices p', { hasText: 'Canberra' }).textContent();
  await button(host, 'Show the key').click();
  await expect(host.locator('.worksheet')).toContainText(canberra);
  await home();
  await host.getByRole('link', { name: /^7B/ }).click();
  await expect(host.locator('.marks tbody tr')).toHaveText([
    ADAS_MARKS,
    /0120%–0% 0 of 1.*0% 0 of 2$/,
    /013––––$/,
  ]);
  await looksRight(host, 'class');
  await button(host, 'Ben <b>Li</b>').click();
  await looksRight(host, 'pupil');
  await button(host, 'Erase this pupil').click();
  await button(host, 'Erase for good').click();
  await expect(host.locator('.marks tbody tr')).toHaveText([ADAS_MARKS, /013––––$/]);
});

test('with no phones, the teacher enters what each team says', async ({ school }) => {
  await newSet(school.server.url, [
    QUESTIONS[0],
    {
      kind: 'ordering',
      text: 'Smallest first',
      options: ['ant', 'cat', 'cow'],
      correct: ['ant', 'cat', 'cow'],
    },
  ]);
  const host = await hostPage(school);
  await button(host, 'Together: Test').click();
  await expect(button(host, 'Start')).toBeVisible();
  await looksRight(host, 'together-lobby');
  await button(host, '2 teams with no phones').click();
  await button(host, 'Start').click();
  const letterOf = (text) => host.locator('.poll li', { hasText: text }).locator('b').textContent();
  const teams = host.locator('.team-answers fieldset');
  for (const [team, text] of [
    [0, 'Perth'],
    [0, 'Canberra'],
    [1, 'Sydney'],
  ])
    await button(teams.nth(team), await letterOf(text)).click();
  await expect(host.getByText('2 of 2 answered')).toBeVisible();
  await looksRight(host, 'teams');
  for (const step of ['Show the votes', 'Show the answer']) await button(host, step).click();
  await expect(host.getByText('1 of 2 right')).toBeVisible();
  await button(host, 'Next question').click();
  await teams
    .nth(1)
    .getByRole('textbox')
    .fill((await Promise.all(['ant', 'cat', 'cow'].map(letterOf))).join(' '));
  await teams
    .nth(0)
    .getByRole('textbox')
    .fill((await Promise.all(['ant', 'cow', 'cat'].map(letterOf))).join(' '));
  await button(host, 'Show the votes').click();
  await expect(host.locator('.poll li')).toHaveText([/^1\. ant2$/, /^2\. \w+1$/, /^3\. \w+1$/]);
  await button(host, 'Show the answer').click();
  await expect(host.getByText('1 of 2 right')).toBeVisible();
  await looksRight(host, 'ordering');
});

test('a colleague comes by a link, sees only what is offered, and is shut out with it', async ({
  school,
}) => {
  await newSet(school.server.url, QUESTIONS);
  const host = await hostPage(school);
  await button(host, 'Invite a colleague').click();
  await host.getByLabel('Their name').fill('Mr Roy');
  await button(host, 'Make their link').click();
  const guest = await school.device({ viewport: BOARDS[1] });
  await guest.goto(await host.getByLabel('Send this to').inputValue());
  await looksRight(host, 'colleagues');
  await expect(guest.getByRole('heading', { name: 'Maths drills' })).toBeVisible();
  await expect(button(guest, 'Play Test')).toBeHidden();
  await expect(guest.getByRole('region', { name: 'Colleagues' })).toBeHidden();
  await button(host, 'Close').click();
  await button(host, 'Offer to colleagues: Test').click();
  await expect(button(host, 'Stop offering: Test')).toBeVisible();
  await guest.reload();
  await expect(button(guest, 'Play Test')).toBeVisible();
  await button(host, 'Colleagues and their links').click();
  await button(host, 'Withdraw the link of Mr Roy').click();
  await expect(host.getByText('Link withdrawn')).toBeVisible();
  await guest.reload();
  await expect(guest.getByRole('alert')).toContainText('withdrawn');
});
