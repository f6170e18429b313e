// Question files of every format. What is read is played, and exported to be read again.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { pupilView } from '../../../src/classroom/rules/views.ts';
import { splitFormulas } from '../../../src/questions/formulas.ts';
import { readQuiz } from '../../../src/questions/import/read.ts';
import { isRight } from '../../../src/questions/marking.ts';
import { reportLines } from '../../../src/questions/report.ts';
import { faultIn } from '../../../src/questions/validity.ts';
import { mutatedBytes, mutatedDocument, mutatedText, stretched } from '../../support/mutate.js';
import { docx, MANY, xlsx } from '../../support/quiz-files.js';
import { formatSetCsv, formatSetFile } from '../../support/set-files.js';
import { lesson } from '../../support/summit-rules.js';
import { OWN_SHEET, QUESTION_TEXTS } from '../samples.js';

const read = (content, separator) => readQuiz({ name: 'quiz', bytes: Buffer.from(content), separator });

async function use(content, separator) {
  const reading = await read(content, separator);
  const { questions, pictures } = reading;
  reportLines(reading);
  if (questions.length === 0) return 'refused';
  for (const question of questions) {
    const { kind, text, correct } = question;
    assert.equal(faultIn(question), undefined);
    assert.ok(
      isRight(question, ['multiple', 'matching', 'ordering'].includes(kind) ? correct : correct.slice(0, 1)),
      'its key is marked wrong',
    );
    splitFormulas(text);
  }
  const { game, pupil } = lesson({ questions });
  pupilView(game, pupil, 0);
  const again = await read(formatSetFile(reading, pictures)).catch(assert.ifError);
  assert.deepEqual([again.title, again.questions], [reading.title, questions]);
  assert.equal((await read(formatSetCsv(reading)).catch(assert.ifError)).questions.length, questions.length);
}

const { JSON: jsonTexts, ...otherTexts } = QUESTION_TEXTS;
const ALL_TEXTS = Object.values(QUESTION_TEXTS).flat();
const WORKBOOK = xlsx([OWN_SHEET]);

/** A sound archive, so that the damage reaches the XML's reader. */
const workbookWithBadPart = fc.oneof(
  ...Object.entries(unzipSync(WORKBOOK)).map(([name, xml]) =>
    mutatedText(strFromU8(xml)).map((text) => xlsx([OWN_SHEET], { [name]: text })),
  ),
);

export const QUESTIONS = {
  ...Object.fromEntries(
    Object.entries(otherTexts).map(([format, texts]) => [
      `questions in ${format}`,
      { runs: 250, input: mutatedText(...texts), use },
    ]),
  ),
  'questions in JSON': {
    runs: 250,
    input: mutatedDocument(...jsonTexts.map((text) => JSON.parse(text))),
    use,
  },
  'questions in workbooks': { runs: 250, input: fc.oneof(mutatedBytes(WORKBOOK), workbookWithBadPart), use },
  'questions in Word': {
    runs: 150,
    input: mutatedText(strFromU8(unzipSync(MANY.word(2))['word/document.xml'])).map((body) => docx(body)),
    use,
  },
  'questions in any encoding': {
    runs: 150,
    input: mutatedBytes(...ALL_TEXTS, Buffer.from(`\ufeff${MANY.csv(2)}`, 'utf16le')),
    use,
  },
  'cards with any separator': {
    runs: 150,
    input: mutatedText('|', ' - ', '\\t').filter(Boolean),
    use: (separator) =>
      use(['tarn', 'a lake\nfell', '"a hill"\nbeck', 'a stream'].join(separator), separator),
  },
  'questions with long runs': { runs: 12, input: stretched(300_000, ...ALL_TEXTS), use },
};
