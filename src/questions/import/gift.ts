// Moodle's GIFT, read as Moodle's own importer reads it. Where that would fail, or plainly misread, this forgives.
import * as say from '../../messages/compiled/codes/readers.ts';
import { QUIZ_LIMITS } from '../limits.ts';
import type { TextReader } from './contract.ts';
import {
  type Answers,
  around,
  BLANK,
  best,
  between,
  type Graded,
  gradedChoice,
  gradedTyped,
  matchingOf,
  numberAnswers,
  orderingOf,
  withoutPraise,
} from './graded.ts';
import { type Attempt, lackedKind, remarkOnSameKey, trueOrFalse } from './harvest.ts';
import { richHtml, richIfHtml } from './markup/html.ts';
import { richMarkdown } from './markup/markdown.ts';
import { plainText, type RichText } from './markup/page.ts';
import { withDollars } from './markup/scripts.ts';
import { Parts } from './parts.ts';

/** Room for a question, its options, their feedback and its tags. */
const LONGEST_BLOCK = 10 * QUIZ_LIMITS.textLength;

const OPENS_ANSWERS = String.raw`\{\s{0,99}([=~#>]|(T|F|TRUE|FALSE)\s{0,99}[#}])`;
const SIGNS_OF_GIFT = new RegExp(
  String.raw`^[ \t]{0,99}(\$CATEGORY:|::[^\n]{0,200}::)|(?<![_^}]|\\[a-z]{1,12})${OPENS_ANSWERS}`,
  'm',
);
const HOLDS_ANSWERS = new RegExp(`^${OPENS_ANSWERS}`, 'i');

interface Block {
  readonly row: number;
  readonly lines: string[];
}

function startsAnother(line: string, last: string, isAfterGap: boolean): boolean {
  const isAfterAnswers = /(?<!\\)\}$/.test(last.slice(-2));
  if (isAfterGap)
    return (
      isAfterAnswers ||
      !/^[{}~=#]/.test(line) ||
      (line[0] === '{' && !HOLDS_ANSWERS.test(line) && line !== '{')
    );
  return isAfterAnswers && !/^[{}~=#]/.test(line) && (SIGNS_OF_GIFT.test(line) || line.endsWith('{'));
}

/** Blank lines part questions. A stray one among the answers is forgiven, and so is a missing one after them. */
function* blocksIn(text: string): Generator<Block> {
  let block: Block | undefined;
  let isAfterGap = false;
  for (const [index, untrimmed] of text.split('\n').entries()) {
    const line = untrimmed.trim();
    const isGap = !line || line.startsWith('$CATEGORY:');
    isAfterGap ||= isGap;
    if (isGap || line.startsWith('//')) continue;
    if (!block || startsAnother(line, block.lines.at(-1) ?? '', isAfterGap)) {
      if (block) yield block;
      block = { row: index + 1, lines: [] };
    }
    block.lines.push(line);
    isAfterGap = false;
  }
  if (block) yield block;
}

/** An escaped sign is hidden while the text is split, as one of Unicode's noncharacters. */
const SIGNS = '\\:#={}~n';
const FIRST_STAND_IN = 0xfdd0;
const standIn = (sign: string) => String.fromCharCode(FIRST_STAND_IN + SIGNS.indexOf(sign));

const hidden = (source: string) =>
  source.replace(/\\(n(?:eq?|u|ot|abla|eg)\b|[\\:#={}~n])/g, (whole, sign: string) => {
    if (sign.length === 1) return standIn(sign);
    return /\\\(|\$/.test(source) ? whole : standIn('n') + sign.slice(1);
  });

const shown = (text: string) =>
  text
    .replace(/\s+/g, ' ')
    .replace(/[\ufdd0-\ufdd7]/g, (sign) =>
      SIGNS.charAt(sign.charCodeAt(0) - FIRST_STAND_IN).replace('n', '\n'),
    )
    .trim();

const FORMAT_TAG = /^\s*\[(html|markdown|plain|moodle)\]/;

function rich(source: string, outerFormat: string): RichText {
  const [tag = '', format = outerFormat] = FORMAT_TAG.exec(source) ?? [];
  const text = shown(source.slice(tag.length));
  if (format === 'html') return richHtml(text);
  if (format === 'markdown') return richMarkdown(text);
  return format === 'plain' ? plainText(withDollars(text)) : richIfHtml(text);
}

function cut(text: string, mark: string, at = text.indexOf(mark)): [string, string] {
  return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at + mark.length)];
}

/** The outermost pairs of braces. TeX has them too, and people forget to escape those. */
function bracesIn(text: string): { from: number; to: number }[] | undefined {
  const pairs = [];
  let [depth, from] = [0, 0];
  for (const { 0: brace, index } of text.matchAll(/[{}]/g)) {
    if (brace === '{' && depth++ === 0) from = index;
    if (brace === '}' && depth > 0 && --depth === 0) pairs.push({ from, to: index + 1 });
  }
  if (depth === 0) return pairs;
  const to = text.indexOf('}', from) + 1;
  return to > 0 ? [...pairs, { from, to }] : undefined;
}

const FULL_MARKS = 100;

interface Context {
  readonly parts: Parts;
  readonly format: string;
}

/** Each answer begins at `=` or `~`. Its `text` is still as it was written. */
function answersIn(source: string, { format }: Context): Graded[] {
  return source.split(/(?=[=~])/).flatMap((entry) => {
    const [head = '', sign, weight] = /^\s*([=~]?)\s*(?:%(-?\d{1,3}(?:[.,]\d*)?)%)?/.exec(entry) ?? [];
    const [text, feedback] = cut(entry.slice(head.length), '#');
    const isRight = sign === '=' || (!sign && !source.includes('~'));
    const share = weight ? Number(weight.replace(',', '.')) : Number(isRight) * FULL_MARKS;
    return text.trim() ? [{ text, share, feedback: share > 0 ? rich(feedback, format).text : '' }] : [];
  });
}

/** With an answer on each line, "~x = 2" is one wrong answer. Moodle would make "2" a right one. */
function withSignsAsText(source: string, { parts }: Context): string {
  const lines = source.split('\n');
  if (lines.filter((line) => /^\s*[=~]/.test(line)).length < 2) return source;
  const mended = lines
    .map((line) => line.replace(/(?<=[^\s~])=|(?<=[^\s~] )=(?= )/g, standIn('=')))
    .join('\n');
  if (mended !== source) parts.warn(say.signAsText);
  return mended;
}

function choiceIn(source: string, context: Context): Answers {
  const { parts, format } = context;
  const answers = answersIn(source, context).map((answer) => ({
    ...answer,
    text: parts.option(rich(answer.text, format)),
  }));
  const full = answers.filter(({ share }) => share >= FULL_MARKS);
  if (full.length > 1 && source.includes('=')) parts.warn(say.severalEquals);
  return gradedChoice(answers, full.length === 0 && answers.some(({ share }) => share > 0));
}

function numbersIn(source: string, context: Context): Answers {
  const [listed] = cut(source.slice(1), '~');
  const right = best(answersIn(listed, context).filter(({ text }) => text.trim() !== '*'));
  const ranges = right.map(({ text }) => {
    const plain = shown(text);
    return plain.includes('..') ? between(...cut(plain, '..')) : around(...cut(plain, ':'));
  });
  return { ...numberAnswers(ranges), explanation: withoutPraise(right[0]?.feedback) };
}

/** Tells the kind by Moodle's tests, in Moodle's order. */
function answersOf(written: string, context: Context): Answers {
  const { parts, format } = context;
  const option = (text: string) => parts.option(rich(text, format));
  if (written.startsWith('#')) return numbersIn(written, context);
  // The first line of an ordering question holds its settings.
  if (written.startsWith('>')) return orderingOf(written.split('\n').slice(1).map(option));
  const source = withSignsAsText(written, context);
  if (source.includes('~')) return choiceIn(source, context);
  if (source.includes('=') && source.includes('->')) {
    const pairs = source.split('=').filter((pair) => pair.trim());
    return matchingOf(
      pairs.map((pair) => cut(pair, '->')).map(([left, right]) => [option(left), shown(right)]),
    );
  }
  // Of its two remarks, one is for a wrong answer and one for a right one: neither is for everyone.
  const [, truth] = /^(T|TRUE|F|FALSE)\s*(#|$)/i.exec(source) ?? [];
  if (truth) return trueOrFalse(/^t/i.test(truth));
  return gradedTyped(
    answersIn(source, context).map((answer) => ({
      ...answer,
      text: shown(answer.text.replace(FORMAT_TAG, '')),
    })),
  );
}

function attemptOf(block: string, parts: Parts): Attempt {
  if (block.length > LONGEST_BLOCK && !block.includes('data:image')) return say.blockTooLong;
  const whole = hidden(block);
  const [name, untitled] = whole.startsWith('::') ? cut(whole.slice(2), '::') : ['', whole];
  const source = (untitled || name).trim();
  const braces = bracesIn(source);
  if (!braces) return say.braceNeverClosed;
  const marked = braces.filter(({ from, to }) => HOLDS_ANSWERS.test(source.slice(from, to)));
  if (marked.length > 1 || /\{\d*:[A-Z_]{2,20}:/.test(source)) return say.severalGaps;
  const { from, to } = marked[0] ?? braces.at(-1) ?? {};
  if (from === undefined || to === undefined) return say.noBraces;
  const inside = source.slice(from + 1, to - 1);
  const [written, general] = cut(inside, '####', inside.lastIndexOf('####'));
  if (!written.trim()) return lackedKind('essay');
  const after = source.slice(to);
  const stem = source.slice(0, from) + (after && !/^\s*\/\//.test(after) ? BLANK + after : '');
  const [, format = 'moodle'] = FORMAT_TAG.exec(stem) ?? [];
  const answers = answersOf(written.trim(), { parts, format });
  return {
    ...answers,
    text: parts.stem(rich(stem, format)) || shown(name),
    explanation: rich(general, format).text || answers.explanation,
  };
}

export const GIFT: TextReader = {
  claim: (text) => (SIGNS_OF_GIFT.test(text) ? 'likely' : undefined),
  read(text, harvest) {
    for (const { row, lines } of blocksIn(text)) {
      const parts = new Parts();
      parts.take(harvest, row, attemptOf(lines.join('\n'), parts));
    }
    remarkOnSameKey(harvest);
    return { format: 'gift' };
  },
};
