// What a header says of its columns. It is only a hint: `layout.ts` holds it against the cells.
import type { Role } from '../../columns.ts';
import type { Format } from '../../findings.ts';
import { filled, type Row, shareOf } from '../table.ts';
import { isLanguage, COLUMN_WORDS as WORDS, wordsOf } from '../words.ts';

/** `answer` may be the key or the options. `skip` is known to be of no use, which no hint at all is not. */
export type Hint = Role | 'answer' | 'register' | undefined;

export interface Header {
  readonly row: Row;
  /** As `wordsOf` gives them. */
  readonly names: readonly string[];
  readonly hints: readonly Hint[];
}

/** Longer than any template's, so that a line of instructions is no header. */
const LONGEST_NAME = 200;
const MOST_WORDS = 6;
const MOST_COLUMNS = 100;

const GLUED_LABEL = /^(option|opt|choice|answer|ans|opcion|opcao|antwort|reponse|choix)([a-h])$/;
const LABEL = /(?:^| )(\p{Nd}{1,2}|[a-jа-еα-εابجدא-הก-ง])(?= |$)/u;

const nameOf = (cell: string) =>
  cell.length > LONGEST_NAME ? '' : wordsOf(cell).replace(GLUED_LABEL, '$1 $2');

/** Without the advice that templates add: "3. Question (up to 120 characters)". */
const headOf = (cell: string) =>
  nameOf(cell.replace(/^\d\. (?=\p{L})/u, '').split(/(?<=\S.)(?:[(（:：\n,]| [-–—] )/, 1)[0] ?? '');

export const labelIn = (name: string) => LABEL.exec(name)?.[1];

function answerHint(head: string, name: string): Hint {
  const isRight = WORDS.right.test(head);
  if (WORDS.wrong.test(head))
    return isRight && !/^(غير|غیر|לא|не) | (غير|غیر|לא) |不|ไม่/.test(head) ? 'key' : 'wrong';
  if (isRight) return /(^| )(غير|לא|не|not|no) |不正/.test(head) && !/^no /.test(head) ? 'wrong' : 'key';
  if (WORDS.accepted.test(head)) return 'accepted';
  const isOption = WORDS.option.test(head);
  if (!isOption && !WORDS.answer.test(head)) return undefined;
  if (/ (count|total)$|^(number|num|no) of /.test(head)) return 'skip';
  if (!isOption && !labelIn(head)) return 'answer';
  const advice = name.slice(head.length + 1);
  return advice.split(' ').length <= 2 && WORDS.right.test(advice) ? 'key' : 'option';
}

const NOTED = ['explanation', 'picture', 'tolerance', 'seconds', 'kind'] as const;

function hintOf(cell: string): Hint {
  if (!cell || cell.length > LONGEST_NAME) return undefined;
  const [head, name] = [headOf(cell), nameOf(cell)];
  const words = head.split(' ').length;
  if (words > MOST_WORDS || (words > 2 && /[?？؟]/.test(cell))) return undefined;
  if (head && labelIn(head) === head) return head === 'n' ? 'skip' : 'option';
  if (/^(prompt|left|term|item|premise) (\d+|[a-j])$/.test(head)) return 'prompt';
  if (/^(right|match|definition) (\d+|[a-j])$/.test(head)) return 'option';
  return wordedHint(head, name);
}

function wordedHint(head: string, name: string): Hint {
  const noted = NOTED.find((role) => WORDS[role].test(head));
  if (noted) return noted;
  const isQuestion = WORDS.question.test(head);
  const answer =
    isQuestion && WORDS.question.test(head.split(' ')[0] ?? '') ? undefined : answerHint(head, name);
  if (answer) return answer;
  if (WORDS.other.test(head) && !(isQuestion && /title|titel|titre|titulo/.test(head))) return 'skip';
  if (isQuestion) return /\d$/.test(head) ? 'skip' : 'question';
  if (/correct answer/.test(name)) return 'key';
  return (['definition', 'term', 'register'] as const).find((role) => WORDS[role].test(head));
}

/** "Chaguo 1, Chaguo 2" are options in any language. */
function withSeries(names: readonly string[], hints: readonly Hint[]): Hint[] {
  const stems = names.map((name, column) =>
    !hints[column] && labelIn(name) ? name.replace(LABEL, '') : undefined,
  );
  const isInSeries = (column: number) =>
    stems[column] !== undefined &&
    [column - 1, column + 1].some((next) => stems[next] === stems[column] && names[next] !== names[column]);
  const isNumbering = names.some((name) =>
    /^(column|col|field|unnamed|columna|spalte|colonne) 0?1$/.test(name),
  );
  return hints.map((hint, column) => (isInSeries(column) && !isNumbering ? 'option' : hint));
}

const count = (hints: readonly Hint[], ...wanted: Hint[]) =>
  hints.filter((hint) => wanted.includes(hint)).length;

export function headerOf(row: Row): Header {
  const cells = row.cells.slice(0, MOST_COLUMNS);
  const names = cells.map(nameOf);
  let hints = withSeries(names, cells.map(hintOf));
  const replace = (from: Hint, to: Hint) => hints.map((hint) => (hint === from ? to : hint));
  if (count(hints, 'option') < 2 && count(hints, 'answer') >= (hints.includes('key') ? 2 : 3))
    hints = replace('answer', 'option');
  // "Q, A" and "Left, Right".
  if (count(hints, 'option') === 1 && names.includes('a') && !hints.includes('key'))
    hints = replace('option', 'answer');
  if (names.includes('left') && names.includes('right')) hints = replace('key', 'definition');
  return { row, names, hints };
}

/** For a row that heads cards, if anything. */
export function withLanguages(header: Header): Header {
  const isNamed = (name: string) => name.length > 1 && name.length < 30 && isLanguage(name);
  return {
    ...header,
    hints: header.hints.map(
      (hint, column) => hint ?? (isNamed(header.names[column] ?? '') ? 'term' : undefined),
    ),
  };
}

export const headsCards = ({ hints }: Header) =>
  count(hints, 'term', 'definition') >= 2 &&
  count(hints, 'question', 'key', 'answer', 'option', 'wrong') === 0;

/** How many columns it names, if it reads as a header. A question, its letters A to D and a key do not. */
export function strengthOf(header: Header): number {
  const { names, hints, row } = header;
  const known = hints.filter(Boolean).length;
  const worded = hints.filter(
    (hint, column) => hint && labelIn(names[column] ?? '') !== names[column],
  ).length;
  const isAsking = row.cells.some((cell) => /\S+ \S+ .*[?？؟]$/.test(cell.slice(-LONGEST_NAME)));
  const hasQuestion = count(hints, 'question', 'term', 'definition') > 0;
  const hasKey = count(hints, 'key', 'answer') > 0;
  const hasOptions = count(hints, 'option', 'wrong') > 1;
  const isWhole = hasQuestion
    ? hasKey ||
      hasOptions ||
      headsCards(header) ||
      (hints.includes('question') && count(hints, 'skip', 'option', 'kind') > 0)
    : hasKey && hasOptions && worded > 0 && !isAsking && !repeatsCell(row);
  return isWhole && known >= 0.4 * filled(row.cells).length ? known : 0;
}

/** As a question's key repeats an option. */
export const repeatsCell = ({ cells }: Row) => new Set(filled(cells)).size < filled(cells).length;

/** "Options" may stand over "A, B, C" in the next row, and "Correct" over columns of ticks. */
export function joinedHeader(upper: Row, lower: Row | undefined): Header | undefined {
  if (!lower) return undefined;
  const [above, below] = [headerOf(upper), headerOf(lower)];
  const question = above.hints.indexOf('question');
  const isLabels = count(below.hints, 'option', 'wrong') > 1 && shareOf(filled(lower.cells), hintOf) > 0.7;
  if (question < 0 || lower.cells[question] || !isLabels) return undefined;
  let carried = '';
  const cells = Array.from({ length: Math.max(upper.cells.length, lower.cells.length) }, (_, column) => {
    const [top = '', bottom = ''] = [upper.cells[column], lower.cells[column]];
    carried = top || carried;
    if (bottom && hintOf(carried) === 'key' && hintOf(bottom) === 'option') return `Correct ${bottom}`;
    return bottom || top;
  });
  return headerOf({ number: lower.number, cells });
}

export const isOurHeader = ({ names }: Header) =>
  ['kind', 'option a', 'correct', 'tolerance'].every((name) => names.includes(name)) &&
  filled(names).every((name) =>
    /^(kind|question|(option|prompt) [a-j]|correct|tolerance|seconds|explanation)$/.test(name),
  );

export function formatOf(header: Header): Format {
  const { names, hints } = header;
  const has = (...starts: string[]) => starts.every((start) => names.some((name) => name.startsWith(start)));
  if (isOurHeader(header)) return 'gauntlet';
  if (has('question text', 'question type', 'option 1')) return 'quizizz';
  if (has('question text', 'answer 1', 'correct answer')) return 'blooket';
  if (has('answer 1', 'time limit', 'correct answer')) return 'kahoot';
  const isGimkit = has('incorrect answer') || filled(names).length === 2;
  return isGimkit && has('correct answer') && !hints.includes('option') ? 'gimkit' : 'sheet';
}
