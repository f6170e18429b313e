// Question files as people type them: each reads as its tidy twin does, or says what is in doubt.
import { expect, test } from 'vitest';
import { readQuiz } from '../../src/questions/import/read.ts';

const read = async (text) => ({
  ...(await readQuiz({ name: 'quiz', bytes: Buffer.from(text) })),
  details: undefined,
});

const sheet = (key, option = 'Wren') => `Question,A,B,Answer\nBird?,Cod,${option},${key}\n`;
const AIKEN = 'Bird?\nA. Sea cod\nB. House wren\nANSWER: B\n';

test.each([
  ['a key with its label', sheet('B) Wren'), sheet('B')],
  ['a full-width key', sheet('Ｂ'), sheet('B')],
  ['a no-break space in a key', sheet('A\u00a0wren', 'A wren'), sheet('B', 'A wren')],
  ['a curly apostrophe in a key', sheet('It’s one', "It's one"), sheet('B', "It's one")],
  ['a loose accent in a key', sheet('e\u0301meu', 'émeu'), sheet('B', 'émeu')],
  ['minutes', 'Question,Answer,Time (min)\nUp?,North,1.5\n', 'Question,Answer,Time (min 5)\nUp?,North,90\n'],
  ['a stray quote on a card', '"a\tb\nc\td\ne "f"\tg\n', '"""a"\tb\nc\td\n"e ""f"""\tg\n'],
  ['a title over the heading of cards', 'French\nTerm,Definition\na,b\nc,d\n', 'a,b\nc,d\n'],
  ['a heading over a question', `Week 3\n\n${AIKEN}`, AIKEN],
  ['wrapped options', 'Bird?\nA. Sea\n\ncod\nB. House\nwren\nANSWER: B\n', AIKEN],
  ['no space after labels', 'Bird?\nA.Sea cod\nB)House wren\nANSWER: B\n', AIKEN],
  ['a wordy answer line', AIKEN.replace('ANSWER: B', 'Correct answer: B. House wren'), AIKEN],
])('%s reads as the tidy file does', async (_, typed, tidy) => {
  const reading = await read(typed);
  expect(reading.questions).not.toEqual([]);
  expect(reading).toEqual(await read(tidy));
});

test('an explanation after an answer line stays out of the next question', async () => {
  expect((await read(`${AIKEN}Explanation: Cod swim.\n${AIKEN}`)).questions).toMatchObject([
    { text: 'Bird?', explanation: 'Cod swim.' },
    { text: 'Bird?' },
  ]);
});

test('a table that holds no questions offers its columns', async () => {
  await expect(read('un\tone\tnote\ndeux\ttwo\tnote\n')).rejects.toMatchObject({
    need: { setting: 'columns' },
  });
});

test('a cell of several lines may begin with a quote', async () => {
  const { questions } = await read('Question,Answer\n"""Up,""\nsaid who?",Sam\n');
  expect(questions).toMatchObject([{ text: '"Up,"\nsaid who?' }]);
});

test.each([
  ['a label and a text that disagree', sheet('A) Wren'), 2, 'names no option'],
  ['a stray quote in a sheet', `${sheet('B')}"Up?,x,y,A\nDown?,x,"y",B\n`, 3, 'a quote is never closed'],
  ['a total under a sheet', `${sheet('2')}Fish?,Cod,Wren,1\nSings?,Cod,Wren,2\nTotal,,,5\n`, 5, 'a total'],
  ['a question with no answer line', `Fish?\nA. Cod\nB. Wren\n${AIKEN}`, 1, 'no right answer'],
])('%s is skipped by name', async (_, text, row, reason) => {
  expect((await read(text)).skipped).toEqual([{ row, reason: expect.stringContaining(reason) }]);
});

test.each([
  ['a failed formula', sheet('B', '#NAME?'), /^Row 2: a cell holds an error/],
  ['a point that may group thousands', 'Question;Answer\nHow high?;8.849\n', /^Row 2: .*groups thousands/],
])('%s is warned of', async (_, text, warning) => {
  expect((await read(text)).warnings).toEqual([expect.stringMatching(warning)]);
});
