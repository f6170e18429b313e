// Moodle XML. A row is a question's place in the file.
import * as say from '../../messages/compiled/codes/readers.ts';
import type { Coded } from '../../messages/format.ts';
import type { TextReader } from './contract.ts';
import {
  type Answers,
  around,
  BLANK,
  best,
  type Graded,
  gapName,
  gradedChoice,
  gradedTyped,
  matchingOf,
  numberAnswers,
  orderingOf,
  warnOfCase,
  withoutPraise,
} from './graded.ts';
import { type Attempt, lackedKind, remark, remarkOnSameKey, trueOrFalse } from './harvest.ts';
import { richHtml, richIfHtml, richNodes } from './markup/html.ts';
import { richMarkdown } from './markup/markdown.ts';
import { plainText, type RichText } from './markup/page.ts';
import { withDollars } from './markup/scripts.ts';
import {
  childOf,
  childrenOf,
  type Element,
  find,
  findAll,
  parseXml,
  rootName,
  textIn,
  trimmedText,
} from './markup/xml.ts';
import { fileName, Parts } from './parts.ts';

/** The text of an element that has a `format` and a `<text>`. */
function rich(holder: Element | undefined): RichText {
  const inner = childOf(holder, 'text');
  if (childrenOf(inner).length > 0) return richNodes(inner?.children ?? []);
  const text = (
    inner ? textIn(inner) : (holder?.children.filter((node) => typeof node === 'string').join('') ?? '')
  ).trim();
  const format = holder?.attributes.format;
  if (format === 'html') return richHtml(text);
  if (format === 'markdown') return richMarkdown(text);
  return format === 'plain_text' ? plainText(withDollars(text)) : richIfHtml(text);
}

const setting = (question: Element, name: string) => trimmedText(childOf(question, name)).toLowerCase();

const literal = (holder: Element | undefined) => trimmedText(childOf(holder, 'text') ?? holder);

function graded(question: Element, textOf: (answer: Element) => string) {
  return childrenOf(question, 'answer').map((answer) => {
    const share = Number.parseFloat(answer.attributes.fraction ?? setting(answer, 'fraction')) || 0;
    return {
      answer,
      text: textOf(answer),
      share,
      feedback: share > 0 ? rich(childOf(answer, 'feedback')).text : '',
    };
  });
}

function choice(question: Element, parts: Parts): Answers {
  const answers = graded(question, (answer) => parts.option(rich(answer)));
  const earning = answers.filter(({ share }) => share > 0);
  const single =
    setting(question, 'single') || String(earning.length < 2 || earning.some(({ share }) => share >= 100));
  return gradedChoice(answers, question.attributes.type !== 'multichoice' || /^(false|0)$/.test(single));
}

/** Moodle goes by the order of the two answers when their words are not English. */
function trueFalse(question: Element): Answers {
  const answers = graded(question, (answer) => rich(answer).text);
  const [right, another] = best(answers);
  if (right && !another && /^(true|false)$/i.test(right.text)) return trueOrFalse(/^t/i.test(right.text));
  const choice = gradedChoice(answers, false);
  return { ...choice, kind: 'trueFalse', explanation: '' };
}

function numerical(question: Element): Answers {
  const right = best(graded(question, literal).filter(({ text }) => text !== '*'));
  const ranges = right.map(({ text, answer }) => around(text, setting(answer, 'tolerance')));
  return { ...numberAnswers(ranges), explanation: withoutPraise(right[0]?.feedback) };
}

const matching = (question: Element, parts: Parts) =>
  matchingOf(
    childrenOf(question, 'subquestion').map((pair) => [
      parts.option(rich(pair)),
      parts.option(rich(childOf(pair, 'answer'))),
    ]),
  );

type Built = (Answers & { text?: string }) | Coded;

/** `[[2]]` is a gap for the second of the listed words. */
function missingWords(question: Element, stem: string): Built {
  const words = findAll(question, /^(selectoption|dragbox)$/).map((word) => ({
    text: rich(word).text,
    group: setting(word, 'group'),
  }));
  const gaps = [...stem.matchAll(/\[\[(\d+)\]\]/g)].map(([, place]) => words[Number(place) - 1]);
  const groups = new Set(gaps.map((word) => word?.group));
  const options = words.filter(({ group }) => groups.has(group)).map(({ text }) => text);
  let count = 0;
  const text = stem.replace(/\[\[\d+\]\]/g, () => (gaps.length > 1 ? `${gapName(count++)} ${BLANK}` : BLANK));
  const pairs = gaps.map((word, index) => [gapName(index), word?.text ?? ''] as const);
  if (gaps.length > 1) return { ...matchingOf(pairs, options), text };
  return { kind: 'choice', options, correct: pairs.map(([, word]) => word), text };
}

const EMBEDDED = /\{\d{0,3}:([A-Z_]{2,20}):((?:\\.|[^\\{}]){1,5000})\}/g;

/** Embedded answers, as in `{1:MULTICHOICE:Wood~=Iron}`. */
function cloze(stem: string): Built {
  const [gap, another] = stem.matchAll(EMBEDDED);
  if (!gap || another) return gap ? say.severalGaps : lackedKind('description');
  const [, type = '', list = ''] = gap;
  const answers = list.split(/(?<!\\)~/).map((entry): Graded => {
    const [head = '', weight] = /^\s*(?:=|%(-?[\d.]+)%)/.exec(entry) ?? [];
    const [text = '', feedback] = entry.slice(head.length).split(/(?<!\\)#/);
    return { text: text.replace(/\\([}#~/"\\])/g, '$1'), share: head ? Number(weight ?? 100) : 0, feedback };
  });
  const text = stem.replace(EMBEDDED, BLANK);
  if (/^(SHORT|SA|MW)/.test(type)) return { ...gradedTyped(answers), text };
  if (!type.startsWith('N')) return { ...gradedChoice(answers, /^(MR|MULTIRESPONSE)/.test(type)), text };
  const ranges = best(answers).map((answer) => answer.text.split(':'));
  return { ...numberAnswers(ranges.map(([middle = '', tolerance]) => around(middle, tolerance))), text };
}

function built(question: Element, stem: string, parts: Parts): Built {
  const type = question.attributes.type?.toLowerCase() ?? '';
  switch (type) {
    case 'multichoice':
    case 'multichoiceset':
    case 'oumultiresponse':
      return choice(question, parts);
    case 'truefalse':
      return trueFalse(question);
    case 'shortanswer':
      warnOfCase(parts, setting(question, 'usecase') === '1');
      return gradedTyped(graded(question, literal));
    case 'numerical':
      return numerical(question);
    case 'match':
    case 'matching':
    case 'ddmatch':
      return matching(question, parts);
    case 'ordering': {
      const items = graded(question, (answer) => parts.option(rich(answer)));
      const isNumbered = new Set(items.map(({ share }) => share)).size === items.length;
      return orderingOf(items.sort((a, b) => (isNumbered ? a.share - b.share : 0)).map(({ text }) => text));
    }
    case 'gapselect':
    case 'ddwtos':
      return missingWords(question, stem);
    case 'cloze':
    case 'multianswer':
      return cloze(stem);
    default:
      return lackedKind(type);
  }
}

function attemptOf(question: Element, parts: Parts): Attempt {
  if (question.isBroken) return say.brokenXml;
  const text = parts.stem(rich(childOf(question, 'questiontext'))) || literal(childOf(question, 'name'));
  // Moodle 1.9 kept a question's picture apart from its text.
  const picture = trimmedText(childOf(question, 'image_base64'));
  if (picture) parts.stem({ ...plainText(''), pictures: [`data:;base64,${picture}`] });
  const answers = built(question, text, parts);
  if ('code' in answers) return answers;
  return {
    text,
    ...answers,
    explanation: rich(childOf(question, 'generalfeedback')).text || answers.explanation,
  };
}

function pictureIn(question: Element, address: string): Uint8Array | undefined {
  const name = fileName(address);
  const file = findAll(question, 'file').find(({ attributes }) => attributes.name === name);
  return file && Buffer.from(textIn(file), 'base64');
}

export const MOODLE: TextReader = {
  claim: (text) => (/^(quiz|question)$/.test(rootName(text)) ? 'sure' : undefined),
  read(text, harvest) {
    const root = parseXml(text);
    const questions = findAll(root, 'question').filter(({ attributes }) => attributes.type !== 'category');
    for (const [index, question] of questions.entries()) {
      const parts = new Parts();
      parts.take(harvest, index + 1, attemptOf(question, parts), (address) => pictureIn(question, address));
    }
    if (find(root, 'quiz') && !text.includes('</quiz>')) remark(harvest, say.cutOff);
    remarkOnSameKey(harvest);
    return { format: 'moodle' };
  },
};
