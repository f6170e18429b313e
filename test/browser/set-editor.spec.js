import { expect, expectAccessible, test } from '../support/browser-test.js';

async function openLibrary(page, server) {
  await expect.poll(() => server.output.stdout).toContain('#key=');
  await page.goto(/http\S+#key=\S+/.exec(server.output.stdout)[0]);
  return {
    button: (name) => page.getByRole('button', { name, exact: true }),
    field: (name) => page.getByRole('textbox', { name, exact: true }),
  };
}

test('a draft with pairs and an order outlives a reload and a refused save', async ({
  page,
  server,
  faults,
}) => {
  const { button, field } = await openLibrary(page, server);
  page.on('dialog', (dialog) => dialog.accept());
  await button('Edit a copy: Maths warm-up').click();
  await field('Title').fill('Arranged');
  await button('Add a question').click();
  await field('Question').fill('Match each animal to its class.');
  await page.getByRole('radio', { name: 'Match pairs' }).check();
  await button('Add a pair').click();
  const pairs = [
    ['Whale', 'Mammal'],
    ['Bat', 'Mammal'],
    ['Frog', 'Amphibian'],
    ['', 'Fish'],
  ];
  for (const [index, [item, match]] of pairs.entries()) {
    await field(`Item ${index + 1}`).fill(item);
    await field(`Match ${index + 1}`).fill(match);
  }
  await expectAccessible(page);
  await button('Add a question').click();
  await page.getByRole('radio', { name: 'Put in order' }).check();
  await field('Question').fill('Smallest first.');
  for (const [index, item] of ['1', '3', '2'].entries()) await field(`Item ${index + 1}`).fill(item);

  await page.reload();
  await button('Move Item 3 up').click();
  const refusal = 'The disk is full.';
  await page.route('**/sets', (route) => route.fulfill({ status: 507, json: { refusal } }), { times: 1 });
  await button('Save').click();
  await expect(page.getByRole('alert')).toHaveText(refusal);
  expect(faults.splice(0)).toEqual([expect.stringContaining('507')]);
  await page.reload();
  await expect(field('Title')).toHaveValue('Arranged');
  await button('Save').click();

  const link = await page.getByRole('link', { name: 'Export: Arranged' }).getAttribute('href');
  const { questions } = await (await page.request.get(link)).json();
  expect(questions.slice(-2)).toMatchObject([
    {
      kind: 'matching',
      prompts: ['Whale', 'Bat', 'Frog'],
      options: ['Mammal', 'Amphibian', 'Fish'],
      correct: ['Mammal', 'Mammal', 'Amphibian'],
    },
    { kind: 'ordering', correct: ['1', '2', '3'] },
  ]);
  await page.reload();
  await button('Edit: Arranged').click();
  await page.getByRole('button', { name: 'Match each animal' }).click();
  await expect(field('Item 2')).toHaveValue('Bat');
  await expect(field('Match 4')).toHaveValue('Fish');
});

test('a teacher with no questions plays a drill, and nothing is added to the library', async ({
  page,
  server,
}) => {
  const { button } = await openLibrary(page, server);
  await page.getByRole('radio', { name: 'Fractions', exact: true }).check();
  await page.getByRole('radio', { name: 'Level 2: Add and subtract' }).check();
  await expect(page.getByLabel('For example').locator('mfrac')).toHaveCount(6);
  await expectAccessible(page);
  await button('Play Fractions, level 2').click();
  await expect(page).toHaveURL(/#.*game/);
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Resume Fractions, level 2' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Fractions, level 2' })).toHaveCount(0);
});
