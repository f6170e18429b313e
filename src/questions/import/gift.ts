// Moodle's GIFT. Each question is parsed apart, so that a bad one costs only itself.
import { decodeHTML } from 'entities';
import gift, {
  type GIFTQuestion,
  type Numerical,
  type NumericalFormat,
  type TextChoice,
  type TextFormat,
} from 'gift-pegjs';
import { QUIZ_LIMITS } from '../limits.ts';
import {
  type Attempt,
  choiceOf,
  type Harvest,
  lackedKind,
  remark,
  remarkOnSameKey,
  take,
  trueOrFalse,
} from './harvest.ts';

/** Room for a question, its options and their feedback. */
const LONGEST_BLOCK = 10 * QUIZ_LIMITS.textLength;

export const isGift = (text: string) =>
  /^[ \t]*(\$CATEGORY:|::[^\n]{0,200}::)|\{\s*([=~#]|(T|F|TRUE|FALSE)\s*[#}])/m.test(text);

/** Blank lines part questions. Unlike Moodle, this forgives a stray one among the answers, and a missing one before a title. */
function* blocksIn(text: string): Generator<{ row: number; source: string }> {
  let row = 0;
  let lines: string[] = [];
  let isAfterGap = false;
  for (const [index, untrimmed] of text.split('\n').entries()) {
    const line = untrimmed.trim();
    const isGap = !line || line.startsWith('$CATEGORY:');
    isAfterGap ||= isGap;
    if (isGap || line.startsWith('//')) continue;
    const isAfterAnswers = lines.at(-1)?.endsWith('}');
    const startsAnother = isAfterGap
      ? isAfterAnswers || !/^[}~=#]/.test(line)
      : isAfterAnswers && line.startsWith('::');
    if (lines.length > 0 && startsAnother) {
      yield { row, source: lines.join('\n') };
      lines = [];
    }
    if (lines.length === 0) row = index + 1;
    lines.push(line);
    isAfterGap = false;
  }
  if (lines.length > 0) yield { row, source: lines.join('\n') };
}

const escaping = (text: string, marks: RegExp) =>
  text.replace(/\\.|[:=~#]/gs, (found) => (found.length === 1 && marks.test(found) ? `\\${found}` : found));

/**
 * Only the answers go to the parser, which is slow on long text and refuses marks that Moodle takes as text,
 * such as those in "Solve: x = 1". A gap in mid-sentence becomes a blank.
 */
function partsOf(source: string): { stem: TextFormat; answers: string } | undefined {
  const untitled = source.replace(/^::.*?(?<!\\)::/s, '').trim();
  const [tag = '', format = 'moodle'] = /^\[(html|markdown|plain|moodle)\]/.exec(untitled) ?? [];
  const [, before, inside, after = ''] =
    /^((?:\\.|[^\\{])*)\{((?:\\.|[^\\}])*)\}(.*)$/s.exec(untitled.slice(tag.length)) ?? [];
  if (before === undefined || inside === undefined) return undefined;
  const text = (after && !/^\s*\/\//.test(after) ? `${before}_____${after}` : before)
    .replace(/\s+/g, ' ')
    .replace(/\\([\\:#={}~n])/g, (_, mark: string) => (mark === 'n' ? '\n' : mark));
  const feedback = inside.includes('####') ? inside.indexOf('####') : inside.length;
  const choices = inside.slice(0, feedback);
  const general = feedback < inside.length ? `####${escaping(inside.slice(feedback + 4), /./)}` : '';
  const strict = /^\s*#/.test(choices) ? choices : escaping(choices, /:/);
  return { stem: { format: format as TextFormat['format'], text }, answers: `${tag}?{${strict}${general}}` };
}

function plain(formatted: TextFormat | null | undefined): string {
  const text = (formatted?.text ?? '').replace(/\\\(\s*(.{1,400}?)\s*\\\)/g, '$$$1$$');
  if (formatted?.format === 'markdown') return text.replace(/\*\*([^*]+)\*\*/g, '$1');
  if (formatted?.format !== 'html') return text;
  const lines = text.replace(/\s+/g, ' ').replace(/ ?<(br|\/p|\/li|\/div)\b[^<>]*> ?/gi, '\n');
  return decodeHTML(lines.replace(/<sup>/gi, '^').replace(/<\/?[a-z][^<>]*>/gi, ''));
}

const marksOf = ({ weight, isCorrect }: Pick<TextChoice, 'weight' | 'isCorrect'>) =>
  weight ?? (isCorrect ? 100 : 0);

/** 0.1 + 0.2, as a teacher would write it. */
const rounded = (value: number) => Number(value.toPrecision(12));

function rangeOf({ number, range = 0, numberLow = Number.NaN, numberHigh = Number.NaN }: NumericalFormat) {
  if (number !== undefined) return { middle: number, tolerance: range };
  return { middle: rounded((numberLow + numberHigh) / 2), tolerance: rounded((numberHigh - numberLow) / 2) };
}

function numberAnswers({ choices }: Numerical) {
  const right = Array.isArray(choices)
    ? choices.filter((each) => marksOf(each) === 100).map(({ text }) => text)
    : [choices];
  const ranges = right.map(rangeOf);
  const correct = ranges.map(({ middle }) => String(middle));
  const tolerance = Math.min(...ranges.map((range) => range.tolerance));
  return { kind: 'number', options: [], correct, tolerance } as const;
}

/** Only full marks count as right. Where no option earns them alone, all that earn any must be ticked. */
function attemptOf(question: GIFTQuestion, text: string): Attempt {
  if (question.type === 'Category' || question.type === 'Description') return lackedKind('description');
  const general = plain(question.globalFeedback);
  if (question.type === 'Essay' || question.type === 'Matching')
    return lackedKind(question.type.toLowerCase());
  if (question.type === 'Numerical') return { ...numberAnswers(question), text, explanation: general };
  if (question.type === 'TF')
    return { ...trueOrFalse(question.isTrue), text, explanation: general || plain(question.trueFeedback) };
  const texts = (choices: readonly TextChoice[]) => choices.map((choice) => plain(choice.text));
  const right = question.choices.filter((choice) => marksOf(choice) === 100);
  const stem = { text, explanation: general || plain(right[0]?.feedback) };
  const options = texts(question.choices);
  if (question.type === 'Short') return { ...stem, kind: 'typed', options: [], correct: texts(right) };
  if (right.length > 0) return { ...stem, ...choiceOf(options, texts(right)) };
  return {
    ...stem,
    kind: 'multiple',
    options,
    correct: texts(question.choices.filter((each) => marksOf(each) > 0)),
  };
}

function read(source: string): Attempt {
  if (source.length > LONGEST_BLOCK) return 'it is too long to be one question';
  const parts = partsOf(source);
  if (!parts)
    return /(?<!\\)\{/.test(source)
      ? 'its { is never closed, as if it were cut off'
      : 'it has no answers between { and }';
  let question: GIFTQuestion | undefined;
  try {
    [question] = gift.parse(parts.answers);
  } catch {
    // The parser's own message lists grammar rules.
  }
  return question
    ? attemptOf(question, plain(parts.stem))
    : 'it is not valid GIFT: put a backslash before any ~ = # { or } that is text';
}

export function readGift(text: string, harvest: Harvest): void {
  for (const { row, source } of blocksIn(text)) {
    take(harvest, row, read(source));
    if (/<img\b/i.test(source)) remark(harvest, 'a picture was left out, so add it in the editor', row);
  }
  remarkOnSameKey(harvest);
}
