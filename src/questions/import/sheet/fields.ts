// Takes each row's cells apart by the roles of their columns.
import * as say from '../../../messages/compiled/codes/sheet.ts';
import type { Role } from '../../columns.ts';
import type { QuestionKind } from '../../question.ts';
import { unguarded } from '../../safe-csv.ts';
import { isMarks, type KeyReadings, labelsOf, readKey } from '../keys.ts';
import { richIfHtml } from '../markup/html.ts';
import { commonest, filled, lengthOf, type Row, sampleOf, shareOf } from '../table.ts';
import { kindNamed } from '../words.ts';
import { labelIn } from './header.ts';
import type { Roles } from './layout.ts';
import { emphasised, splitAtLabels, splitList, unstarred, withoutLabels } from './option-list.ts';
import { asks, isNumeric, tickOf } from './profile.ts';
import { isSpaced, rejoined, type Section } from './reshape.ts';

export interface Fields {
  readonly row: Row;
  readonly text: string;
  readonly kind: string;
  readonly named: QuestionKind | 'lacked' | undefined;
  readonly keys: readonly string[];
  /** All of `keys`, as a list. */
  readonly key: string;
  readonly readings: KeyReadings;
  /** With an empty text for each empty cell. */
  readonly options: readonly string[];
  readonly hasOptionColumns: boolean;
  /** The places of the options that are ticked, starred or emphasised. */
  readonly marked: readonly number[];
  readonly isKeyedByStyle: boolean;
  readonly wrong: readonly string[];
  readonly accepted: readonly string[];
  readonly prompts: readonly string[];
  readonly tolerance: string;
  readonly seconds: string;
  readonly explanation: string;
  readonly picture: string;
}

/** "Option C" is the third, in whatever order the columns stand. */
function columnsOf({ header }: Section, roles: Roles, wanted: Role): number[] {
  const columns = [...roles]
    .flatMap(([column, role]) => (role === wanted ? column : []))
    .sort((left, right) => left - right);
  const label = (column: number) => labelIn(header?.names[column] ?? '') ?? '';
  const labels = columns.map(label);
  const isLabelled = [/^\d+$/, /^[a-j]$/].some((sort) => labels.every((each) => sort.test(each)));
  return isLabelled
    ? columns.sort((left, right) => label(left).localeCompare(label(right), 'en', { numeric: true }))
    : columns;
}

const ABOUT_MARKUP = /\b(x?html\d?|xml|css|jsx|tags?|entit(y|ies)|etiquetas?|balises?)\b|тег|标签|タグ/i;

/** Excel is told to leave "007" alone by writing it as a formula. */
const unwrapped = (cell: string) => cell.replace(/^="(.*)"$/s, '$1');

const withoutHtml = (cell: string) => (/[<&\\]/.test(cell) ? richIfHtml(cell).text || cell : cell);

/** What a cell says, without what an export wrapped it in. In a question about HTML, the tags are what is asked. */
const cellText = (question: string) =>
  ABOUT_MARKUP.test(question) && !/^<(p|div)\b/.test(question)
    ? unwrapped
    : (cell: string) => withoutHtml(unwrapped(cell));

const NUMBERING =
  /^(?:(?:Q|Question|Câu|Pregunta|Frage|Questão|Soal|Вопрос|問|第) ?)?\d{1,4}(?:[.:] |[)、．）] ?)(?=\S)/iu;

/** Where a sheet has fewer options than columns. */
const isFiller = (cell: string) => /^(-+|—|–|n\/a|null|nan)$/i.test(cell);

function withoutFillers(cells: readonly string[]): string[] {
  const last = cells.findLastIndex((cell) => cell && !isFiller(cell));
  const isPadded = last < cells.length - 2 && new Set(cells.slice(last + 1)).size === 1;
  return cells.map((cell, place) => (isPadded && place > last ? '' : cell));
}

/** For mending a line of a CSV that is out of step with its columns. */
interface Frame {
  read(row: Row): Fields;
  readonly roles: Roles;
  readonly delimiter: string;
  readonly mayRejoin: boolean;
  readonly questionColumn: number;
  readonly keyColumn: number;
}

/** An unquoted comma need not make a row longer than the header, when its last cells are left off. */
function withCellsRejoined(fields: Fields, frame: Frame): Fields | undefined {
  const { row, key } = fields;
  const { roles, keyColumn } = frame;
  const isLost = key !== '' && filled(fields.options).length > 1 && fields.readings.size === 0;
  const next = frame.questionColumn + 1;
  const runsOn = row.afterSpace?.includes(next) && !asks(fields.text) && asks(row.cells[next] ?? '');
  if (frame.mayRejoin && row.afterSpace?.length && (isLost || runsOn)) {
    const mended = frame.read(rejoined(row, frame.delimiter));
    if (runsOn ? lengthOf(mended.row) <= roles.size : mended.readings.size > 0) return mended;
  }
  const isShifted =
    isLost && !isMarks(key) && isMarks(row.cells[keyColumn + 1] ?? '') && roles.get(keyColumn + 1) !== 'skip';
  return isShifted ? { ...fields, row: { ...row, fault: say.tooManyCells } } : undefined;
}

/** A row with fewer options may leave out their empty cells, and so end early with its key. */
function withKeyMoved({ row }: Fields, { read, roles, keyColumn }: Frame): Fields | undefined {
  const last = lengthOf(row) - 1;
  const cell = row.cells[last] ?? '';
  if (row.cells.length > keyColumn || roles.get(last) !== 'option') return undefined;
  if (isNumeric(cell) && isNumeric(row.cells[last - 1] ?? '')) return undefined;
  const cells = [...row.cells.slice(0, last), ...Array(keyColumn - last).fill(''), cell];
  const moved = read({ ...row, cells, mending: say.keyMoved });
  return moved.readings.size > 0 && filled(moved.options).length > 1 ? moved : undefined;
}

/** `isOurs` for Gauntlet's own export, whose every cell is taken as it stands. */
export function fieldsOf(
  section: Section,
  roles: Roles,
  { isOurs, delimiter }: { isOurs: boolean; delimiter: string | undefined },
): Fields[] {
  const columns = new Map(
    [...new Set(roles.values())].map((role) => [role, columnsOf(section, roles, role)]),
  );
  const at = (role: Role) => columns.get(role) ?? [];
  const cellsAt = ({ cells }: Row, role: Role) => at(role).map((column) => cells[column] ?? '');
  const sample = sampleOf(section.rows).filter((row) => filled(row.cells).length > 1);
  const mostly = (test: (row: Row) => unknown, rows = sample) => !isOurs && shareOf(rows, test) >= 0.5;
  const question = (row: Row) => cellsAt(row, 'question')[0] ?? '';
  const listed = sample.filter((row) => filled(cellsAt(row, 'option')).length > 1);
  const isNumbered = mostly((row) => NUMBERING.test(question(row))) && sample.length > 1;
  const isLabelled = mostly((row) => withoutLabels(cellsAt(row, 'option')), listed);
  const isInQuestion =
    at('option').length + at('wrong').length === 0 && mostly((row) => splitAtLabels(question(row))?.lead);
  const hasWrongLists =
    at('wrong').length === 1 &&
    mostly(
      (row) =>
        splitList(cellsAt(row, 'wrong')[0] ?? '').length >
        (/[|;\n[]/.test(cellsAt(row, 'wrong')[0] ?? '') ? 1 : 2),
    );
  const stylesOf = (row: Row) =>
    at('option').map((column) => (row.cells[column] ? (row.styles?.[column] ?? '') : undefined));
  const usualStyle = commonest(listed.flatMap(stylesOf).filter((style) => style !== undefined)) ?? '';
  const names = at('option').map((column) => section.header?.names[column] ?? '');
  const labels = labelsOf(
    sample.flatMap((row) => cellsAt(row, 'key')),
    names,
  );
  const kinds = new Map<string, Fields['named']>();

  function optionsIn(row: Row, all: (role: Role) => string[], inQuestion: string[] | undefined): string[] {
    const cells = all('option');
    if (isOurs) return cells;
    if (cells.length === 1) return splitList(cells[0] ?? '');
    if (cells.length === 0)
      return inQuestion ?? at('tick').map((column) => section.header?.row.cells[column] ?? '');
    return withoutFillers((isLabelled && withoutLabels(cells)) || cells).map((cell) =>
      row.fault ? '' : cell,
    );
  }

  /** Stars and styles count only where nothing else gives the key. */
  function marksIn(row: Row, options: string[], key: string) {
    const ticks = cellsAt(row, 'tick');
    const ticked = ticks.flatMap((cell, place) => (tickOf(cell) ? place : []));
    if (isOurs || key || ticks.length > 0) return { options, marked: ticked, isKeyedByStyle: false };
    const starred = unstarred(options);
    if (starred) return { options: starred.options, marked: starred.places, isKeyedByStyle: false };
    const marked = emphasised(stylesOf(row), usualStyle);
    return { options, marked, isKeyedByStyle: marked.length > 0 };
  }

  function read(row: Row): Fields {
    const clean = isOurs ? unguarded : cellText(question(row));
    const all = (role: Role) => cellsAt(row, role).map(clean);
    const one = (role: Role) => filled(all(role))[0] ?? '';
    const text = filled(all('question'))
      .join('\n')
      .replace(isNumbered ? NUMBERING : '', '');
    const split = isInQuestion ? splitAtLabels(text) : undefined;
    const written = optionsIn(row, all, split?.items);
    const keys = filled(all('key'));
    const key = keys.join(keys.every(isMarks) ? ',' : '|');
    const { options, ...marks } = marksIn(row, written, key);
    const kind = one('kind');
    if (!kinds.has(kind)) kinds.set(kind, kindNamed(kind));
    return {
      row,
      text: split?.lead || text,
      kind,
      named: kinds.get(kind),
      keys,
      key,
      readings: key && options.length > 0 ? readKey(key, options, labels) : new Map(),
      options,
      hasOptionColumns: at('option').length > 0,
      ...marks,
      wrong: filled(hasWrongLists ? splitList(one('wrong')) : withoutFillers(all('wrong'))),
      accepted: filled(all('accepted')),
      prompts: all('prompt'),
      tolerance: one('tolerance'),
      seconds: one('seconds'),
      explanation: filled(all('explanation')).join('\n'),
      picture: one('picture'),
    };
  }

  if (isOurs || !delimiter) return section.rows.map(read);
  const mayRejoin = !isSpaced(section.header ? [section.header.row] : sample);
  const [[questionColumn = 0], [keyColumn = -1]] = [at('question'), at('key')];
  const frame = { read, roles, delimiter, mayRejoin, questionColumn, keyColumn };
  return section.rows.map((row) => {
    const fields = read(row);
    return withCellsRejoined(fields, frame) ?? withKeyMoved(fields, frame) ?? fields;
  });
}
