// Brings rows to one shape: a question on each, with every cell in its column.
import * as say from '../../../messages/compiled/codes/sheet.ts';
import { isMarks } from '../keys.ts';
import { bestOf, commonest, filled, lengthOf, type Row, sampleOf, shareOf } from '../table.ts';
import { type Header, headerOf } from './header.ts';
import { isTicks, type Profile, profilesOf, tickOf, variety } from './profile.ts';

export interface Section {
  readonly header: Header | undefined;
  readonly rows: readonly Row[];
}

/** Whether a space follows most delimiters, so that it says nothing of any one. */
export const isSpaced = (rows: readonly Row[]) =>
  shareOf(sampleOf(rows), (row) => (row.afterSpace?.length ?? 0) > (filled(row.cells).length - 1) / 2) > 0.5;

/** A comma in a sentence has a space after it, and one between cells has none. */
export function rejoined(row: Row, delimiter: string): Row {
  const cells: string[] = [];
  for (const [column, cell] of row.cells.entries())
    cells.push(row.afterSpace?.includes(column) ? `${cells.pop()}${delimiter} ${cell}` : cell);
  return { number: row.number, cells, mending: say.rejoined };
}

const MOST_REJOINED = 100;

/** A row that an unquoted delimiter made too long is mended, or else marked. */
export function mendLongRows({ header, rows }: Section, delimiter: string | undefined): Section {
  if (!delimiter) return { header, rows };
  const sample = sampleOf(rows).filter((row) => filled(row.cells).length > 1);
  const spaced = isSpaced(header ? [header.row] : sample);
  const tight = sample.filter((row) => spaced || !row.afterSpace?.length);
  const usual = commonest(tight.map(({ cells }) => cells.length)) ?? 0;
  const isRegular = shareOf(tight, ({ cells }) => cells.length === usual) >= 0.7;
  const named = header?.row.cells.length ?? 0;
  const width = !header || (isRegular && tight.length > 1) ? Math.max(usual, named) : named;
  const mend = (row: Row): Row => {
    const gaps = spaced || row.cells.length > MOST_REJOINED ? 0 : (row.afterSpace?.length ?? 0);
    if (gaps > 0 && [row.cells.length, lengthOf(row)].includes(width + gaps)) return rejoined(row, delimiter);
    if (lengthOf(row) > width && header) return { ...row, fault: say.tooManyCells };
    return row.cells.length > width && isRegular ? { ...row, mending: say.longerRow } : row;
  };
  return { header, rows: rows.map(mend) };
}

/** With no header, rows may list as many options as they have, and then the key. */
export function alignLastCells({ header, rows }: Section): Section {
  const sample = sampleOf(rows).filter((row) => lengthOf(row) > 2);
  const endsInKey = (row: Row) => {
    const last = row.cells[lengthOf(row) - 1] ?? '';
    return isMarks(last) || row.cells.indexOf(last) < lengthOf(row) - 1;
  };
  if (header || new Set(sample.map(lengthOf)).size < 2 || shareOf(sample, endsInKey) < 0.8)
    return { header, rows };
  // Rows that leave cells empty are in their columns already.
  if (sample.some((row) => row.cells.slice(row.cells.findIndex(Boolean), lengthOf(row)).includes('')))
    return { header, rows };
  const usual = commonest(sample.map(lengthOf)) ?? 0;
  if (shareOf(sample, (row) => isMarks(row.cells[usual - 1] ?? '')) === 1) return { header, rows };
  const width = Math.min(Math.max(...sample.map(lengthOf)), MOST_REJOINED);
  const align = (row: Row): Row => {
    const length = lengthOf(row);
    if (length < 2 || length >= width) return row;
    return {
      ...row,
      cells: [...row.cells.slice(0, length - 1), ...Array(width - length).fill(''), row.cells[length - 1]],
    };
  };
  return { header, rows: rows.map(align) };
}

/** Each begins where the column has a new value. */
function groupsBy(rows: readonly Row[], column: number): Row[][] {
  const groups: Row[][] = [];
  for (const row of rows) {
    const group = groups.at(-1);
    const cell = row.cells[column];
    if (group && (!cell || cell === group[0]?.cells[column])) group.push(row);
    else groups.push([row]);
  }
  return groups;
}

const HEAD_ROWS = 120;

function optionRowColumns({ header, rows }: Section) {
  const head = rows.slice(0, HEAD_ROWS);
  const profiles = profilesOf(head, header);
  const question = bestOf(
    profiles,
    ({ hint, asking, words, column }) =>
      (hint === 'question' ? 4 : 0) + 3 * asking + Math.min(words, 6) / 6 - column / 10,
  );
  if (!question || !(question.hint === 'question' || question.asking >= 0.5 || question.words >= 4))
    return undefined;
  const groups = groupsBy(head, question.column);
  if (shareOf(groups, ({ length }) => length > 1 && length < 12) < 0.6) return undefined;
  const varying = profiles.filter(
    (profile) =>
      profile !== question &&
      shareOf(
        groups,
        (group) => new Set(filled(group.map(({ cells }) => cells[profile.column] ?? ''))).size > 1,
      ) >= 0.5,
  );
  const isLabels = (profile: Profile) =>
    profile.isSerial || (shareOf(profile.values, isMarks) > 0.9 && variety(profile.values) <= 0.5);
  const texts = varying.filter(
    (each) => !isTicks(each) && !isLabels(each) && each.hint !== 'explanation' && each.hint !== 'skip',
  );
  const [option] = texts;
  // Lines of prose, a few of them with a comma, look like options with their question on the right.
  if (!option || texts.length > 1 || (!question.hint && option.column < question.column)) return undefined;
  const tick = profiles.find(
    (each) =>
      each !== option &&
      isTicks(each) &&
      (varying.includes(each) || each.values.length < head.length / 2) &&
      (each.hint !== 'skip' || varying.includes(each)),
  );
  const spent = [...varying.filter(({ hint }) => hint !== 'explanation'), tick].map((each) => each?.column);
  return { question: question.column, option: option.column, tick: tick?.column ?? -1, spent };
}

const MOST_OPTIONS = 11;

/** Some sheets give each option a row. Those become columns after the others, and a tick becomes a star. */
export function gatherOptionRows(section: Section): Section {
  const columns = optionRowColumns(section);
  if (!columns) return section;
  const { header, rows } = section;
  const { question, option, tick, spent } = columns;
  const width = Math.min(Math.max(header?.names.length ?? 0, ...sampleOf(rows).map(lengthOf)), MOST_REJOINED);
  const others = (cellAt: (column: number) => string | undefined) =>
    Array.from({ length: width }, (_, column) => (spent.includes(column) ? '' : (cellAt(column) ?? '')));
  const gathered = groupsBy(rows, question).map((group): Row => {
    const listed = group.filter(({ cells }) => cells[option]);
    const options = listed.map(
      ({ cells }) => (listed.length > 1 && tickOf(cells[tick] ?? '') ? '*' : '') + cells[option],
    );
    const fault = group.find((row) => row.fault)?.fault;
    return {
      number: group[0]?.number ?? 0,
      cells: [
        ...others((column) => group.find(({ cells }) => cells[column])?.cells[column]),
        ...options.slice(0, MOST_OPTIONS),
      ],
      styles: [...others(() => ''), ...listed.map(({ styles }) => styles?.[option] ?? '')],
      ...(fault && { fault }),
    };
  });
  const most = gathered.reduce((longest, { cells }) => Math.max(longest, cells.length - width), 0);
  const names = Array.from({ length: most }, (_, place) => `Option ${place + 1}`);
  const cells = [
    ...others((column) => (column === question ? 'Question' : header?.row.cells[column])),
    ...names,
  ];
  return { header: headerOf({ number: header?.row.number ?? 0, cells }), rows: gathered };
}

const MOST_FIELDS = 20;

/** For a sheet with a question in each column. Its rows are then numbered by those columns. */
export function transposed(rows: readonly Row[]): Row[] {
  const width = rows.length > MOST_FIELDS ? 0 : Math.max(...rows.map(lengthOf));
  return Array.from({ length: Math.max(width, 0) }, (_, column) => ({
    number: column + 1,
    cells: rows.map(({ cells }) => cells[column] ?? ''),
  })).filter(lengthOf);
}
