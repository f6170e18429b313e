// Each limit of question files, at it and far past it.
import { expect, onTestFinished, test, vi } from 'vitest';
import { splitFormulas } from '../../src/questions/formulas.ts';
import { readQuiz } from '../../src/questions/import/read.ts';
import { fixture } from '../fuzz/samples.js';
import { MANY, PNG, xlsx } from '../support/quiz-files.js';

const read = (content) => readQuiz({ name: 'quiz', bytes: Buffer.from(content) });

const ROWS = [
  ['Question', 'Answer'],
  ['Up?', 'North'],
];

test.each(Object.keys(MANY))('a file in %s may have 5,000 questions', async (format) => {
  expect((await read(MANY[format](5000))).questions).toHaveLength(5000);
  await expect(read(MANY[format](10_000))).rejects.toThrow('more than the 5,000 questions');
});

const withCellAt = (column, row) =>
  xlsx([ROWS], {
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${[
      [1, ['A', 'Question'], ['B', 'Answer']],
      [row, ['A', 'Up?'], ['B', 'North'], [column, 'stray']],
    ]
      .map(([number, ...cells]) => {
        const xml = cells.map(([at, text]) => `<c r="${at}${number}" t="str"><v>${text}</v></c>`);
        return `<row r="${number}">${xml.join('')}</row>`;
      })
      .join('')}</sheetData></worksheet>`,
  });

test.each([
  ['CSV', (rows) => `Question,Answer\n${',\n'.repeat(rows - 2)}Up?,North\n`],
  ['cards with a stray quote', (rows) => `${'\n'.repeat(rows - 1)}"Up\tNorth\n`],
  ['a workbook', (rows) => withCellAt('C', rows)],
])('a sheet in %s may have 100,000 rows', async (_, sheetOf) => {
  expect((await read(sheetOf(100_000))).questions).toHaveLength(1);
  await expect(read(sheetOf(1_000_000))).rejects.toThrow('more than the 100,000 rows');
});

const HEADER = 'Question,A,B,Answer\n';
const ROW = 'Up?,North,South,A\n';

test.each([
  ['blank rows in a sheet', (gap) => HEADER + ROW + gap + ROW, '\n'],
  ['ragged rows in a sheet', (gap) => HEADER + ROW + gap + ROW, ',,,,,,\n'],
  ['rows of empty quotes in a sheet', (gap) => HEADER + ROW + gap + ROW, '"",""\n'],
  ['blank rows above a header', (gap) => gap + HEADER + ROW + ROW, ',,,\n'],
  ['blank lines between cards', (gap) => `up,north\n${gap}down,south\n`, '\n'],
  ['blank lines above cards', (gap) => `${gap}up\tnorth\ndown\tsouth\n`, '\n'],
])('60,000 %s lose no question and no row number, and cost no Error each', async (_, fileWith, blank) => {
  const traces = vi.spyOn(Error, 'captureStackTrace');
  onTestFinished(() => traces.mockRestore());
  const file = `${fileWith(blank.repeat(60_000))}Lost\n`;
  const { questions, skipped } = await read(file);
  expect(traces.mock.calls.length).toBeLessThan(10);
  expect(questions).toHaveLength(2);
  expect(skipped).toMatchObject([{ row: file.split('\n').length - 1 }]);
});

test("a workbook's sheet may span 10 million cells", async () => {
  expect((await read(withCellAt('ALL', 10_000))).questions).toHaveLength(1);
  await expect(read(withCellAt('XFD', 100_000))).rejects.toThrow('more than 10,000,000 cells by row 100,000');
  await expect(read(withCellAt('C', 2 ** 31))).rejects.toThrow('damaged');
});

test('a workbook may unpack to 100 MB', async () => {
  /** Its directory says that its last part is stored, and of that size. */
  function unpackingTo(bytes) {
    const workbook = xlsx([ROWS], { 'xl/media/image1.bmp': 'x' });
    const entry = workbook.lastIndexOf('PK\x01\x02');
    workbook.writeUInt16LE(0, entry + 10);
    workbook.writeUInt32LE(bytes, entry + 24);
    return workbook;
  }
  expect((await read(unpackingTo(99_990_000))).questions).toHaveLength(1);
  await expect(read(unpackingTo(4e9))).rejects.toThrow('more than the 100 MB');
});

const letters = (count) => 'x'.repeat(count);
const numerals = (count) => Array.from({ length: count }, (_, index) => String(index));

const setOf = (fields, pictures) =>
  JSON.stringify({
    ...fixture('quiz'),
    questions: [{ kind: 'choice', text: 'Up?', options: ['0', '1'], correct: ['0'], ...fields }],
    pictures,
  });

test.each([
  ['the question is longer than 2,000', 2000, (count) => ({ text: letters(count) })],
  ['the explanation is longer than 2,000', 2000, (count) => ({ explanation: letters(count) })],
  ['an answer is longer than 500', 500, (count) => ({ options: ['0', letters(count)] })],
  ['an answer is longer than 200', 200, (count) => ({ kind: 'typed', correct: [letters(count)] })],
  ['more than 10 answers', 10, (count) => ({ options: numerals(count) })],
  ['more than 10 answers', 10, (count) => ({ kind: 'typed', correct: numerals(count) })],
  ['from 5 to 900', 900, (seconds) => ({ seconds })],
])('a question is skipped only when: %s', async (reason, most, fields) => {
  expect((await read(setOf(fields(most)))).questions).toHaveLength(1);
  for (const count of [most + 1, 10 * most])
    expect((await read(setOf(fields(count)))).skipped).toEqual([
      { row: 1, reason: expect.stringContaining(reason) },
    ]);
});

test('a time limit may be as short as 5 seconds', async () => {
  expect((await read(setOf({ seconds: 5 }))).questions).toHaveLength(1);
  expect((await read(setOf({ seconds: 4 }))).skipped[0].reason).toContain('from 5 to 900');
});

test('a picture in a file may have 1 MB', async () => {
  const withPicture = (bytes) =>
    read(setOf({ picture: 'a' }, { a: Buffer.concat([PNG], bytes).toString('base64') }));
  expect(await withPicture(1e6)).toMatchObject({ questions: [{ picture: 'a' }], warnings: [] });
  expect((await withPicture(7e6)).warnings).toEqual([expect.stringContaining('larger than 1 MB')]);
});

test.each(['$', '$$'])(
  'a formula between %s may have 400 characters, and a longer one stays text',
  (sign) => {
    const formulasOf = (count) => splitFormulas(sign + letters(count) + sign).flatMap(({ tex }) => tex ?? []);
    expect(formulasOf(400)).toEqual([letters(400)]);
    expect(formulasOf(1990)).toEqual([]);
  },
);
