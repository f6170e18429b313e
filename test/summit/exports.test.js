// What other systems export: Moodle's GIFT and XML, QTI, and Anki.
import { describe, expect, test } from 'vitest';
import { formOf, questionOf } from '../../src/classroom/web/library/form.ts';
import { readQuiz } from '../../src/questions/import/read.ts';
import { isRight } from '../../src/questions/marking.ts';
import {
  moodleAnswer,
  moodleQuestion,
  PNG,
  qti1Choice,
  qti1Item,
  qti1List,
  qti1Rule,
  qti1Text,
  qti2Choice,
  qti2Item,
  qti2List,
  zip,
} from '../support/quiz-files.js';
import { formatSetFile } from '../support/set-files.js';

const read = (content) => readQuiz({ name: 'quiz', bytes: Buffer.from(content) });
const first = async (content) => (await read(content)).questions[0];
const accepted = (question, tries) => tries.filter((typed) => isRight(question, [typed]));

describe('GIFT', () => {
  test.each([
    ['Half of one? {#.5}', { kind: 'number', correct: ['0.5'] }],
    ['Near nine? {#9:1 # Close enough}', { correct: ['9'], tolerance: 1 }],
    ['Tin is a {~gas ~=metal ~salt}.', { options: ['gas', 'metal', 'salt'], correct: ['metal'] }],
    ['Rusting? {=Fe + O2 -> rust ~rust -> Fe}', { kind: 'choice', correct: ['Fe + O2 -> rust'] }],
    [
      '[html]Double 2<sup>n+1</sup>? {=2<sup>n+2</sup> ~4<sup>Q</sup>}',
      { text: 'Double 2ⁿ⁺¹?', options: ['2ⁿ⁺²', '$4^{Q}$'] },
    ],
    ['Write it. {=a<b and b>c}', { kind: 'typed', correct: ['a<b and b>c'] }],
  ])('%s', async (source, question) => expect(await first(source)).toMatchObject(question));

  test("neither of a true-or-false question's remarks is the explanation", async () => {
    expect(await first('Ice floats. {T#Think again.#Well done.}')).not.toHaveProperty('explanation');
  });

  test.each([
    ['How do plants feed? {=photo*}', ['Photosynthesis', 'photo'], ['a photo', 'phot']],
    ['Spell it. {=a*b*ba}', ['abba', 'a b c ba'], ['aba', 'abbac']],
    [String.raw`Multiply. {=2\*3 =six*}`, ['2*3', 'sixes'], ['213']],
    ['About ten, or twenty? {#=10:2 =20:0}', ['8', '12', '20'], ['13', '21']],
  ])('%s is marked as in Moodle, also once edited and exported', async (source, right, wrong) => {
    const question = await first(source);
    expect(accepted(question, [...right, ...wrong])).toEqual(right);
    expect(questionOf(formOf(question))).toEqual(question);
    expect(await first(formatSetFile({ title: 'T', questions: [question] }, new Map()))).toEqual(question);
  });

  test('a star in any other typed answer is only a star', () => {
    expect(accepted({ kind: 'typed', options: [], correct: ['2*3'] }, ['2*3', '213'])).toEqual(['2*3']);
  });
});

test('Moodle XML', async () => {
  const pair = (left, right) =>
    `<subquestion><text>${left}</text><answer><text>${right}</text></answer></subquestion>`;
  const reading = await read(
    `<?xml version="1.0"?><quiz><question type="category"/>${[
      moodleQuestion(
        'multichoice',
        '<p>Is H<sub>2</sub>O&nbsp;\\(x^2\\)?</p><img src="@@PLUGINFILE@@/a%20b.png"><script>x()</script>',
        `${moodleAnswer(0, 'Oil')}${moodleAnswer(100, 'Water')}<generalfeedback><text>It is wet.</text></generalfeedback>`,
        `<file name="a b.png">${PNG.toString('base64')}</file>`,
      ),
      moodleQuestion(
        'multichoice',
        'Even?',
        `<single>false</single>${moodleAnswer(50, 2)}${moodleAnswer(-100, 3)}${moodleAnswer(50, 4)}`,
      ),
      moodleQuestion('truefalse', 'Ice sinks.', moodleAnswer(0, 'true') + moodleAnswer(100, 'false')),
      moodleQuestion('numerical', 'Pi?', moodleAnswer(100, 3.14, '<tolerance>0.01</tolerance>')),
      moodleQuestion('matching', 'Pair.', pair('cow', 'calf') + pair('hen', 'chick') + pair('', 'foal')),
      moodleQuestion('cloze', 'Snow is {1:SHORTANSWER:=white}.', ''),
      moodleQuestion('essay', 'Discuss.', ''),
    ].join('')}</quiz>`,
  );
  expect(reading.questions).toMatchObject([
    { text: 'Is H₂O $x^2$?', correct: ['Water'], explanation: 'It is wet.' },
    { kind: 'multiple', correct: ['2', '4'] },
    { kind: 'trueFalse', correct: ['False'] },
    { kind: 'number', correct: ['3.14'], tolerance: 0.01 },
    { prompts: ['cow', 'hen'], options: ['calf', 'chick', 'foal'], correct: ['calf', 'chick'] },
    { kind: 'typed', text: 'Snow is _____.', correct: ['white'] },
  ]);
  expect(reading.pictures.get(reading.questions[0].picture)).toEqual(PNG);
  expect(reading.skipped).toEqual([{ row: 7, reason: expect.stringContaining('essay') }]);
});

test('a zip of QTI 1.2', async () => {
  const items = [
    qti1Choice('a', 'Whose print?<img src="$IMS-CC-FILEBASE$/media/paw.png">', ['Fox', 'Hen']),
    qti1Item(
      'b',
      `${qti1Text('Pi?')}<response_str ident="r"><render_fib fibtype="Decimal"/></response_str>`,
      qti1Rule('<vargte>3.1</vargte><varlte>3.2</varlte>'),
    ),
    qti1Item(
      'c',
      qti1Text('Pair.') +
        ['cow', 'hen'].map((name) => qti1List(name, ['chick', 'calf'], qti1Text(name))).join(''),
      qti1Rule('<varequal respident="cow">o1</varequal>') +
        qti1Rule('<varequal respident="hen">o0</varequal>'),
    ),
  ];
  const xml = `<questestinterop><assessment title="Farm">${items.join('')}</assessment></questestinterop>`;
  expect(await read(zip({ 'g1/g1.xml': xml, 'web_resources/media/paw.png': PNG }))).toMatchObject({
    format: 'qti',
    title: 'Farm',
    warnings: [],
    questions: [
      { text: 'Whose print?', correct: ['Fox'], picture: expect.any(String) },
      { kind: 'number', correct: ['3.15'], tolerance: 0.05 },
      { text: 'Pair.', prompts: ['cow', 'hen'], correct: ['calf', 'chick'] },
    ],
  });
});

test("a zip of QTI 2.1, in its manifest's order", async () => {
  const { questions } = await read(
    zip({
      'a.xml': qti2Item('ordered', ['o1', 'o0'], qti2List('order', 'Smallest first.', ['Ox', 'Ant'])),
      'b.xml': qti2Choice('<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math> is?', ['Half', 'All']),
      'imsmanifest.xml': '<manifest><file href="b.xml"/><file href="a.xml"/></manifest>',
    }),
  );
  expect(questions).toMatchObject([
    { text: '$\\frac{1}{2}$ is?', correct: ['Half'] },
    { kind: 'ordering', correct: ['Ant', 'Ox'] },
  ]);
});

test("Anki's # lines say how to read its notes", async () => {
  const { questions } = await read(
    '#separator:semicolon\n#html:true\n#deck column:1\n#tags column:4\nFrench;<b>owl</b>;"le&nbsp;hibou";birds\nFrench;hen;<div>la poule</div>;\nFrench;{{c1::Paris}} is big.;;\n',
  );
  expect(questions).toMatchObject([
    { text: 'owl', correct: ['le hibou'] },
    { text: 'hen', correct: ['la poule'] },
    { kind: 'typed', text: '_____ is big.', correct: ['Paris'] },
  ]);
});

test('cards lose their HTML without # lines too', async () => {
  expect(await first('owl\t<i>hibou</i>&nbsp;<br>\nhen\tpoule\n')).toMatchObject({
    options: ['hibou', 'poule'],
  });
});

test.each([
  [/defines entities.*export it again/, '<!DOCTYPE quiz [<!ENTITY a "b">]><quiz>&a;</quiz>'],
  [/nested more than 100 deep, so/, `<quiz>${'<a>'.repeat(100_000)}`],
  [/Anki package, so export/, zip({ 'collection.anki2': 'x' })],
])('a refusal says %s', (cause, content) => expect(read(content)).rejects.toThrow(cause));
