import { readFileSync } from 'node:fs';
import { drop } from '../support/browser-files.js';
import { expect, expectAccessible, test } from '../support/browser-test.js';
import { PNG } from '../support/quiz-files.js';

test('a teacher drops a file, edits the set, exports it and deletes it', async ({ page, server }) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const field = (name) => page.getByRole('textbox', { name, exact: true });
  await expect.poll(() => server.output.stdout).toContain('#key=');
  await page.goto(/http\S+#key=\S+/.exec(server.output.stdout)[0]);
  await expect(button('Play Maths warm-up')).toBeVisible();

  await drop(page, 'Words.txt', 'un==one\n<b>deux</b>==two\ntrois==three\nquatre==four\ncinq==five\nsix');
  await expect(field('Separator')).toHaveValue('==');
  await button('Read as cards').click();
  await expect(page.getByText('Read 5 questions from Quizlet cards, and skipped 1 row.')).toBeVisible();
  await expect(page.getByText(/^Skipped row 6/)).toBeVisible();
  await expectAccessible(page);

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
