// Questions as people type them: pasted, in Markdown and in Word.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readQuiz } from '../../src/questions/import/read.ts';
import { docx, PNG, wordParagraph, wordRun } from '../support/quiz-files.js';

const read = (content) => readQuiz({ name: 'quiz', bytes: Buffer.from(content) });

/** "Bird? Cod *Wren" for options, and "Bird? = Wren" for what is typed. */
function brief({ kind, text, options, correct, prompts, explanation }) {
  const answers = {
    matching: () => correct.map((key, place) => `${prompts[place]}=${key}`).join(' '),
    ordering: () => correct.join(' > '),
    typed: () => `= ${correct.join(' | ')}`,
    number: () => `# ${correct}`,
  }[kind]?.();
  const marked = options.map((option) => (correct.includes(option) ? `*${option}` : option)).join(' ');
  return `${text} ${kind === 'multiple' ? 'all: ' : ''}${answers ?? marked}${explanation ? ` (${explanation})` : ''}`;
}

async function expectRead(content, questions) {
  const reading = await read(content);
  expect([...reading.questions.map(brief), ...reading.warnings, ...reading.skipped]).toEqual(questions);
}

const TWO = ['Bird? Cod *Wren Eel', 'Fish? *Cod Owl Hen'];

describe('two questions, however they are typed', () => {
  test.each([
    '1. Bird?\nA) Cod\nB) Wren\nC) Eel\nAnswer: B\n\n2. Fish?\nA) Cod\nB) Owl\nC) Hen\nAnswer: A',
    '2\nBird?\na) Cod\nb) Wren\nc) Eel\nb\nFish?\na) Cod\nb) Owl\nc) Hen\na',
    'Bird?\nCod\nWren\nEel\nB\nFish?\nCod\nOwl\nHen\nA',
    'Bird?\nCod\nWren\nEel\n1\n\nFish?\nCod\nOwl\nHen\n0',
    'Bird?\nCod\nWren\nEel\nWren\n\nFish?\nCod\nOwl\nHen\nCod',
    'Bird?#Cod#Wren#Eel#Wren\nFish?#Cod#Owl#Hen#Cod',
    '#Q Bird?\n^ Wren\nA Cod\nB Wren\nC Eel\n\n#Q Fish?\n^ Cod\nA Cod\nB Owl\nC Hen',
    'Nature\nCorrect answers are starred.\n\n1. Bird?\nA) Cod\nB) Wren *\nC) Eel\n\n2. Fish?\nA) Cod *\nB) Owl\nC) Hen',
    ['1. Bird?\n\n- A: Cod\n- B: Wren\n- C: Eel', '2. Fish?\n\n- A: Cod\n- B: Owl\n- C: Hen']
      .map(
        (asked, at) =>
          `### ${asked}\n\n<details><summary><b>Answer</b></summary>\n<p>\n\n#### Answer: ${'BA'[at]}\n\n</p>\n</details>`,
      )
      .join('\n\n'),
    'Nature quiz\nName: ______\n1) Bird?\na. Cod\n*b. Wren\nc. Eel\n2) Fish?\na. Cod*\nb. Owl\nc. Hen',
    'Nature\n\n1.\tBird?\na.\tCod\nb.\tWren\nc.\tEel\n\n2.\tFish?\na.\tCod\nb.\tOwl\nc.\tHen\n\nAnswer key\n1. B\n2. A',
    'Frage: Bird?\nA) Cod\nB) Wren\nC) Eel\nAntwort: B\n\nFrage: Fish?\nA) Cod\nB) Owl\nC) Hen\nRichtige Antwort: Cod',
    '# Nature\n\n### Bird?\n\n- [ ] Cod\n- [x] Wren\n- [ ] Eel\n\n### Fish?\n\n- [x] Cod\n- [ ] Owl\n- [ ] Hen',
    'Sure! Here you go:\n\n**1. Bird?**\n\nA) Cod\n**B) Wren**\nC) Eel\n\n---\n\n**2. Fish?**\n\nA) **Cod**\nB) Owl\nC) Hen\n\nWant more?',
    '### Question 1\nBird?\n- A) Cod\n- B) Wren ✅\n- C) Eel\n\n### Question 2\nFish?\n- A) Cod (correct)\n- B) Owl\n- C) Hen',
    '1. Bird? a) Cod b) Wren c) Eel Answer: b\n2. Fish? (a) Cod (b) Owl (c) Hen Ans: (a)',
    'Câu 1: Bird?\nA. Cod\tB. Wren\tC. Eel\nCâu 2. Fish?\nA. Cod\tC. Hen\nB. Owl\nĐÁP ÁN\nCâu\t1\t2\nĐáp án\tB\tA',
    '1. Bird?\nа) Cod\nб) Wren\nв) Eel\n2. Fish?\nа) Cod\nб) Owl\nв) Hen\n\nОтветы: 1-б, 2-а',
    '1. Bird?\n1) Cod\n2) Wren\n3) Eel\nОтвет: 2\n2. Fish?\n1) Cod\n2) Owl\n3) Hen\nПравильный ответ – 1',
    '1. Bird?\n1. Cod\n2. Wren +\n3. Eel\n2. Fish?\n1. Cod (+)\n2. Owl\n3. Hen',
    'Bird?\n- Cod\n+ Wren\n- Eel\nFish?\n+ Cod\n- Owl\n- Hen',
    '١- Bird?\nأ- Cod\nب- Wren\nج- Eel\nالإجابة الصحيحة: ب\n٢- Fish?\nأ) Cod\nب) Owl\nج) Hen\nالجواب: ا',
    '1、Bird?\nA、Cod B、Wren C、Eel\n【答案】B\n2．Fish?\nA．Cod\nB．Owl\nC．Hen\n答案：A',
    '1. Bird?\n① Cod ② Wren ③ Eel\n정답: ②\n2. Fish?\n① Cod\n② Owl\n③ Hen\n정답 1',
    '問1 Bird?\nア．Cod\nイ．Wren\nウ．Eel\n正解：イ\n第2問 Fish?\nア．Cod\nイ．Owl\nウ．Hen\n答え：ア',
    'Bird?\nA. Cod\nB. Wren\nC. Eel\nSvarið er: B\n\nFish?\nA. Cod\nB. Owl\nC. Hen\nThe correct answer is A.',
    '1 Bird?\nA Cod\nB Wren\nC Eel\n2 Fish?\nA Cod\nB Owl\nC Hen\n\n| Question | Answer |\n|---|---|\n| 1 | B |\n| 2 | A |',
    '__B__ 1. Bird?\na. Cod\nb. Wren\nc. Eel\n2. Fish? ( A )\nA. Cod\nB. Owl\nC. Hen',
    'Bird?\nCod\nWren*\nEel\n\nFish?\nCod\nOwl\nHen\nAnswer: Cod',
    'Q1. Bird? (2 marks)\n(A) Cod\n(B) Wren\n(C) Eel\nQ2. Fish?\n(A) Cod\n(B) Owl\n(C) Hen\n\nAnswers: B, A',
    '1. Bird?\n( ) Cod\n(x) Wren\n( ) Eel\n\n2. Fish?\n☒ Cod\n☐ Owl\n☐ Hen',
    'Part A\n1. Bird?\na) Cod\nb) Wren\nc) Eel\n\nPart B\n1. Fish?\na) Cod\nb) Owl\nc) Hen\n\nKey\nPart A\n1. b\nPart B\n1. a',
    '1. Use a pen.\n2. Do not talk.\n\n1. Bird?\na) Cod\nb) Wren\nc) Eel\n2. Fish?\na) Cod\nb) Owl\nc) Hen\n\nGabarito: 1B 2A',
    '1. Bird?\nA. Cod\nB. Wren\nC. Eel\nANS: B PTS: 1\n2. Fish?\nA. Cod\nB. Owl\nC. Hen\n✅ **Correct Answer:** **A. Cod**\nDifficulty: easy',
    '1. Bird?\na) Cod\nb) Wren\nc) Eel\n2. Fish?\na) Cod\nb) Owl\nc) Hen\n\nAnswers\n1. Bird?\na) Cod\nb) Wren ✓\nc) Eel\n2. Fish?\na) Cod ✓\nb) Owl\nc) Hen',
  ])('%j', (text) => expectRead(text, TWO));
});

test.each([
  [
    'explanations',
    'Here are two:\n\n**1. Bird?**\nA) Cod\nB) Wren\n\n**Answer:** B) Wren\n*Explanation: It flies.*\n\n**2. Fish?**\nA) Cod\nB) Owl\n\n**Answer:** A – It swims.\n\nShall I add more?',
    ['Bird? Cod *Wren (It flies.)', 'Fish? *Cod Owl (It swims.)'],
  ],
  [
    'explanations in a list of keys',
    '1. Bird?\na) Cod\nb) Wren\n2. Fish?\na) Cod\nb) Owl\n\n## Answers and explanations\n1. **b) Wren** – It flies.\n2. a\n   Explanation: It swims.\n\nGood luck!',
    ['Bird? Cod *Wren (It flies.)', 'Fish? *Cod Owl (It swims.)'],
  ],
  [
    'true or false, and short answers',
    '1. Ice floats. (True)\n2. Lead floats.\nTrue / False\nAnswer: F\n3. Frozen water?\nAnswer: ice / frost\n4. Half of 7?\nAnswer: 3,5\n5. Fire is cold.\nAnswer: False. It burns.',
    [
      'Ice floats. *True False',
      'Lead floats. True *False',
      'Frozen water? = ice | frost',
      'Half of 7? # 3.5',
      'Fire is cold. True *False (It burns.)',
    ],
  ],
  [
    'parts of several kinds',
    'I. Choose\n1. Bird?\na) Cod\nb) Wren\n\nII. True or false\n2. Ice floats.\n3. Lead floats.\n\nIII. Short answer\n4. Frozen water is ____.\n\nAnswer key\n1. b\n2. T\n3. F\n4. ice',
    ['Bird? Cod *Wren', 'Ice floats. *True False', 'Lead floats. True *False', 'Frozen water is ____. = ice'],
  ],
  [
    'lines that only look like keys',
    'Choose the correct answer: cats ___ fish.\nA. eat\nB. eats\nAnswer: A\n\nSolve x + 2 = 5.\nA. 3\nB. -3\nSolution: x = 5 - 2\nAnswer: A',
    ['Choose the correct answer: cats ___ fish. *eat eats', 'Solve x + 2 = 5. *3 -3 (x = 5 - 2)'],
  ],
  [
    'numbered steps in an explanation',
    '1. Bird?\na) Cod\nb) Wren\n2. Fish?\na) Cod\nb) Owl\n3. Tree?\na) Oak\nb) Owl\n\nAnswers\n1. b\n2. a\nWhy:\n1. It swims.\n2. It has gills.\n3. a',
    ['Bird? Cod *Wren', 'Fish? *Cod Owl (1. It swims.\n2. It has gills.)', 'Tree? *Oak Owl'],
  ],
  [
    'a test bank, with shared options',
    'Matching\na. calf\nb. chick\n\n____ 1. cow\n____ 2. hen\n\nTrue/False\n\n____ 3. Ice floats.\n\nAnswer Section\n1. ANS: A PTS: 1\n2. ANS: B PTS: 1\n\nTRUE/FALSE\n3. ANS: T PTS: 1',
    ['cow *calf chick', 'hen calf *chick', 'Ice floats. *True False'],
  ],
  [
    'a key with a line for each pair',
    '1. Match.\n1. cow\n2. hen\n\na. chick\nb. calf\n\nAnswers:\n1 → b\n2 → a\n\n2. Order these:\n- Ox\n- Ant\n- Cat\nCorrect order: Ant, Cat, Ox',
    ['Match. cow=calf hen=chick', 'Order these: Ant > Cat > Ox'],
  ],
  [
    'Q and A',
    'Q: Frozen water?\nA: ice\n\nQ: Legs of an ant?\nA: 6',
    ['Frozen water? = ice', 'Legs of an ant? # 6'],
  ],
  [
    'several keys',
    'Even?\nA. 2\nB. 3\nC. 4\nAnswer: A and C\n\nOdd?\nA. 1\nB. 2\nC. 3\nAnswer: A) 1, C) 3',
    ['Even? all: *2 3 *4', 'Odd? all: *1 2 *3'],
  ],
  [
    'statements before the options',
    '1. Consider:\n1. Ice floats.\n2. Lead floats.\nWhich hold?\n(a) 1 only\n(b) Both\nAnswer: (a)',
    ['Consider:\n1. Ice floats.\n2. Lead floats.\nWhich hold? *1 only Both'],
  ],
  [
    'initials and stars that are text',
    '1. Who?\nA. J. B. Cod\nB. 2*3\nC. A and B\nAnswer: B',
    ['Who? J. B. Cod *2*3 A and B'],
  ],
  [
    'matching',
    '1. Match the young.\n1) cow\ta) chick\n2) hen\tb) calf\nAnswer: 1-b, 2-a\n\n2. Match the homes.\n- bee → hive\n- fox → den',
    ['Match the young. cow=calf hen=chick', 'Match the homes. bee=hive fox=den'],
  ],
  [
    'ordering',
    '1. Smallest first.\na) Ox\nb) Ant\nc) Cat\nAnswer: b, c, a\n2. Put the meals in order.\nAnswer: breakfast → lunch → tea',
    ['Smallest first. Ant > Cat > Ox', 'Put the meals in order. breakfast > lunch > tea'],
  ],
  [
    'code',
    '1. It prints?\n```python\nif a:\n  print(2**3)\n```\nA) `6`\nB) `8`\n**Answer:** B',
    ['It prints?\nif a:\n  print(2**3) 6 *8'],
  ],
])('%s', (_, text, questions) => expectRead(text, questions));

test.each([
  ['keys that disagree', '1. Bird?\n*a) Cod\nb) Wren\nAnswer: b', /two keys that disagree/],
  ['a missing letter', '1. Bird?\na) Cod\nb) Wren\nd) Eel\nAnswer: b', /letter is missing/],
  ['a number for a letter', '1. Bird?\na) Cod\nb) Wren\nAnswer: 2', /more than one way/],
  [
    'a key too many',
    '1. Bird?\na) Cod\nb) Wren\n2. Fish?\na) Cod\nb) Owl\n\nKey: 1-b, 2-a, 3-a',
    /one for one/,
  ],
  ['a passage', `${'The wren sang. '.repeat(30)}\n\n1. Who sang?\na) Cod\n*b) Wren`, /outside any question/],
  ['answers with no caption', '1. Frozen water? Ice\n2. Molten rock? Lava', /text after each question/],
])('%s is warned of', async (_, text, warning) => {
  expect((await read(text)).warnings).toEqual([expect.stringMatching(warning)]);
});

test('a question with no key, or with one that contradicts itself, is kept for the preview', async () => {
  const { questions, details } = await read(
    '1. Bird?\na) Cod\nb) Wren\n2. Fish?\na) Cod\nb) Owl\nAnswer: a) Owl',
  );
  expect(questions).toEqual([]);
  expect(details.found.map(({ question }) => brief(question))).toEqual(['Bird? Cod Wren', 'Fish? Cod Owl']);
});

test('statements in Roman numerals stay in their question, and each listed key finds its own', () =>
  expectRead(
    '1. I. Cod\nII. Wren\nIII. Eel\nWhich swim?\nA) I\tB) II\tC) I, III\n\n2. Bird?\nA) Cod\tB) Wren\n\nKeys\n1. C   2. B',
    ['I. Cod\nII. Wren\nIII. Eel\nWhich swim? I II *I, III', 'Bird? Cod *Wren'],
  ));

test('commas in a few questions do not make a list a sheet', () => {
  const asked = (text, number) =>
    `${number + 1}. ${text}\n   - a. Cod\n   - ${number % 2 ? '**b. Wren**\n   - c. Eel' : 'b. Eel\n   - **c. Wren**'}\n`;
  const texts = ['A bird is ....', 'Of these, the bird is ....', 'It sings ....', 'All swim, except ....'];
  return expectRead(
    texts.map(asked).join('\n'),
    texts.map((text, at) => `${text} Cod ${at % 2 ? '*Wren Eel' : 'Eel *Wren'}`),
  );
});

test('any mix of habits reads the same', () => {
  const habits = fc.record({
    number: fc.constantFrom('', '#. ', '#) ', 'Q#: ', 'Pregunta #\n', '(#) '),
    letters: fc.constantFrom('ABCD', 'abcd', 'абвг', 'ΑΒΓΔ', 'אבגד', 'กขคง'),
    label: fc.constantFrom('#. ', '#) ', '(#) '),
    between: fc.constantFrom('\n', '\n\n', '\n  ', '   '),
    gap: fc.constantFrom('\n', '\n\n'),
    style: fc.constantFrom('line', 'star', 'bold', 'list'),
    keys: fc.array(fc.nat(3), { minLength: 2, maxLength: 12 }),
  });
  return fc.assert(
    fc.asyncProperty(habits, async ({ number, letters, label, between, gap, style, keys }) => {
      const words = ['oak', 'elm', 'ash', 'yew'];
      const blocks = keys.map((key, index) => {
        const options = words.map((word, place) => {
          const start = label.replace('#', letters[place]);
          return (
            (place === key && { star: `*${start}${word}`, bold: `${start}**${word}**` }[style]) ||
            start + word
          );
        });
        const line = style === 'line' ? `\nAnswer: ${letters[key]}` : '';
        return `${number.replace('#', index + 1)}Which is tree ${index}?\n${options.join(between)}${line}`;
      });
      const list =
        style === 'list' ? ['Answers', ...keys.map((key, index) => `${index + 1}. ${letters[key]}`)] : [];
      const { questions } = await read([...blocks, ...list].join(gap));
      expect(questions).toEqual(
        keys.map((key, index) => ({
          kind: 'choice',
          text: `Which is tree ${index}?`,
          options: words,
          correct: [words[key]],
        })),
      );
    }),
    { numRuns: 300 },
  );
});

describe('Word', () => {
  const level = (depth, format, text) =>
    `<w:lvl w:ilvl="${depth}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
  const NUMBERING = `<w:numbering><w:abstractNum w:abstractNumId="0">${level(0, 'decimal', '%1.')}${level(1, 'lowerLetter', '%2)')}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>`;
  const item = (depth, runs) =>
    `<w:p><w:pPr><w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="1"/></w:numPr></w:pPr>${runs}</w:p>`;
  const table = (rows) =>
    `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${wordParagraph(cell)}</w:tc>`).join('')}</w:tr>`).join('')}</w:tbl>`;

  test('automatic numbering, highlights, superscripts, equations and pictures', async () => {
    const half =
      '<m:oMath><m:f><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f></m:oMath>';
    const file = docx(
      [
        wordParagraph('Year 7 maths'),
        item(
          0,
          `${wordRun('What is 10')}${wordRun('2', '<w:vertAlign w:val="superscript"/>')}${wordRun('?')}`,
        ),
        item(1, `${wordRun('20')}<w:del>${wordRun('0')}</w:del>`),
        item(1, wordRun('100', '<w:highlight w:val="yellow"/>')),
        item(0, wordRun('How much is shaded?')),
        '<w:p><w:r><w:drawing><a:blip r:embed="r1"/></w:drawing></w:r></w:p>',
        item(1, half + wordRun(' of it', '<w:b w:val="0"/>')),
        item(1, wordRun('All', '<w:color w:val="FF0000"/>')),
      ].join(''),
      {
        'word/numbering.xml': NUMBERING,
        'word/_rels/document.xml.rels':
          '<Relationships><Relationship Id="r1" Target="media/a.png"/></Relationships>',
        'word/media/a.png': PNG,
      },
    );
    await expectRead(file, ['What is 10²? 20 *100', 'How much is shaded? $\\frac{1}{2}$ of it *All']);
    const { format, pictures, questions } = await read(file);
    expect([format, Buffer.from(pictures.get(questions[1].picture))]).toEqual(['word', PNG]);
  });

  test('options and keys in tables', () =>
    expectRead(
      docx(
        wordParagraph('1. Bird?') +
          table([['A. Cod', 'B. Wren', 'C. Eel']]) +
          wordParagraph('2. Fish?') +
          table([
            ['A', 'Cod'],
            ['B', 'Owl'],
            ['C', 'Hen'],
          ]) +
          wordParagraph('Key') +
          table([
            ['1', '2'],
            ['B', 'A'],
          ]),
      ),
      TWO,
    ));

  test('a table with a question in each row', () =>
    expectRead(
      docx(
        wordParagraph('Nature') +
          table([
            ['No', 'Question', 'A', 'B', 'C', 'Answer'],
            ['1', 'Bird?', 'Cod', 'Wren', 'Eel', 'B'],
            ['2', 'Fish?', 'Cod', 'Owl', 'Hen', 'A'],
          ]),
      ),
      TWO,
    ));
});

describe('JSON', () => {
  const both = (write) => [
    write('Bird?', ['Cod', 'Wren', 'Eel'], 1),
    write('Fish?', ['Cod', 'Owl', 'Hen'], 0),
  ];
  const plain = JSON.stringify(
    both((question, options, answer) => ({ question, options, answer })),
    null,
    1,
  );

  test.each([
    ...[
      both((text, choices, key) => ({ id: key, text, choices, correctAnswer: choices[key] })),
      { quiz: { questions: both((q, [A, B, C], key) => ({ q, options: { A, B, C }, answer: 'AB'[key] })) } },
      both((prompt, options, key) => ({
        prompt,
        answers: options.map((text, place) => ({ text, isCorrect: place === key })),
      })),
      both((pregunta, options, key) => ({
        pregunta,
        opciones: options.map((text, place) => `${'abc'[place]}) ${text}`),
        respuesta_correcta: 'ab'[key],
      })),
      both((question, [a, b, c], key) => ({ question, a, b, c, correct: 'ab'[key] })),
      both((question, [option1, option2, option3], key) => ({
        question,
        option1,
        option2,
        option3,
        answer: `option${key + 1}`,
      })),
    ].map((data) => JSON.stringify(data)),
    plain,
    `Here is your quiz:\n\n\`\`\`json\n${plain}\n\`\`\`\n\nAnything [else]?`,
    `const questions = ${plain
      .replace(/"(\w+)":/g, '$1:')
      .replaceAll('"', "'")
      .replace(/\n]$/, ',\n]')};`,
    both((question, options, answer) => JSON.stringify({ question, options, answer })).join('\n'),
  ])('%j', (text) => expectRead(text, TWO));

  test('keys that may count from 0 or from 1 are a doubt', async () => {
    const bytes = Buffer.from(
      JSON.stringify([{ question: 'Bird?', options: ['Cod', 'Wren', 'Eel'], answer: 1 }]),
    );
    expect(await read(bytes)).toMatchObject({
      questions: [{ correct: ['Wren'] }],
      warnings: [expect.stringMatching(/from 0/)],
    });
    const { questions } = await readQuiz({ name: 'quiz', bytes, readings: { keys: 'one' } });
    expect(questions).toMatchObject([{ correct: ['Cod'] }]);
  });

  test.each([
    ['default', (text) => text.replace('é', '&eacute;')],
    ['url3986', encodeURIComponent],
    ['legacy URL', (text) => encodeURIComponent(text).replaceAll('%20', '+')],
    ['base64', (text) => Buffer.from(text).toString('base64')],
  ])("Open Trivia DB's %s encoding", (_, encode) => {
    const item = {
      type: encode('multiple'),
      question: encode('Is C++ 100% a café?'),
      correct_answer: encode('C++'),
      incorrect_answers: [encode('a+b c')],
    };
    return expectRead(JSON.stringify({ results: [item] }), ['Is C++ 100% a café? *C++ a+b c']);
  });
});
