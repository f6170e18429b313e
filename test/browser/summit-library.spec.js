import { readFileSync } from 'node:fs';
import { drop } from '../support/browser-files.js';
import { expect, expectAccessible, test } from '../support/browser-test.js';
import { expectFits, LONG_NAME } from '../support/fit.js';
import { MANY, PNG } from '../support/quiz-files.js';

test('a teacher drops a file, edits the set, exports it and deletes it', async ({ page, server }) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const field = (name) => page.getByRole('textbox', { name, exact: true });
  await expect.poll(() => server.output.stdout).toContain('#key=');
  await page.goto(/http\S+#key=\S+/.exec(server.output.stdout)[0]);
  await expect(button('Play Maths warm-up')).toBeVisible();

  await drop(page, 'Words.txt', 'un==one\n<b>deux</b>==two\ntrois==three\nquatre==four\ncinq==five\nsix');
  await expect(field('Separator')).toHaveValue('==');
  await button('Read as cards').click();
  await expect(page.getByText('5 questions from Quizlet cards')).toBeVisible();
  await expect(page.getByText(/^Row 6: it does not hold both/)).toBeVisible();
  await button('Save').click();

  await button('Edit: Words').click();
  await expect(page.getByRole('button', { name: '<b>deux</b>' })).toBeVisible();
  await button('Add a question').click();
  await field('Question').fill('What is $\\frac{1}{2}$ of $5?');
  await expect(page.getByLabel('Preview').locator('math mfrac')).toBeVisible();
  await page.getByRole('radio', { name: 'Number' }).check();
  await button('Save').click();
  await expect(page.getByRole('alert')).toHaveText('Question 6 is unfinished: it has no right answer.');
  await field('Answer 1').fill('2,5');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'dot.png', mimeType: 'image/png', buffer: PNG });
  await expect(page.getByAltText('Shown with the question')).toHaveJSProperty('naturalWidth', 1);
  await expectAccessible(page);
  await expect(button('Move down')).toBeDisabled();
  for (const move of ['Move up', 'Move up', 'Move down']) await button(move).click();
  await button('Close').click();
  await button('Cancel').click();
  await button('Save').click();

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Export: Words' }).click(),
  ]);
  const { questions, pictures } = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(questions[4]).toMatchObject({ kind: 'number', correct: ['2.5'] });
  expect(pictures[questions[4].picture]).toBe(PNG.toString('base64'));

  await button('Delete: Words').click();
  await button('Delete for good').click();
  await expect(button('Play Words')).toHaveCount(0);
});

test('a teacher pastes cells, settles what is in doubt in the preview, and plays', async ({
  page,
  server,
}) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const rightAnswers = page.locator('.found [aria-pressed=true]');
  await expect.poll(() => server.output.stdout).toContain('#key=');
  await page.goto(/http\S+#key=\S+/.exec(server.output.stdout)[0]);
  await expect(button('Play Maths warm-up')).toBeVisible();
  await expectFits(page, 'way-in');

  await drop(page, 'Test.pdf', '%PDF-1.7');
  await expect(page.getByText(/^Test.pdf is a PDF/)).toBeVisible();
  await drop(page, 'Heat.csv', [
    ...Buffer.from('Question,A,B,Key\nWater boils at?,100 °C,0 °C,A\n', 'latin1'),
  ]);
  await expect(page.getByText(/^Heat.csv is not UTF-8/)).toBeVisible();
  await expectFits(page, 'preview-encoding');
  await page.getByLabel('Encoding').selectOption('windows-1252');
  await expect(rightAnswers).toHaveText(['100 °C']);
  await drop(page, 'Many.csv', MANY.csv(5000));
  await expect(page.getByText('5,000 questions from a Kahoot sheet')).toBeVisible({ timeout: 20_000 });
  await expect(rightAnswers).toHaveCount(30);
  await button('Cancel').click();
  await expect(page.getByRole('button', { name: /^Delete: (Heat|Many)/ })).toHaveCount(0);

  const cells = [
    ['Frage', 'A', 'B', 'C', 'Lösung', 'Notiz'],
    ['What is $\\frac{1}{2}$ of 8?', 'four', 'two', 'six', 1, 'Halve it'],
    ['Which is a bird?', 'Cod', 'Wren', LONG_NAME.repeat(3), 2, ''],
    ['Which is <i>wet?', 'Sand', 'Rain', 'Ash', '', ''],
    ['', 'x', 'y', 'z', 1, ''],
    ['What is frozen water?', '', '', '', '', ''],
  ];
  await page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    cells.map((row) => row.join('\t')).join('\n'),
  );
  await expect(rightAnswers).toHaveText(['four', 'Wren']);
  await expect(page.getByText('Row 5: the question has no text.')).toBeVisible();
  await expect(page.getByText('2 questions need a right answer')).toBeVisible();
  await expectAccessible(page);
  await expectFits(page, 'preview');

  await button('Rain').click();
  await page.getByRole('radio', { name: '0 is the first option' }).check();
  await expect(rightAnswers).toHaveText(['two', LONG_NAME.repeat(3), 'Rain']);
  await page.getByRole('radio', { name: '1 is the first option' }).check();
  await page.getByLabel('Column F').selectOption('Explanation');
  await expect(page.locator('.found').getByText('Halve it')).toBeVisible();
  await page.getByLabel('Type the right answer').fill('ice');
  await page.getByLabel('Title').fill('Mixed bag');
  await expectFits(page, 'preview-settled');

  const stored = page.waitForRequest(/sets\/import/);
  await button('Play').click();
  const { questions } = JSON.parse((await stored).postData());
  expect(questions.map(({ correct }) => correct)).toEqual([['four'], ['Wren'], ['Rain'], ['ice']]);
  await expect(page.getByRole('button', { name: /^Start/ })).toBeVisible();
});

test('a pasted text that was changed is read again before it can be saved', async ({ page, server }) => {
  const button = (name) => page.getByRole('button', { name, exact: true }).first();
  const withKey = (key) => `Which is a bird?\nA. Cod\nB. Wren\nANSWER: ${key}`;
  await expect.poll(() => server.output.stdout).toContain('#key=');
  await page.goto(/http\S+#key=\S+/.exec(server.output.stdout)[0]);
  await page.locator('textarea').fill(withKey('A'));
  await button('Preview').press('Enter');
  await page.getByText('Change the text').press('Enter');
  await page.locator('textarea').fill(withKey('B'));
  await expect(button('Save')).toBeDisabled();
  await button('Read again').press('Enter');
  await expect(page.locator('.found [aria-pressed=true]')).toHaveText(['Wren']);
  await expect(button('Save')).toBeEnabled();
});
