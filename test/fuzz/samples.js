// Valid input of each kind, for the mutator to start from.
import { readFileSync } from 'node:fs';
import { csv, KAHOOT_HEADER, MANY, qti2Choice } from '../support/quiz-files.js';

export const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/format-1/${name}.json`, 'utf8'));

export const OWN_SHEET = [
  ['Question', 'Type', 'A', 'B', 'C', 'Answer', 'Seconds', 'Tolerance', 'Explanation'],
  ['Which is a bird?', '', 'Cod', 'Wren', 'Eel', 'B', 20, '', 'Cod and eels are fish.'],
  ['Which are even?', 'Checkbox', 2, 3, 4, 'A,C'],
  ['What is frozen water?', '', '', '', '', 'ice'],
  ['What is $\\sqrt{2}$?', 'Number', '', '', '', 1.41, 30, 0.01],
  ['Snow is "warm"', '', '', '', '', false],
];

const textCells = (rows) => rows.map((cells) => cells.map(String));

export const QUESTION_TEXTS = {
  sheets: [
    ...[',', ';', '\t'].map((delimiter) => csv(textCells(OWN_SHEET), delimiter)),
    `sep=;\n${csv([['Week 2'], KAHOOT_HEADER, [1, 'Up?', 'North', 'South', '', '', 20, '1,2']], ';')}`,
    'Question,Correct Answer,Incorrect Answer 1\nUp?,North,South\nLegs?,4,\n',
    'Question Text,Question Type,Option 1,Option 2,Correct Answer\nIce?,Fill-in-the-Blank,a,b,\nUp?,,x,y,2\n',
  ],
  GIFT: [
    '// Hills\n$CATEGORY: a\n::One:: Snow is {=white # Yes ~%50%grey} by day.\n\nTwo? {~%50%a\\=b ~%50%c ~%-100%d}',
    '[html]<p>Ice &amp; fire<br>mix.</p> {F####No.}\n\n[markdown]**Peak** \\(x\\)? {=K2 =%50%K3}',
    'Pi? {#3.1..3.2}\n\nYear? {#=1953:0 =%50%1953:2}\n\nPair {=a -> b =c -> d}\n\nDiscuss. {}',
  ],
  XML: [MANY.moodle(2), MANY.qti1(2), qti2Choice('Up?', ['North', 'South'])],
  Anki: [MANY.anki(4), '#html:true\n{{c1::Ice}} is {{c2::cold::how?}}\tIt floats.'],
  'typed text': [
    MANY.text(2),
    MANY.markdown(2),
    'Sure!\n\n**1. Bird?** a) Cod *b) Wren\nWhy: it flies.\n2. Ice floats. (True)\nQ3: Legs?\nAnswer: 6',
    '1. Match.\n1) cow\ta) chick\n2) hen\tb) calf\n2. Order.\n① x ② y ③ z\n\nKey\n1. 1-b, 2-a\n2. ③①②',
  ],
  Aiken: [MANY.aiken(2), 'Low?\nA) Dale\nB) Fell\nAnswer: a'],
  cards: [MANY.cards(4), 'term,definition\ntarn,"a lake, high up"\nfell,a hill\nbeck,a stream'],
  JSON: [JSON.stringify(fixture('quiz')), MANY.opentdb(2), MANY.json(2)],
};
