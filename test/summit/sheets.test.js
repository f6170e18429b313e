// Sheets as teachers lay them out. Each holds the same three questions.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readQuiz } from '../../src/questions/import/read.ts';
import { csv, ods, PNG, xlsx, zip } from '../support/quiz-files.js';

const read = (content, settings) => readQuiz({ name: 'quiz', bytes: Buffer.from(content), ...settings });
const keys = ({ questions }) => questions.map(({ kind, correct }) => `${kind}: ${correct.join(' | ')}`);
const gist = ({ text, options, correct }) => [text, options.toSorted(), correct];

const QUIZ = [
  { text: 'Which is a bird?', options: ['Cod', 'Wren', 'Eel', 'Newt'], place: 1 },
  { text: 'Which planet is red?', options: ['Mars', 'Venus', 'Saturn', 'Neptune'], place: 0 },
  {
    text: 'Where does the Nile end?',
    options: ['Red Sea', 'Black Sea', 'Gulf of Aden', 'Mediterranean'],
    place: 3,
  },
].map((each, index) => ({
  ...each,
  number: index + 1,
  right: each.options[each.place],
  wrong: each.options.filter((_, place) => place !== each.place),
  letter: 'ABCD'[each.place],
  labelled: each.options.map((option, place) => `${'ABCD'[place]}) ${option}`),
}));
const GIST = QUIZ.map(({ text, options, right }) => gist({ text, options, correct: [right] }));

const lettered = (q) => [q.text, ...q.options, q.letter];
const rowsOf = (header, row) => [...(header ? [header.split(',')] : []), ...QUIZ.map(row)];

const LAYOUTS = {
  'no header, and letters': rowsOf('', lettered),
  'no header, and keys as text': rowsOf('', (q) => [q.text, ...q.options, q.right]),
  'no header, and the key first': rowsOf('', (q) => [q.text, q.letter, ...q.options]),
  'no header, with numbers and times': rowsOf('', (q) => [q.number, q.text, ...q.options, 20, q.place + 1]),
  'keys from 0': rowsOf('question,opt1,opt2,opt3,opt4,answer', (q) => [q.text, ...q.options, q.place]),
  'camel case': rowsOf('id,questionText,optionA,optionB,optionC,optionD,correctOption', (q) => [
    q.number,
    ...lettered(q),
  ]),
  "keys that are a column's name": rowsOf('question,option_1,option_2,option_3,option_4,answer', (q) => [
    q.text,
    ...q.options,
    `option_${q.place + 1}`,
  ]),
  'a damaged header': rowsOf('Qestion,xx,yy,,zz,Anser', lettered),
  'a language that no list holds': rowsOf(
    'Umbuzo,Okokuqala,Okwesibili,Okwesithathu,Okwesine,Impendulo',
    lettered,
  ),
  Spanish: rowsOf('Nº,Pregunta,Opción A,Opción B,Opción C,Opción D,Respuesta correcta', (q) => [
    q.number,
    ...lettered(q),
  ]),
  German: rowsOf('Frage,Richtige Antwort,Falsche Antwort 1,Falsche Antwort 2,Falsche Antwort 3', (q) => [
    q.text,
    q.right,
    ...q.wrong,
  ]),
  French: rowsOf('Thème,Question,Réponse 1,Réponse 2,Réponse 3,Réponse 4,Bonne réponse', (q) => [
    'Sciences',
    q.text,
    ...q.options,
    q.place + 1,
  ]),
  Russian: rowsOf('№,Вопрос,А,Б,В,Г,Ответ', (q) => [q.number, q.text, ...q.options, 'АБВГ'[q.place]]),
  Arabic: rowsOf('السؤال,أ,ب,ج,د,الإجابة الصحيحة', (q) => [q.text, ...q.options, 'أبجد'[q.place]]),
  Chinese: rowsOf('序号,题型,题干,选项A,选项B,选项C,选项D,正确答案', (q) => [
    q.number,
    '单选题',
    ...lettered(q),
  ]),
  Japanese: rowsOf('問題,選択肢１,選択肢２,選択肢３,選択肢４,正解', (q) => [
    q.text,
    ...q.options,
    '①②③④'[q.place],
  ]),
  Vietnamese: rowsOf('STT,Câu hỏi,Đáp án A,Đáp án B,Đáp án C,Đáp án D,Đáp án đúng', (q) => [
    q.number,
    ...lettered(q),
  ]),
  Indonesian: rowsOf('No,Soal,Jawaban A,Jawaban B,Jawaban C,Jawaban D,Kunci Jawaban,Bobot', (q) => [
    q.number,
    ...lettered(q),
    2,
  ]),
  Turkish: rowsOf('Soru,A Şıkkı,B Şıkkı,C Şıkkı,D Şıkkı,Doğru Cevap', lettered),
  'options between bars': rowsOf('question,options,answer', (q) => [
    q.text,
    q.options.join('|'),
    q.place + 1,
  ]),
  'options as a Python list': rowsOf('question,choices,answer', (q) => [
    q.text,
    `['${q.options.join("', '")}']`,
    q.place,
  ]),
  'options as a NumPy array': rowsOf('question,choices,label', (q) => [
    q.text,
    `['${q.options.join("' '")}']`,
    q.place,
  ]),
  'options as an object': rowsOf('question,options,answer', (q) => [
    q.text,
    JSON.stringify(Object.fromEntries(q.options.map((option, place) => ['ABCD'[place], option]))),
    q.letter,
  ]),
  'labelled options in one cell': rowsOf('Question,Options,Answer', (q) => [
    q.text,
    q.labelled.join('\n'),
    q.letter,
  ]),
  "options in the question's cell": rowsOf('Question,Answer', (q) => [
    [q.text, ...q.labelled].join(' '),
    q.letter,
  ]),
  'labels in each cell': rowsOf('Question,1,2,3,4,Answer', (q) => [
    q.text,
    ...q.labelled,
    q.labelled[q.place],
  ]),
  'a star on the right option': rowsOf('', (q) => [
    q.text,
    ...q.options.map((option) => (option === q.right ? `*${option}` : option)),
  ]),
  'a tick beside each option': rowsOf(
    'Question,Option 1,Correct?,Option 2,Correct?,Option 3,Correct?,Option 4,Correct?',
    (q) => [q.text, ...q.options.flatMap((option) => [option, option === q.right ? 'TRUE' : 'FALSE'])],
  ),
  'a row for each option': [
    ['Question', 'Answer', 'Is correct'],
    ...QUIZ.flatMap((q) =>
      q.options.map((option, place) => [place ? '' : q.text, option, Number(option === q.right)]),
    ),
  ],
  'a column for each question': rowsOf('Question,A,B,C,D,Answer', lettered)[0].map((_, column) =>
    rowsOf('Question,A,B,C,D,Answer', lettered).map((cells) => cells[column]),
  ),
  'a header of two rows': [['Question', 'Options', '', '', '', 'Key'], ...rowsOf(',A,B,C,D,', lettered)],
  'a title, a name and a total': [
    ['Year 7 quiz'],
    ['Name:', '', 'Class:'],
    [],
    ...rowsOf('Question,A,B,C,D,Answer,Marks', (q) => [...lettered(q), 1]),
    ['', '', '', '', '', '', 3],
  ],
  'wrong answers in one cell': rowsOf('category,question,correct_answer,incorrect_answers', (q) => [
    'Nature',
    q.text,
    q.right,
    JSON.stringify(q.wrong),
  ]),
  'distractors before the answer': rowsOf(
    'question,distractor3,distractor1,distractor2,correct_answer',
    (q) => [q.text, ...q.wrong, q.right],
  ),
  'a form builder': rowsOf(
    'Question,Question Type,Required,Option 1,Option 2,Option 3,Option 4,Correct Answer,Points',
    (q) => [q.text, 'Multiple Choice', 'Yes', ...q.options, q.right, 1],
  ),
  "Blackboard's upload": rowsOf('', (q) => [
    'MC',
    q.text,
    ...q.options.flatMap((option) => [option, option === q.right ? 'correct' : 'incorrect']),
  ]),
  "Respondus's upload": rowsOf('', (q) => ['MC', '', 5, q.text, q.place + 1, ...q.options]),
  'the key as a letter and as text': rowsOf('Question,A,B,C,D,Answer,Answer text', (q) => [
    ...lettered(q),
    q.right,
  ]),
};

const WRITERS = {
  commas: csv,
  semicolons: (rows) => csv(rows, ';'),
  tabs: (rows) => csv(rows, '\t'),
  xlsx: (rows) => xlsx([rows]),
  ods,
};

test.each(Object.entries(LAYOUTS))('%s', async (_, rows) => {
  for (const [name, write] of Object.entries(WRITERS)) {
    const { questions, skipped, warnings } = await read(write(rows));
    expect([name, questions.map(gist), skipped, warnings]).toEqual([name, GIST, [], []]);
  }
});

test('columns may stand in any order, and under no header a key is never misread in silence', () =>
  fc.assert(
    fc.asyncProperty(
      fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
      fc.boolean(),
      async (order, hasHeader) => {
        const blocks = (cells) =>
          order.flatMap(
            (block) => [cells.slice(0, 1), cells.slice(1, 5), cells.slice(5, 6), cells.slice(6)][block],
          );
        const rows = rowsOf(hasHeader ? 'Question,A,B,C,D,Answer,Time' : '', (q) => [...lettered(q), 30]);
        const { questions, warnings } = await read(csv(rows.map(blocks)));
        if (hasHeader || warnings.length === 0) expect(questions.map(gist)).toEqual(GIST);
      },
    ),
    { numRuns: 40 },
  ));

describe('doubts', () => {
  test.each([
    ['keys', 'zero', 'Question,A,B,C,Key\nUp?,x,y,z,1\nDown?,x,y,z,2\n', ['x', 'y'], ['y', 'z']],
    [
      'columns',
      'last',
      'Is it up?,red,green,blue\nIs it down?,cat,dog,hen\n',
      ['red', 'cat'],
      ['blue', 'hen'],
    ],
    ['columns', 'first', 'Question,Option 1,Option 2\nUp?,a,b\n', [], ['a']],
    ['columns', 'E', 'Question,A,B,Answer,Key\nUp?,x,y,A,B\n', ['x'], ['y']],
    [
      'sheet',
      '*',
      xlsx([rowsOf('', lettered), rowsOf('', lettered).slice(0, 2)]),
      ['Wren', 'Mars', 'Mediterranean'],
      ['Wren', 'Mars', 'Mediterranean', 'Wren', 'Mars'],
    ],
  ])('one about %s is warned of, and offers the reading %s', async (name, id, content, first, other) => {
    const doubted = await read(content);
    const settled = await read(content, { readings: { [name]: id } });
    expect([doubted, settled].map(({ questions }) => questions.flatMap(({ correct }) => correct))).toEqual([
      first,
      other,
    ]);
    expect([doubted.warnings.length > 0, settled.warnings]).toEqual([true, []]);
  });

  test('an answer beside its wrong options is one more option', async () => {
    const { questions, warnings } = await read(
      csv(rowsOf('question,option1,option2,option3,answer', (q) => [q.text, ...q.wrong, q.right])),
    );
    expect([questions.map(gist), warnings]).toEqual([
      GIST,
      [expect.stringContaining('not among the options')],
    ]);
  });

  test('a column that is left out is named', async () => {
    const { warnings } = await read(
      csv(
        rowsOf('Question,Spare,A,B,C,D,Answer', (q) => [
          q.text,
          `${q.number * 7} kg`,
          ...q.options,
          q.letter,
        ]),
      ),
    );
    expect(warnings).toEqual([expect.stringMatching(/^Column B, "Spare", was not used/)]);
  });

  test("the teacher's roles overrule the header", async () => {
    const reading = await read('Question,A,B,Answer\nUp?,x,y,A\n', {
      columns: ['question', 'wrong', 'key', 'skip'],
    });
    expect(reading.questions.map(gist)).toEqual([['Up?', ['x', 'y'], ['y']]]);
  });

  test.each(['Question,A,B,C,Answer\n', ''])(
    'an unquoted comma never shifts a row under %j',
    async (header) => {
      const rows =
        'In autumn, what falls?,Leaves,Prices,Tides,A\nWhich is a city?,Wales,York, England,Fife,B\nWhich is most?,1,000,20,300,A\n';
      const { questions, skipped, warnings } = await read(
        `${header}${rows}${'Which is up?,Down,Left,North,C\nWhich is wet?,Sand,Rain,Ash,B\n'.repeat(2)}`,
      );
      expect(questions.slice(0, 2)).toMatchObject([
        { text: 'In autumn, what falls?', correct: ['Leaves'] },
        { correct: ['York, England'] },
      ]);
      if (header) expect(skipped).toEqual([{ row: 4, reason: expect.stringContaining('more cells') }]);
      else expect(warnings).toContainEqual(expect.stringMatching(/^Row 3: .*more cells/));
    },
  );
});

test('kinds go by other names, and pairs and orders are read', async () => {
  const reading = await read(`Type;Question;Options;Answer
fill;Frozen water is ___;;ice
V/F;Snow is hot;;Falso
Zuordnung;Pair them;hen -> chick|cow -> calf;
sequence;Smallest first;ten|one|five;B,C,A
numeric;Half of five;;2 1/2
numeric;Ten squared;;10²
`);
  expect(keys(reading)).toEqual([
    'typed: ice',
    'trueFalse: Falso',
    'matching: chick | calf',
    'ordering: one | five | ten',
    'number: 2.5',
    'number: 100',
  ]);
  expect(reading.questions[2].prompts).toEqual(['hen', 'cow']);
});

test("Blooket's typing column makes a typed question of the options", async () => {
  const header =
    'Question #,Question Text,Answer 1,Answer 2,Answer 3,Answer 4,Time Limit (sec),Correct Answer(s),,Typing Answer';
  expect(
    keys(await read(`${header}\n1,Solve 2x = 8,4,x=4,,,20,"1,2",,typing\n2,Up?,North,South,,,20,1,,\n`)),
  ).toEqual(['typed: 4 | x=4', 'choice: North']);
});

test('HTML in a cell becomes text, unless the question is about it', async () => {
  const { questions } = await read(
    'Question,A,B,Answer\n<p>Is H<sub>2</sub>O wet?</p>,Yes&nbsp;it is,No,A\nWhich tag is bold?,<b></b>,&amp;,A\n',
  );
  expect(questions.map(gist)).toEqual([
    ['Is H₂O wet?', ['No', 'Yes it is'], ['Yes it is']],
    ['Which tag is bold?', ['&amp;', '<b></b>'], ['<b></b>']],
  ]);
});

describe('a cell reads as the sheet shows it', () => {
  const STYLES = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0.0%"/><numFmt numFmtId="165" formatCode="&quot;£&quot;#,##0.00"/><numFmt numFmtId="166" formatCode="d mmmm yyyy"/></numFmts>
    <fonts><font/><font><b/></font></fonts><cellXfs>${[0, 164, 12, 165, 166, 16, 20].map((id) => `<xf numFmtId="${id}"/>`).join('')}<xf fontId="1"/></cellXfs></styleSheet>`;
  const styled = (style, value) => ({ attributes: `s="${style}"`, xml: `<v>${value}</v>` });
  const book = (rows, parts) => read(xlsx([rows], { 'xl/styles.xml': STYLES, ...parts }));
  const raised =
    '<is><r><t>10</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>2</t></r><rPh><t>ten</t></rPh></is>';

  test.each([
    ['12.5%', styled(1, 0.125)],
    ['2 1/2', styled(2, 2.5)],
    ['3/4', styled(2, 0.75)],
    ['£1,200.50', styled(3, 1200.5)],
    ['20 July 1969', styled(4, 25404)],
    ['2-Jan', styled(5, 45659), /a cell holds a date/],
    ['6:00', styled(6, 0.25)],
    ['0.3', 0.1 + 0.2],
    ['10²', { attributes: 't="inlineStr"', xml: raised }],
  ])('%s', async (shown, cell, warning) => {
    const { questions, warnings } = await book([
      ['Question', 'A', 'B', 'Answer'],
      ['Which?', cell, 'other', 'A'],
    ]);
    expect([questions[0].correct, warnings]).toEqual([
      [shown],
      warning ? [expect.stringMatching(warning)] : [],
    ]);
  });

  test('in .ods too', async () => {
    const cell =
      '<table:table-cell office:value-type="percentage" office:value="0.125"><text:p>12,5<text:s/>%</text:p></table:table-cell>';
    expect(
      keys(
        await read(
          ods([
            ['Question', 'Answer'],
            ['An eighth?', { xml: cell }],
          ]),
        ),
      ),
    ).toEqual(['typed: 12,5 %']);
  });

  test('an option in bold is the right one, and a picture goes with its row', async () => {
    const bold = (text) => ({ attributes: 's="7" t="str"', xml: `<v>${text}</v>` });
    const link = (target) => `<Relationships><Relationship Id="a" Target="${target}"/></Relationships>`;
    const reading = await book(
      rowsOf('Question,A,B,C,D', (q) => [
        q.text,
        ...q.options.map((option) => (option === q.right ? bold(option) : option)),
      ]),
      {
        'xl/worksheets/_rels/sheet1.xml.rels': link('../drawings/one.xml'),
        'xl/drawings/one.xml':
          '<wsDr><oneCellAnchor><from><row>2</row></from><blip r:embed="a"/></oneCellAnchor></wsDr>',
        'xl/drawings/_rels/one.xml.rels': link('../media/dot.png'),
        'xl/media/dot.png': PNG,
      },
    );
    expect(reading.questions.map(gist)).toEqual(GIST);
    expect(reading.questions.map(({ picture }) => reading.pictures.has(picture))).toEqual([
      false,
      true,
      false,
    ]);
  });
});

describe('cards', () => {
  test.each(['English,Español', 'Term,Definition', 'Wort,Bedeutung'])('may be headed %s', async (header) => {
    const { format, questions } = await read(`${header}\ndog,perro\ncat,gato\nhen,gallina\n`);
    expect([format, questions.map(({ text }) => text)]).toEqual(['quizlet', ['dog', 'cat', 'hen']]);
  });

  test.each([
    [
      'a letter',
      'Dear parents, the trip is on Friday.\nIf it rains, we will go next week.\nBring boots, please.',
    ],
    ['a register', 'Name,Mark\nAda,7\nBo,9\nCy,4\n'],
    ['a timetable', 'Day,Room,Start,End\nMon,12,9:00,10:00\nTue,14,11:00,12:00\nWed,3,9:00,9:45\n'],
    ['figures', '1,2\n3,4\n5,6\n'],
  ])('are neither made of %s nor offered for it', async (_, text) => {
    const refusal = await read(text).catch((error) => error);
    expect(refusal.message).toMatch(/no format|no questions/);
    expect(refusal.need?.setting).not.toBe('separator');
  });
});

describe('encodings', () => {
  const sheet = (...bytes) => Buffer.concat([Buffer.from('Question,Answer\nWhich?,'), Buffer.from(bytes)]);

  test.each([
    ['windows-1252', [0x80, 0xb0, 0x92], '€°’'],
    ['windows-1251', [0xea, 0xee, 0xf2], 'кот'],
    ['shift_jis', [0x8e, 0x52], '山'],
    ['gbk', [0xba, 0xd3], '河'],
  ])('%s is read when it is named, and never guessed', async (encoding, bytes, text) => {
    await expect(read(sheet(...bytes))).rejects.toMatchObject({
      message: expect.stringContaining('not UTF-8'),
      need: { setting: 'encoding' },
    });
    expect(keys(await read(sheet(...bytes), { encoding }))).toEqual([`typed: ${text}`]);
  });

  test('a replacement character is text like any other', async () => {
    expect(keys(await read(sheet(0xef, 0xbf, 0xbd)))).toEqual(['typed: \ufffd']);
  });

  test('an unknown one is refused', () =>
    expect(read('a,b', { encoding: 'klingon' })).rejects.toThrow('no encoding called "klingon"'));
});

const encrypted = xlsx([LAYOUTS.Spanish]);
encrypted[6] |= 1;
const sheetOf = (xml) => xlsx([[]], { 'xl/worksheets/sheet1.xml': xml });

test.each([
  [/is a PDF, so .*paste/, '%PDF-1.7\n'],
  [
    /old or password-protected Office file, so save it as xlsx or docx/,
    Buffer.from('d0cf11e0a1b11ae1', 'hex'),
  ],
  [/is encrypted, so/, encrypted],
  [/is encrypted, so/, ods([], { 'META-INF/manifest.xml': '<manifest:encryption-data/>' })],
  [/archive or a document that Summit does not know/, zip({ 'notes.bin': 'x' })],
  [/cut off or damaged/, sheetOf('<worksheet><sheetData><row r="1">')],
  [/entities/, sheetOf('<!DOCTYPE a [<!ENTITY b "c">]><worksheet/>')],
  [/deep/, sheetOf('<a>'.repeat(5000))],
  [
    /too much time or memory/,
    ods([
      [
        {
          xml: '<table:table-cell table:number-columns-repeated="999999999"><text:p>x</text:p></table:table-cell>',
        },
      ],
    ]),
  ],
])('a file is refused: %s', (cause, content) => expect(read(content)).rejects.toThrow(cause));
