import { beforeEach, expect, test } from 'vitest';
import { scratchFolder } from '../support/command.js';
import { serveLibrary } from '../support/library.js';
import { MANY, PNG } from '../support/quiz-files.js';

const QUESTION = { kind: 'choice', text: 'Up?', options: ['North', 'South'], correct: ['North'] };
const setWith = (change, revision) => ({ title: 'Hills', questions: [{ ...QUESTION, ...change }], revision });

let call;
let request;
beforeEach(async () => {
  const served = await serveLibrary(scratchFolder());
  ({ call, request } = served);
  return served.stop;
});

test('lists a new set before the starters, which cannot be deleted', async () => {
  const { set, findings } = await call('POST', 'sets/import?name=Year_7.xlsx', MANY.xlsx(2));
  expect([set, findings]).toMatchObject([{ title: 'Year 7', count: 2 }, { format: 'kahoot' }]);
  expect((await call('DELETE', 'sets/starter-maths')).refusal).toMatch(/starter set cannot/);
  expect(await call('GET', 'sets')).toMatchObject([set, ...Array(3).fill({ isStarter: true, count: 25 })]);
});

test('says why a file made no set, and asks for a separator', async () => {
  expect(await call('POST', 'sets/import?name=a.csv', '')).toEqual({ refusal: 'a.csv is empty.' });
  expect((await call('POST', 'sets/import', 'Question,A,B,Answer\nUp?,x,y,F')).refusal).toMatch(
    /row 2: the key "F"/,
  );
  expect((await call('POST', 'sets/import', 'a##b\nc##d')).separatorGuess).toBe('##');
  expect(await call('GET', 'sets')).toHaveLength(3);
  expect((await call('POST', 'sets/import?separator=%23%23', 'a##b\nc##d')).set.count).toBe(2);
});

test('refuses a bad question, and a save over newer work', async () => {
  const { id } = await call('POST', 'sets', setWith());
  expect((await call('PUT', `sets/${id}`, setWith({ correct: ['West'] }, 1))).refusal).toMatch(
    /^Question 1 .*"West"/,
  );
  await call('PUT', `sets/${id}`, setWith({ text: 'First tab' }, 1));
  expect((await call('PUT', `sets/${id}`, setWith({ text: 'Second tab' }, 1))).refusal).toMatch(
    /another window/,
  );
  expect(await call('GET', `sets/${id}`)).toEqual(setWith({ text: 'First tab' }, 2));
});

test('takes only small pictures, by their content', async () => {
  expect((await call('POST', 'pictures', '<svg/>')).refusal).toMatch(/not a PNG, JPEG, GIF or WebP/);
  expect((await call('POST', 'pictures', Buffer.concat([PNG], 1_000_001))).refusal).toMatch(
    /larger than 1 MB/,
  );
});

test('a picture goes with its set, and copies keep their own', async () => {
  const { id: picture } = await call('POST', 'pictures', PNG);
  const { id } = await call('POST', 'sets', setWith({ picture }));
  const exported = await (await request(`sets/${id}/export.json`)).text();
  const copies = [
    (await call('POST', 'sets/import', exported)).set,
    await call('POST', 'sets', setWith({ picture })),
  ];
  await call('DELETE', `sets/${id}`);
  for (const path of [`sets/${id}`, `pictures/${picture}`]) expect((await request(path)).status).toBe(404);
  for (const copy of copies) {
    const served = await request(`pictures/${(await call('GET', `sets/${copy.id}`)).questions[0].picture}`);
    expect([served.headers.get('Content-Type'), Buffer.from(await served.arrayBuffer())]).toEqual([
      'image/png',
      PNG,
    ]);
  }
});

test('keeps no set whose export could not be read back', async () => {
  const questions = [];
  while (questions.length < 8)
    questions.push({
      ...QUESTION,
      picture: (await call('POST', 'pictures', Buffer.concat([PNG], 1_000_000))).id,
    });
  expect((await call('POST', 'sets', { title: 'Heavy', questions })).refusal).toMatch(
    /larger than the 10 MB/,
  );
});
