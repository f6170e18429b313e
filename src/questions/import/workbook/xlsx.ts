// Excel's workbooks, with each cell as the sheet shows it.
import { posix } from 'node:path';
import { format, getFormatDateInfo, getFormatFromId, isDateFormat, isValidFormat } from 'numfmt';
import * as say from '../../../messages/compiled/codes/sheet.ts';
import type { Archive } from '../archive.ts';
import { Unreadable } from '../harvest.ts';
import { withScript } from '../markup/scripts.ts';
import { childOf, childrenOf, type Element, find, findAll, parseXml, textIn } from '../markup/xml.ts';
import type { Table } from '../table.ts';
import { type Cell, Grid } from './grid.ts';

const LAST_ROW = 1_048_576;
const LONGEST_FORMAT = 255;
const DAYS_FROM_1900_TO_1904 = 1462;

/** Excel shows these two as the reader's own country writes dates, so they get the form that none can mistake. */
const LOCAL_FORMATS = new Map([
  [14, 'yyyy-mm-dd'],
  [22, 'yyyy-mm-dd hh:mm'],
]);

/** A sheet may colour a million cells and rows that hold nothing. */
const EMPTY = /<(?:c|row) r="[^<>]*\/>/g;

function partOf(archive: Archive, path: string): Element {
  const root = parseXml(archive.text(path)?.replace(EMPTY, '') ?? '');
  if (root.isBroken) throw new Unreadable(say.damagedWorkbook);
  return root;
}

/** The paths that a part refers to, by their ids. */
function linksOf(archive: Archive, path: string): Map<string | undefined, string> {
  const { dir, base } = posix.parse(path);
  return new Map(
    findAll(partOf(archive, `${dir}/_rels/${base}.rels`), 'Relationship').map(
      ({ attributes: { Id, Target = '' } }) => [Id, posix.resolve('/', dir, Target).slice(1)],
    ),
  );
}

const unescaped = (text: string) =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

const isOn = (flag: Element | undefined) => flag && !/^(0|false|none)$/.test(flag.attributes.val ?? '');

const colourOf = (colour: Element | undefined) => {
  const { rgb = '', theme = '', indexed = '' } = colour?.attributes ?? {};
  return `${rgb.slice(-6)}${theme}${indexed}`.replace(/^(000000|FFFFFF|0|1|8|9|64)$/i, '');
};

const lookOf = (font: Element | undefined) =>
  ['b', 'i', 'u'].filter((name) => isOn(childOf(font, name))).join('') + colourOf(childOf(font, 'color'));

/** Without the readings that Japanese Excel keeps beside it. */
function stringOf(item: Element | undefined): string {
  return childrenOf(item, 'r').reduce(
    (before, run) => {
      const text = unescaped(textIn(childOf(run, 't')));
      const place = find(run, 'vertAlign')?.attributes.val;
      if (place === 'superscript') return withScript(before, text, '^');
      return place === 'subscript' ? withScript(before, text, '_') : before + text;
    },
    unescaped(textIn(childOf(item, 't'))),
  );
}

interface CellStyle {
  readonly look: string;
  /** None for "General". */
  readonly pattern: string | undefined;
}

function stylesIn(root: Element): CellStyle[] {
  const list = (name: string) => childrenOf(find(root, name));
  const own = new Map(
    list('numFmts').map(({ attributes }) => [Number(attributes.numFmtId), attributes.formatCode]),
  );
  const fonts = list('fonts').map(lookOf);
  const fills = list('fills').map((fill) =>
    find(fill, 'patternFill')?.attributes.patternType === 'solid' ? colourOf(find(fill, 'fgColor')) : '',
  );
  return list('cellXfs').map(({ attributes: { numFmtId = 0, fontId = 0, fillId = 0 } }) => {
    const id = Number(numFmtId);
    const pattern = own.get(id) ?? LOCAL_FORMATS.get(id) ?? getFormatFromId(id);
    const isUsable =
      pattern &&
      pattern.length <= LONGEST_FORMAT &&
      !/^(general|@)$/i.test(pattern) &&
      isValidFormat(pattern);
    return {
      look: `${fonts[Number(fontId)] ?? ''} ${fills[Number(fillId)] ?? ''}`.trim(),
      pattern: isUsable ? pattern : undefined,
    };
  });
}

interface Book {
  readonly strings: readonly string[];
  readonly styles: readonly CellStyle[];
  /** To add to a date. */
  readonly epoch: number;
}

function numberCell(value: number, pattern: string | undefined, { epoch }: Book): Omit<Cell, 'style'> {
  // Excel keeps 15 digits.
  if (!pattern) return { text: String(Number(value.toPrecision(15))) };
  const { year, month, day } = isDateFormat(pattern)
    ? getFormatDateInfo(pattern)
    : { year: false, month: false, day: false };
  const text = format(pattern, month ? value + epoch : value, { throws: false, nbsp: false });
  return { text: text.replace(/ +/g, ' ').replace(/ ?\/ ?/, '/'), isPartDate: month && !(year && day) };
}

function cellOf(cell: Element, book: Book): Cell {
  const { t: type = 'n', s = 0 } = cell.attributes;
  const { look: style = '', pattern } = book.styles[Number(s)] ?? {};
  const value = textIn(childOf(cell, 'v'));
  if (type === 's') return { text: book.strings[Number.parseInt(value, 10)] ?? '', style };
  if (type === 'inlineStr') return { text: stringOf(childOf(cell, 'is')), style };
  if (type === 'b') return { text: value === '1' ? 'True' : 'False', style };
  const isNumber = type === 'n' && value.trim() !== '' && Number.isFinite(Number(value));
  return isNumber
    ? { ...numberCell(Number(value), pattern, book), style }
    : { text: unescaped(value), style };
}

const columnNumber = (letters: string) =>
  [...letters].reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0) - 1;

/** A picture belongs to the row that holds the middle of it. */
function addPictures(grid: Grid, archive: Archive, path: string): void {
  for (const drawing of linksOf(archive, path).values()) {
    if (!/drawings\/[^/]*\.xml$/.test(drawing)) continue;
    const links = linksOf(archive, drawing);
    for (const anchor of findAll(partOf(archive, drawing), /CellAnchor$/)) {
      const [from = 0, to = from] = findAll(anchor, 'row').map((row) => Number(textIn(row)));
      const picture = links.get(find(anchor, 'blip')?.attributes.embed);
      if (picture) grid.putPicture(Math.floor((from + to) / 2) + 1, archive.bytes(picture));
    }
  }
}

function gridOf(archive: Archive, path: string, book: Book): Grid {
  const grid = new Grid();
  let number = 0;
  for (const row of childrenOf(find(partOf(archive, path), 'sheetData'), 'row')) {
    number = Number(row.attributes.r ?? number + 1);
    if (!(Number.isInteger(number) && number >= 1 && number <= LAST_ROW))
      throw new Unreadable(say.damagedWorkbook);
    let column = -1;
    for (const cell of childrenOf(row, 'c')) {
      const [letters] = /^[A-Z]{1,3}/.exec(cell.attributes.r ?? '') ?? [];
      column = letters ? columnNumber(letters) : column + 1;
      grid.put(number, column, cellOf(cell, book));
    }
  }
  addPictures(grid, archive, path);
  return grid;
}

/** Without those that are hidden. */
export function xlsxSheets(archive: Archive): Table[] {
  const workbook = partOf(archive, 'xl/workbook.xml');
  const links = linksOf(archive, 'xl/workbook.xml');
  const named = (file: RegExp) => partOf(archive, archive.names.find((name) => file.test(name)) ?? '');
  const book = {
    strings: findAll(named(/^xl\/sharedStrings\.xml$/i), 'si').map(stringOf),
    styles: stylesIn(named(/^xl\/styles\.xml$/i)),
    epoch: /^(1|true)$/.test(find(workbook, 'workbookPr')?.attributes.date1904 ?? '')
      ? DAYS_FROM_1900_TO_1904
      : 0,
  };
  // By path, so that one large sheet cannot be listed a thousand times.
  const sheets = new Map(
    findAll(workbook, 'sheet')
      .filter(({ attributes }) => !/hidden/i.test(attributes.state ?? ''))
      .map(({ attributes: { name = '', id } }) => [links.get(id) ?? '', name]),
  );
  return [...sheets].map(([path, name]) => {
    if (!archive.bytes(path)) throw new Unreadable(say.damagedWorkbook);
    return gridOf(archive, path, book).table(name);
  });
}
