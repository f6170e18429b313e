// Cards, as Quizlet exports them: no header, and a term and its definition on each line.
import { nextInt, seededRandom } from '../../core/random.ts';
import * as say from '../../messages/compiled/codes/sheet.ts';
import { QUIZ_LIMITS } from '../limits.ts';
import { quoted, tidyText } from '../validity.ts';
import { csvRows, headOf } from './csv.ts';
import { type Harvest, remark, take, Unreadable } from './harvest.ts';
import { bestOf, columnsIn, filled, type Rows, shareOf, tableOf, tooManyRows } from './table.ts';
import { COLUMN_WORDS, wordsOf } from './words.ts';

const WRONG_OPTIONS = 3;
const LONGEST_HEADING = 40;

/** Quizlet itself quotes nothing, but a spreadsheet that saved the cards again does. */
function rowsOf(text: string, separator: string): Rows {
  const { rows, isCutOff } = csvRows(text, separator);
  if (!isCutOff) return rows;
  const lines = text.trimEnd().split('\n');
  if (lines.length > QUIZ_LIMITS.rows) throw tooManyRows();
  return lines.map((line) => line.split(separator).map((cell) => cell.trim()));
}

const namesColumn = (cell: string, words: RegExp) =>
  cell.length < LONGEST_HEADING && words.test(wordsOf(cell));

/** The share of rows that hold just two things. 0 for what is plainly a test's options, a register or figures. */
export function cardShare(rows: Rows): number {
  const lines = rows.map(filled).filter(({ length }) => length > 0);
  const pairs = lines.filter(({ length }) => length === 2);
  const [first = ''] = pairs[0] ?? [];
  const isOther =
    shareOf(lines, ([cell = '']) => /^\(?[a-d][.)] /i.test(cell)) > 0.3 ||
    shareOf(pairs, (pair) => pair.every((cell) => /^[\d.,:-]+$/.test(cell))) > 0.8 ||
    (namesColumn(first, COLUMN_WORDS.register) &&
      shareOf(pairs, ([, cell = '']) => /^[+\d]|@/.test(cell)) >= 0.5);
  return isOther ? 0 : pairs.length / Math.max(lines.length, 1);
}

/** Whether the mark falls within a sentence, after more words than a term has. */
function isInSentence(line: string, mark: string): boolean {
  const [before = '', after] = line.split(`${mark} `, 2);
  return after !== undefined && before.split(' ', 5).length >= (/[.!]$/.test(line) ? 2 : 5);
}

const isProse = (lines: readonly string[], mark: string) =>
  /^[,;]$/.test(mark) && (lines.length < 2 || shareOf(lines, (line) => isInSentence(line, mark)) >= 0.5);

/** Nothing, unless one of the usual separators plainly splits most lines in two. */
export function usualSeparator(text: string): string | undefined {
  const head = headOf(text);
  const lines = filled(head.split('\n'));
  const shareWith = (mark: string) => (isProse(lines, mark) ? 0 : cardShare(rowsOf(head, mark)));
  const [tab = 0, comma = 0, semicolon = 0] = ['\t', ',', ';'].map(shareWith);
  if (tab > 0.5) return '\t';
  if (comma === semicolon || Math.max(comma, semicolon) <= 0.5) return undefined;
  return comma > semicolon ? ',' : ';';
}

/** The mark that splits most lines in two, to offer as the separator. Nothing, unless that makes cards of them. */
export function likelySeparator(text: string): string | undefined {
  const lines = filled(headOf(text).split('\n'));
  const marks = lines
    .slice(0, 5)
    .flatMap((line) => line.match(/\t| [-–—] |[-=]?>|[/|=:;,#~*>@→：]+/g)?.slice(0, 5) ?? []);
  const isSplitting = (mark: string) =>
    !isProse(lines, mark) &&
    shareOf(lines, (line) => line.includes(mark)) > 0.7 &&
    cardShare(lines.map((line) => line.split(mark))) > 0.5;
  return lines.length < 2
    ? undefined
    : bestOf(marks.filter(isSplitting), ({ length }) => length)?.replace('\t', '\\t');
}

interface Card {
  readonly row: number;
  readonly term: string;
  readonly definition: string;
  readonly explanation?: string;
}

const isHeading = ({ term, definition }: Card) =>
  /^(terms?|word|front)\n(definitions?|meaning|back)$/i.test(`${term}\n${definition}`);

const folded = (text: string) => text.toLowerCase();

/** The same on every import, and never another meaning of the same term. */
function wrongOptions(term: string, definitions: readonly string[], meanings: ReadonlySet<string>): string[] {
  const random = seededRandom('cards', term);
  const wrong = new Set<string>();
  for (let count = 0; count < WRONG_OPTIONS; count++) {
    const start = nextInt(random, definitions.length);
    for (let step = 0; step < definitions.length; step++) {
      const definition = definitions[(start + step) % definitions.length] ?? '';
      if (meanings.has(folded(definition)) || wrong.has(definition)) continue;
      wrong.add(definition);
      break;
    }
  }
  return [...wrong];
}

export function takeCards(written: readonly Card[], harvest: Harvest): void {
  const cards = written
    .map((card) => ({ ...card, term: tidyText(card.term), definition: tidyText(card.definition) }))
    .filter(({ term, definition }) => term || definition);
  const meanings = new Map<string, Set<string>>();
  for (const { term, definition } of cards)
    meanings.set(folded(term), (meanings.get(folded(term)) ?? new Set<string>()).add(folded(definition)));
  const definitions = [...new Set(filled(cards.map(({ definition }) => definition)))].filter(
    ({ length }) => length <= QUIZ_LIMITS.optionLength,
  );
  for (const { row, term, definition, explanation } of cards) {
    if (!term || !definition) {
      take(harvest, row, say.halfCard);
      continue;
    }
    const wrong = wrongOptions(term, definitions, meanings.get(folded(term)) ?? new Set());
    const kind = wrong.length > 0 ? 'choice' : 'typed';
    take(harvest, row, {
      kind,
      text: term,
      options: [definition, ...wrong],
      correct: [definition],
      explanation,
    });
  }
}

/** `joiner` puts back what stood between the parts of a definition that was split. */
export function readCardRows(rows: Rows, joiner: string, harvest: Harvest): void {
  const cards = rows.map((cells, index) => {
    const [term = '', ...rest] = filled(cells);
    if (rest.length > 1) remark(harvest, say.severalSeparators, index + 1);
    return { row: index + 1, term, definition: rest.join(joiner) };
  });
  const first = cards.find(({ definition }) => definition);
  takeCards(
    cards.filter((card) => card !== first || !isHeading(card)),
    harvest,
  );
}

/** So that the teacher can turn the cards round, or ask for typed answers. */
export function cardColumns(rows: Rows) {
  const table = tableOf(rows).rows;
  const cells = table.find((row) => filled(row.cells).length > 1)?.cells ?? [];
  const [term = 0, definition = 1] = cells.flatMap((cell, column) => (cell ? column : []));
  return columnsIn(
    table,
    [],
    new Map([
      [term, 'term'],
      [definition, 'definition'],
    ]),
  );
}

export function readCards(text: string, separator: string, harvest: Harvest): void {
  if (!text.includes(separator))
    throw new Unreadable(({ name }) => say.noSuchSeparator({ name, separator: quoted(separator) }));
  const rows = rowsOf(text, separator);
  harvest.columns = cardColumns(rows);
  readCardRows(rows, separator === '\t' ? ' ' : separator.replace(/^[,;]$/, '$& '), harvest);
}
