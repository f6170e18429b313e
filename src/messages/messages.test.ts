import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import compile from 'icu-minify/compile';
import { expect, test } from 'vitest';
import { faultsIn } from '../../scripts/catalogue.js';
import * as say from './compiled/codes/question.ts';
import { expectCodes, listText, numberText, text, worded } from './format.ts';

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true }).filter((path) => ending.test(path));

test('plurals and numbers are worded in full', () => {
  expect(say.tooManyAnswers({ most: 1 }).text).toBe('it has more than 1 answer');
  expect(say.tooManyAnswers({ most: 2000 })).toEqual({
    code: 'question.tooManyAnswers',
    values: { most: 2000 },
    text: 'it has more than 2,000 answers',
  });
  expect(listText(['Ada', 'Bo', 'Cy'])).toBe('Ada, Bo and Cy');
});

test("outside a page, numbers and lists are as Intl's", () => {
  const [numbers, lists] = [new Intl.NumberFormat('en-GB'), new Intl.ListFormat('en-GB')];
  const number = fc.oneof(fc.maxSafeInteger(), fc.integer({ min: -2000, max: 2000 }), fc.float({ min: 1 }));
  fc.assert(fc.property(number, (value) => numberText(value) === numbers.format(value)));
  fc.assert(fc.property(fc.array(fc.lorem()), (items) => listText(items) === lists.format(items)));
});

test('a received message is worded by its code, or else by the sentence that came with it', () => {
  const received = { code: 'question.tooManyAnswers', values: { most: 3 }, text: 'As sent.' };
  expect(worded(received)).toBe('As sent.');
  expectCodes(say.TABLE);
  expect(worded(received)).toBe('it has more than 3 answers');
  expect(worded({ ...received, values: {} })).toBe('As sent.');
  expect(worded({ ...received, code: 'constructor' })).toBe('As sent.');
});

// A style that is not defined throws here, but in a page it is passed over in silence.
test('every style that a message names is defined', () => {
  const sources = filesIn('src/messages', /\.json$/).map((path) =>
    readFileSync(join('src/messages', path), 'utf8'),
  );
  const styles = new Set(sources.join().match(/(?<=\{\w+, )(date|time|number)(, \w+)?(?=\})/g));
  expect(styles).toContain('time, short');
  for (const style of styles) {
    const value = style.startsWith('number') ? 0.5 : new Date(0);
    expect(text(compile(`{value, ${style}}`), { value })).toMatch(/\d/);
  }
});

test('every message is used', () => {
  const sources = filesIn('src', /(?<!\.test)\.tsx?$/)
    .filter((path) => !path.startsWith(join('messages', 'compiled')))
    .map((path) => readFileSync(join('src', path), 'utf8'));
  const loader = readFileSync('src/apps/web/start.js', 'utf8');
  const unused = filesIn('src/messages/en', /\.json$/).flatMap((path) => {
    const module = `compiled/${path.replaceAll('\\', '/').replace(/json$/, 'ts')}`;
    const readers = [
      ...sources.filter((text) => text.includes(module)),
      path === 'language.json' ? loader : '',
    ];
    const words = new Set(readers.join().match(/\w+/g));
    const names = Object.keys(JSON.parse(readFileSync(join('src/messages/en', path), 'utf8')));
    return names.filter((name) => !words.has(name)).map((name) => `${path}: ${name}`);
  });
  expect(unused).toEqual([]);
});

test('a translation is refused for a missing message, a broken placeholder or a missing plural', () => {
  const english = new Map([['a', '{count, plural, one {# tile} other {# tiles}} for {name}']]);
  const faultOf = (text) => faultsIn('ar', new Map(text ? [['a', text]] : []), english).join();
  expect(faultOf()).toMatch(/missing/);
  expect(faultOf('{count, number} {nom}')).toMatch(/must use/);
  expect(faultOf('{count, number} {name')).toMatch(/not ICU/);
  expect(faultOf('{count, plural, one {#} other {#}} {name}')).toMatch(/two, few, many/);
  expect(faultOf('{name}: {count, number}')).toBe('');
});
