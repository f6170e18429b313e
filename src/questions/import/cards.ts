// Quizlet's export: no header, and a term and its definition on each line.
import { nextInt, seededRandom } from '../../core/random.ts';
import { QUIZ_LIMITS } from '../limits.ts';
import { quoted, tidyText } from '../validity.ts';
import { csvRows, DELIMITERS, tooManyRows, withoutBlankRows } from './csv.ts';
import { type Harvest, remark, take, Unreadable } from './harvest.ts';
import type { Rows } from './header.ts';

const WRONG_OPTIONS = 3;
const SAMPLE_LINES = 200;
const SAMPLE_LENGTH = 100_000;

const filled = (cells: readonly string[]) => cells.filter(Boolean);

/** The share of rows that hold just two things. */
export function pairShare(rows: Rows): number {
  const sizes = rows.map((cells) => filled(cells).length).filter(Boolean);
  return sizes.filter((size) => size === 2).length / Math.max(sizes.length, 1);
}

/** Quizlet itself quotes nothing, but a spreadsheet that saved the cards again does. */
function rowsOf(text: string, separator: string): Rows {
  const { rows, isCutOff } = csvRows(text, separator);
  if (!isCutOff) return rows;
  const lines = text.trimEnd().split('\n');
  if (lines.length > QUIZ_LIMITS.rows) throw tooManyRows();
  return lines.map((line) => line.split(separator).map((cell) => cell.trim()));
}

const firstLines = (text: string) => withoutBlankRows(text).slice(0, SAMPLE_LENGTH).split('\n', SAMPLE_LINES);

/** Nothing, unless one of the usual separators plainly splits most lines in two. */
export function usualSeparator(text: string): string | undefined {
  const sample = firstLines(text).join('\n');
  const [tab = 0, comma = 0, semicolon = 0] = DELIMITERS.map((each) => pairShare(rowsOf(sample, each)));
  if (tab > 0.5) return '\t';
  // One line with a comma is more likely a sentence.
  if (!sample.trim().includes('\n') || comma === semicolon || Math.max(comma, semicolon) <= 0.5)
    return undefined;
  return comma > semicolon ? ',' : ';';
}

/** The marks that most lines hold, to offer as the separator. */
export function likelySeparator(text: string): string {
  const lines = filled(firstLines(text));
  const marks = lines
    .slice(0, 5)
    .flatMap((line) => line.match(/\t| [-–—] |[/|=:;,#~*>@]+/g)?.slice(0, 5) ?? []);
  const isCommon = (mark: string) => lines.filter((line) => line.includes(mark)).length > 0.8 * lines.length;
  const mark = marks.sort((left, right) => right.length - left.length).find(isCommon) ?? '';
  return mark.replace('\t', '\\t');
}

interface Card {
  readonly row: number;
  readonly term: string;
  readonly definition: string;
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

/** `joiner` puts back what stood between the parts of a definition that was split. */
export function readCardRows(rows: Rows, joiner: string, harvest: Harvest): void {
  const lines: Card[] = rows
    .map((cells, index) => {
      const [term = '', ...rest] = filled(cells).map(tidyText);
      if (rest.length > 1)
        remark(harvest, 'there is more than one separator, so the first was used', index + 1);
      return { row: index + 1, term, definition: rest.join(joiner) };
    })
    .filter(({ term }) => term);
  const first = lines.find(({ definition }) => definition);
  const cards = lines.filter((card) => card !== first || !isHeading(card));
  const meanings = new Map<string, Set<string>>();
  for (const { term, definition } of cards)
    meanings.set(folded(term), (meanings.get(folded(term)) ?? new Set<string>()).add(folded(definition)));
  const definitions = [...new Set(filled(cards.map(({ definition }) => definition)))].filter(
    ({ length }) => length <= QUIZ_LIMITS.optionLength,
  );

  for (const { row, term, definition } of cards) {
    if (!definition) {
      take(harvest, row, 'it does not hold both a term and a definition');
      continue;
    }
    const wrong = wrongOptions(term, definitions, meanings.get(folded(term)) ?? new Set());
    const kind = wrong.length > 0 ? 'choice' : 'typed';
    take(harvest, row, { kind, text: term, options: [definition, ...wrong], correct: [definition] });
  }
}

export function readCards(text: string, separator: string, harvest: Harvest): void {
  if (!text.includes(separator)) throw new Unreadable(`has no line with the separator ${quoted(separator)}`);
  const joiner = separator === '\t' ? ' ' : separator.replace(/^[,;]$/, '$& ');
  readCardRows(rowsOf(text, separator), joiner, harvest);
}
