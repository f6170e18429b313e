// How a table is to be read: where its headers are, and what each column under them holds.
import { ROLES, type Role } from '../../columns.ts';
import { isMarks } from '../keys.ts';
import { commonest, filled, lengthOf, mean, type Row, sampleOf, shareOf, type Table } from '../table.ts';
import {
  type Header,
  headerOf,
  headsCards,
  isOurHeader,
  joinedHeader,
  repeatsCell,
  strengthOf,
  withLanguages,
} from './header.ts';
import { type Layout, layoutOf } from './layout.ts';
import { asks, isNumeric, wordCount } from './profile.ts';
import {
  alignLastCells,
  gatherOptionRows,
  isSpaced,
  mendLongRows,
  type Section,
  transposed,
} from './reshape.ts';

export interface Part extends Section {
  readonly layout: Layout;
  /** Only its shape says that the header is one. */
  readonly isHeaderInDoubt?: boolean;
}

/**
 * - `named`: a header names the question and its answers.
 * - `proven`: nearly every row has a key that names one of its options.
 * - `guessed`: it reads as questions, but so might other things.
 */
const CERTAINTIES = ['none', 'guessed', 'proven', 'named'] as const;

export type Certainty = (typeof CERTAINTIES)[number];

export interface Plan {
  readonly table: Table;
  /** One for each header in it. */
  readonly parts: readonly Part[];
  readonly certainty: Certainty;
}

/** To compare the plans that different delimiters give. */
export function worthOf({ certainty, parts: [part] }: Plan): number {
  if (part?.header && isOurHeader(part.header)) return Number.MAX_SAFE_INTEGER;
  const sizes = sampleOf(part?.rows ?? []).map(({ cells }) => filled(cells).length);
  const named = part?.header?.hints.filter(Boolean).length ?? 0;
  return (
    1000 * CERTAINTIES.indexOf(certainty) +
    10 * named +
    9 * shareOf(sizes, (size) => size > 1) +
    mean(sizes) / 10
  );
}

/** How many rows that are not empty may come before the header. */
const PREAMBLE_ROWS = 30;

const size = ({ cells }: Row) => filled(cells).length;

function firstHeader(rows: readonly Row[]): { header: Header; start: number; end: number } | undefined {
  let weak: ReturnType<typeof firstHeader>;
  for (const [index, row] of rows.slice(0, PREAMBLE_ROWS).entries()) {
    if (size(row) < 2) continue;
    const joined = isOurHeader(headerOf(row)) ? undefined : joinedHeader(row, rows[index + 1]);
    const found = { header: joined ?? headerOf(row), start: index, end: index + (joined ? 2 : 1) };
    const strength = strengthOf(found.header);
    const usual = commonest(rows.slice(index + 1, index + PREAMBLE_ROWS).map(size)) ?? 0;
    if (strength > 2 && size(found.header.row) * 2 > usual) return found;
    // A card may be "question, answer" too, so two names count only at the top.
    if (strength > 0 && rows.slice(0, index).filter((above) => size(above) >= size(row)).length < 2)
      weak ??= found;
  }
  return weak;
}

const sameCells = (one: Row, other: Row) =>
  one.cells[0]?.toLowerCase() === other.cells[0]?.toLowerCase() &&
  filled(one.cells).join().toLowerCase() === filled(other.cells).join().toLowerCase();

/** Quizizz's template explains each column under its name. */
const isInstructions = ({ cells }: Row) => cells.some((cell) => /^question type\b/i.test(cell));

/** A header may be repeated, and after a gap or a heading another table may begin. */
function sectionsUnder(first: Header, rows: readonly Row[]): Section[] {
  const sections = [{ header: first, rows: [] as Row[] }];
  for (const [index, row] of rows.entries()) {
    const section = sections.at(-1);
    const above = rows[index - 1];
    if (!section || sameCells(row, section.header.row) || (index === 0 && isInstructions(row))) continue;
    const isAfterBreak = above && (above.number < row.number - 1 || size(above) === 1);
    const header = isAfterBreak && size(row) > 1 && !row.cells.some(asks) ? headerOf(row) : undefined;
    if (header?.hints.includes('question') && strengthOf(header) >= Math.max(2, 0.7 * size(row))) {
      if (above && size(above) === 1) section.rows.pop();
      sections.push({ header, rows: [] });
    } else section.rows.push(row);
  }
  return sections;
}

const NO_LAYOUT: Layout = { roles: new Map(), isProven: false, unused: [] };

/** Gauntlet's own export means what its header says, whatever its cells hold. */
const ourLayout = ({ hints }: Header): Layout => ({
  roles: new Map(hints.map((hint, column) => [column, ROLES.find((role) => role === hint) ?? 'skip'])),
  isProven: true,
  unused: [],
});

function partOf(section: Section, { delimiter }: Table): Part {
  if (section.header && isOurHeader(section.header)) return { ...section, layout: ourLayout(section.header) };
  const { header, rows } = gatherOptionRows(alignLastCells(mendLongRows(section, delimiter)));
  const whole = rows.filter((row) => !row.fault && size(row) > 1);
  return { header, rows, layout: layoutOf(whole.length > 0 ? whole : rows, header) ?? NO_LAYOUT };
}

const columnOf = ({ roles }: Layout, wanted: Role) =>
  [...roles].find(([, role]) => role === wanted)?.[0] ?? -1;

const cellsOf = ({ rows, layout }: Part, role: Role) =>
  filled(sampleOf(rows).map(({ cells }) => cells[columnOf(layout, role)] ?? ''));

/** How many signs there are that a row heads the others, though its words are not known. */
function headerSigns(header: Header, body: Part): number {
  const { cells } = header.row;
  const isLabel = (cell: string) =>
    cell.length <= 60 && !asks(cell.replace(/[:：]$/, '')) && wordCount(cell) <= 6;
  const key = cells[columnOf(body.layout, 'key')] ?? '';
  const keyFits = key && (isMarks(key) || cells.filter((cell) => cell === key).length > 1);
  if (!cells.every(isLabel) || (keyFits && body.layout.isProven)) return 0;
  const question = cells[columnOf(body.layout, 'question')] ?? '';
  const questions = cellsOf(body, 'question');
  const below = (column: number) => filled(sampleOf(body.rows).map((row) => row.cells[column] ?? ''));
  const isOverMarks = (cell: string, column: number) =>
    /\p{L}/u.test(cell) &&
    !isMarks(cell) &&
    below(column).length > 1 &&
    below(column).every((each) => isNumeric(each) || isMarks(each));
  const signs = [
    header.hints.filter((hint) => hint === 'option').length > 1,
    header.hints.some((hint) => hint && hint !== 'option'),
    body.layout.isProven && columnOf(body.layout, 'option') >= 0 && key !== '',
    cells.some(isOverMarks),
    wordCount(question) <= 3 &&
      !/\d/.test(question) &&
      (shareOf(questions, asks) >= 0.7 || mean(questions.map(wordCount)) > 5),
  ];
  return signs.filter(Boolean).length;
}

function unnamedPart(table: Table, hasHeader: boolean | undefined): Part {
  const start = table.rows.findIndex(
    (row) => size(row) > 1 || asks(row.cells.find(Boolean)?.replace(/:$/, '') ?? ''),
  );
  const rows = table.rows.slice(Math.max(start, 0));
  const usual = commonest(sampleOf(rows).map(size)) ?? 0;
  // A title, a name and a date may stand above it.
  const top = Math.max(
    0,
    rows.slice(0, PREAMBLE_ROWS).findIndex((row) => size(row) >= 0.7 * usual),
  );
  const [first, ...rest] = rows.slice(top);
  const whole = () => partOf({ header: undefined, rows }, table);
  if (!first || rest.length === 0) return whole();
  const plain = headerOf(first);
  const header = first.cells.some(asks) ? plain : withLanguages(plain);
  if (headsCards(header)) return partOf({ header, rows: rest }, table);
  const signs = headerSigns(plain, partOf({ header: undefined, rows: rest.slice(0, 200) }, table));
  if (signs === 0 && !hasHeader) return whole();
  const part =
    hasHeader === false
      ? whole()
      : partOf({ header: plain, rows: rest.filter((row) => !sameCells(row, first)) }, table);
  return { ...part, isHeaderInDoubt: signs < 2 };
}

const has = ({ layout }: Part, ...wanted: Role[]) => wanted.some((role) => columnOf(layout, role) >= 0);

/** A right answer and some wrong ones, which a table of figures is not. */
const listsAnswers = (part: Part, isWorded: boolean) =>
  has(part, 'wrong') && part.rows.length > 1 && (isWorded || !cellsOf(part, 'key').every(isNumeric));

/** Of the questions: they ask, are sums, or run to several words. */
function wordingOf(questions: readonly string[]) {
  const isAsking = shareOf(questions, asks) >= 0.4;
  const isSums = shareOf(questions, (cell) => /\d ?[-+×x*/÷^] ?\d/.test(cell)) > 0.5;
  return { isAsking, isWorded: isAsking || isSums || mean(questions.map(wordCount)) >= 3 };
}

/** Whether a table in which no key names an option may hold questions all the same. */
function mayHoldQuestions(part: Part, isProse: boolean): boolean {
  const rows = sampleOf(part.rows);
  const { isAsking, isWorded } = wordingOf(cellsOf(part, 'question'));
  const isCards = !part.header && shareOf(rows, (row) => size(row) === 2) > 0.5;
  if (!has(part, 'key') || isCards) return false;
  const usual = commonest(rows.map(lengthOf));
  const isRegular = shareOf(rows, (row) => lengthOf(row) === usual) >= 0.7;
  if (isAsking || part.header?.hints.includes('question')) return isRegular || !isProse;
  return isRegular && !isProse && listsAnswers(part, isWorded);
}

/** For a table whose header, if it has one, does not say what it is. */
function certaintyByShape(part: Part, { delimiter }: Table): Certainty {
  const rows = sampleOf(part.rows);
  const { isAsking, isWorded } = wordingOf(cellsOf(part, 'question'));
  const isRegister = part.header?.hints.includes('register') && !isAsking;
  if (isRegister || shareOf(rows, (row) => size(row) > 1) < 0.6) return 'none';
  const isProse = delimiter !== undefined && isSpaced(rows);
  if (part.layout.isProven) return isWorded && (!isProse || isAsking) ? 'proven' : 'guessed';
  return mayHoldQuestions(part, isProse) ? 'guessed' : 'none';
}

function certaintyOf(part: Part, table: Table): Certainty {
  if (has(part, 'term')) return 'named';
  if (!has(part, 'question')) return 'none';
  // A header in row 0 is not the file's, but was made up when its rows were gathered.
  if (!part.header?.row.number || strengthOf(part.header) === 0) return certaintyByShape(part, table);
  return has(part, 'key', 'option', 'tick') ? 'named' : 'guessed';
}

/** A column of typed questions has "A" and "Answer" again and again, and is no header. */
function isHeadedAtSide([side, first]: readonly Row[], top: Header | undefined): boolean {
  if (!side || !first || repeatsCell(side)) return false;
  const header = headerOf(side);
  const hasKey = header.hints.some((hint) => hint === 'key' || hint === 'answer');
  return hasKey && strengthOf(header) > Math.max(2, 0.7 * size(side), top ? strengthOf(top) : 0);
}

/** `hasHeader` is the teacher's word, where it was in doubt. */
export function planOf(table: Table, hasHeader?: boolean): Plan {
  const found = firstHeader(table.rows);
  const turned = transposed(table.rows);
  if (isHeadedAtSide(turned, found?.header))
    return planOf({ rows: turned, ...(table.name !== undefined && { name: table.name }) });
  if (!found) {
    const part = unnamedPart(table, hasHeader);
    return { table, parts: [part], certainty: certaintyOf(part, table) };
  }
  const below = table.rows.slice(found.end);
  const sections = isOurHeader(found.header)
    ? [{ header: found.header, rows: below }]
    : sectionsUnder(found.header, below);
  const parts = sections.map((section) => partOf(section, table));
  const above = partOf(
    { header: undefined, rows: table.rows.slice(0, found.start).filter((row) => size(row) > 2) },
    table,
  );
  const certainty = parts[0] ? certaintyOf(parts[0], table) : 'none';
  return { table, parts: certaintyOf(above, table) === 'proven' ? [above, ...parts] : parts, certainty };
}
