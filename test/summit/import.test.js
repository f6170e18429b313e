import { describe, expect, test } from 'vitest';
import { readQuiz } from '../../src/questions/import/read.ts';
import { csv, KAHOOT_HEADER, MANY, PNG, xlsx } from '../support/quiz-files.js';

const read = async (content, separator) => ({
  ...(await readQuiz({ name: 'quiz', bytes: Buffer.from(content), separator })),
  details: undefined,
});
const keys = ({ questions }) => questions.map(({ kind, correct }) => `${kind}: ${correct.join(' | ')}`);
const losses = ({ skipped }) => skipped.map(({ row, reason }) => `${row}: ${reason}`);

const KAHOOT = [
  KAHOOT_HEADER,
  [1, 'Which is a bird, not a fish?', 'Cod', 'Wren', 'Eel', '', 20, 2],
  [2, 'Name a café drink', 'Tea', 'Glue', 'Coffee', 'Ink', 30, '1,3'],
  [3, 'What is 2 + 1?', 4, 3, 2, 1, 10, '"2"'],
  [4, '', '', '', '', '', 20, ''],
];
const KAHOOT_KEYS = ['choice: Wren', 'choice: Tea | Coffee', 'choice: 3'];

describe('templates', () => {
  test.each([0, 1, 7])('Kahoot, with %i rows above the header', async (rows) => {
    const reading = await read(xlsx([[...Array(rows).fill(['', 'Questions go below']), ...KAHOOT]]));
    expect(reading).toMatchObject({ format: 'kahoot', skipped: [], warnings: [] });
    expect(keys(reading)).toEqual(KAHOOT_KEYS);
    expect(reading.questions[0]).toEqual({
      kind: 'choice',
      text: 'Which is a bird, not a fish?',
      options: ['Cod', 'Wren', 'Eel'],
      correct: ['Wren'],
      seconds: 20,
    });
  });

  test('Blooket', async () => {
    const header = [
      'Question #',
      'Question Text',
      'Answer 1',
      'Answer 2',
      'Answer 3\n(Optional)',
      'Time Limit\n(sec)',
      'Correct Answer(s)',
      '',
    ];
    const reading = await read(
      csv([
        ['Blooket\nsheet'],
        header,
        [1, 'Snow is cold', 'TRUE', 'FALSE', '', '20.0', '1.0', ''],
        [2, '', ''],
      ]),
    );
    expect(reading).toMatchObject({
      format: 'blooket',
      skipped: [],
      questions: [{ kind: 'trueFalse', correct: ['True'], seconds: 20 }],
    });
  });

  test('Gimkit, where a row with no incorrect answers is typed', async () => {
    const reading = await read(
      'Gimkit\nQuestion,Correct Answer,Incorrect Answer 1\nUp?,North,South\nLegs?,4,\n',
    );
    expect([reading.format, ...keys(reading)]).toEqual(['gimkit', 'choice: North', 'typed: 4']);
  });

  test('Quizizz, skipping by name the kinds that we lack', async () => {
    const reading = await read(
      xlsx([
        [
          [
            'Question Text',
            'Question Type',
            'Option 1',
            'Option 2',
            'Option 3',
            'Correct Answer',
            'Time in seconds',
          ],
          ['Write it here', 'Question Type (pick one)', 'First', 'Second', 'Third', 'Its number', 'Optional'],
          ['Even?', 'Checkbox', 2, 5, 8, 1.3, ''],
          ['Frozen water', 'Fill-in-the-Blank', 'ice', 'hail', '', '', 45],
          ['Happy?', 'Poll', 'Yes', 'No', '', '', ''],
          ['Fire is hot', 'Multiple Choice', false, true, '', 2, ''],
        ],
      ]),
    );
    expect([reading.format, ...keys(reading)]).toEqual([
      'quizizz',
      'multiple: 2 | 8',
      'typed: ice | hail',
      'trueFalse: True',
    ]);
    expect(losses(reading)).toEqual(['5: Summit has no "Poll" questions']);
  });

  test.each(
    Object.entries({
      semicolons: csv(KAHOOT, ';'),
      tabs: csv(KAHOOT, '\t'),
      "Excel's hint": `sep=;\n${csv(KAHOOT, ';')}`,
      'a title, empty rows and the header again': csv([
        ['Questions, week 2'],
        [],
        ...KAHOOT.slice(0, 2),
        ['', ''],
        KAHOOT[0],
        ...KAHOOT.slice(2),
      ]),
      fences: `\`\`\`csv\n${csv(KAHOOT)}\`\`\`\n`,
      'times written otherwise': csv(KAHOOT).replace(',20,', ',2.00E+01,').replace(',30,', ',30 secs,'),
      capitals: csv([KAHOOT_HEADER.map((name) => name.toUpperCase()), ...KAHOOT.slice(1)]),
      'columns reversed': csv(KAHOOT.map((cells) => cells.toReversed())),
      'Windows line ends': `\ufeff${csv(KAHOOT).replaceAll('\n', '\r\n')}`,
      'old Mac line ends': csv(KAHOOT).replaceAll('\n', '\r'),
      'UTF-16': Buffer.from(`\ufeff${csv(KAHOOT, '\t')}`, 'utf16le'),
      'decimal commas': csv(KAHOOT, ';').replace(';20;2', ';20,0;2,0'),
      'a sea of empty rows': csv(KAHOOT) + ',,,\n'.repeat(200_000),
    }),
  )('the same questions with %s', async (_, content) => {
    expect(await read(content)).toEqual(await read(csv(KAHOOT)));
  });
});

describe("a teacher's own sheet", () => {
  const sheet = (...rows) => read(['Question,A,B,C,Answer', ...rows, ''].join('\n'));

  test('takes a number, a letter or the text, and several as tick-all', async () => {
    const reading = await sheet(
      'a?,x,y,z,2',
      'b?,x,y,z,c',
      'c?,red,green,blue,Red',
      'd?,x,y,z,"A, C"',
      'e?,,,,"2,5"',
      'f?,,,,Oslo',
    );
    expect(keys(reading)).toEqual([
      'choice: y',
      'choice: z',
      'choice: red',
      'multiple: x | z',
      'number: 2.5',
      'typed: Oslo',
    ]);
  });

  test('settles a key that is both a place and a text by the other rows, and never guesses', async () => {
    expect(keys(await sheet('a?,3,1,2,1', 'b?,x,y,z,1'))[0]).toBe('choice: 3');
    expect(keys(await sheet('a?,3,1,2,1', 'b?,x,y,z,x'))[0]).toBe('choice: 1');
    expect(losses(await sheet('a?,3,1,2,1'))[0]).toMatch(
      /^2: the key "1" could be an option's place or its text/,
    );
  });

  test('keeps the good rows, and names each of the others', async () => {
    const reading = await sheet(
      'a?,x,y,,3',
      '',
      ',x,y,z,1',
      'c?,x,y,z,',
      'd?,x,,,1',
      'e,f?,x,y,z,1',
      `${'g'.repeat(2001)},x,y,z,1`,
      'good?,x,y,z,1',
      '"cut',
    );
    expect(keys(reading)).toEqual(['choice: x']);
    expect(losses(reading)).toEqual(
      [
        /^2: the key "3" names no option/,
        /^4: .*no text/,
        /^5: .*no right answer/,
        /^6: .*two different options/,
        /^7: .*more cells/,
        /^8: .*2,000 characters/,
        /^10: .*cut off/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  test('warns when every key is the same option', async () => {
    expect((await sheet('a?,x,y,z,B', 'b?,x,y,z,B', 'c?,x,y,z,B')).warnings).toEqual([
      expect.stringMatching(/^Every right answer is option 2/),
    ]);
    expect((await sheet('a?,x,y,z,B', 'b?,x,y,z,B', 'c?,x,y,z,A')).warnings).toEqual([]);
  });

  test('does not guess what "1,234" is', async () => {
    const rows = [
      ['Question', 'Type', 'Answer'],
      ['Far?', 'number', '1,234'],
    ];
    expect(losses(await read(csv(rows)))[0]).toMatch(/could be two numbers/);
    expect(keys(await read(csv(rows, ';')))).toEqual(['number: 1.234']);
  });

  test('says which sheet of a workbook was read', async () => {
    const { warnings } = await read(xlsx([[['Notes']], KAHOOT, KAHOOT]));
    expect(warnings.join()).toMatch(/only "Sheet2" was read/);
  });
});

describe('text formats', () => {
  const CARDS = [
    ['chat', 'cat'],
    ['chien', 'dog; hound'],
    ['avocat', 'lawyer'],
    ['avocat', 'avocado'],
    ['pain', 'bread'],
  ];

  test.each([['\t'], [','], [' :> ', ' :> ']])('cards split by %j', async (between, separator) => {
    const { format, questions } = await read(CARDS.map((card) => card.join(between)).join('\n'), separator);
    expect([format, ...questions.map(({ text, correct }) => [text, ...correct])]).toEqual([
      'quizlet',
      ...CARDS,
    ]);
    expect(questions[2].options.toSorted()).toEqual(['bread', 'cat', 'dog; hound', 'lawyer']);
  });

  test('cards with another separator ask for it', async () => {
    await expect(read('un==one\ndeux==two')).rejects.toMatchObject({ need: { guess: '==' } });
  });

  test('GIFT', async () => {
    const reading = await read(String.raw`// A comment
$CATEGORY: hills
::One:: Solve: x = 1 + 1 {
  ~1
  =2 # Ratio 1:1

}
::Two:: Snow is {=white ~%50%grey} by day.

Pick two {~%50%a\=b ~%50%c ~%-100%d}

[html]<p>Ice &amp; fire mix.</p> {F####They do not.}

Peak? {=K2 =%50%K3}

Pi? {#3.1..3.2}

Pair them {=a -> b =c -> d}

Discuss. {}

Cut {=a ~b`);
    expect(keys(reading)).toEqual([
      'choice: 2',
      'choice: white',
      'multiple: a=b | c',
      'trueFalse: False',
      'typed: K2',
      'number: 3.15',
      'matching: b | d',
    ]);
    expect(reading.questions).toMatchObject([
      { text: 'Solve: x = 1 + 1', explanation: 'Ratio 1:1' },
      { text: 'Snow is _____ by day.' },
      {},
      { text: 'Ice & fire mix.', explanation: 'They do not.' },
      {},
      { tolerance: 0.05 },
      { prompts: ['a', 'c'] },
    ]);
    expect(losses(reading).join()).toMatch(/^20: .*"essay".*22: .*cut off$/);
  });

  test('Aiken', async () => {
    const reading = await read(
      'High?\nA. Hill\nB. Peak\nANSWER: B\nLost?\nA) x\nB) y\n\nWet?\nA) x\nB) y\nANSWER: D\n\nLow?\nA) Dale\nB) Fell\nAnswer: a',
    );
    expect([reading.format, ...keys(reading)]).toEqual(['aiken', 'choice: Peak', 'choice: Dale']);
    expect(losses(reading)).toEqual(['5: it has no right answer', '9: the key "D" names no option']);
  });

  test('Open Trivia DB, with or without its envelope', async () => {
    const results = [
      {
        type: 'multiple',
        question: 'Who&#039;s &quot;it&quot;?',
        correct_answer: 'Zo&euml;',
        incorrect_answers: ['Al'],
      },
      { type: 'boolean', question: 'Up is down.', correct_answer: 'False', incorrect_answers: ['True'] },
      { question: 'Half' },
    ];
    const reading = await read(JSON.stringify({ response_code: 0, results }));
    expect([reading.questions[0].text, ...keys(reading)]).toEqual([
      `Who's "it"?`,
      'choice: Zoë',
      'trueFalse: False',
    ]);
    expect(losses(reading)[0]).toMatch(/^3: .*"correct_answer" is missing/);
    expect(await read(JSON.stringify(results))).toEqual(reading);
  });
});

describe('files that cannot be read', () => {
  // Its first part claims to be stored, and to unpack to over the limit.
  const claimingToBeHuge = xlsx([KAHOOT]);
  claimingToBeHuge.writeUInt16LE(0, claimingToBeHuge.indexOf('PK\x01\x02') + 10);
  claimingToBeHuge.writeUInt32LE(100_000_001, claimingToBeHuge.indexOf('PK\x01\x02') + 24);

  test.each([
    [/is empty/, ' \n'],
    [/not UTF-8/, Buffer.from([1, 0, 2, 200])],
    [/is a picture/, PNG],
    [
      /not UTF-8 or UTF-16 text, so save it as UTF-8 or name its encoding/,
      Buffer.from(csv(KAHOOT), 'latin1'),
    ],
    [/cut off or damaged/, xlsx([KAHOOT]).subarray(0, 300)],
    [/cut off or is not valid JSON/, MANY.opentdb(2).slice(0, -9)],

    [/JSON with no questions/, '{"a":1}'],
    [/newer Gauntlet/, '{"format":"gauntlet-quiz","version":3}'],
    [/no format that Summit knows/, 'Dear all,\nThe trip is on Friday.\nBring boots.'],
    [/larger than the 10 MB/, Buffer.alloc(10_000_001, 'a')],
    [/more than the 100 MB/, claimingToBeHuge],
    [/more than the 5,000 questions/, MANY.csv(5001)],
  ])('%s', (cause, content) => expect(read(content)).rejects.toThrow(cause));
});
