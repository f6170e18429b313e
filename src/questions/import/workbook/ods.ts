// OpenDocument workbooks, which store each cell's text as it is shown.
import * as files from '../../../messages/compiled/codes/import.ts';
import * as say from '../../../messages/compiled/codes/sheet.ts';
import { QUIZ_LIMITS } from '../../limits.ts';
import type { Archive } from '../archive.ts';
import { Unreadable } from '../harvest.ts';
import { withScript } from '../markup/scripts.ts';
import { childrenOf, type Element, find, findAll, type Node, parseXml } from '../markup/xml.ts';
import type { Table } from '../table.ts';
import { Grid } from './grid.ts';

/** The properties of each, by its name. */
type Styles = ReadonlyMap<string | undefined, Element['attributes']>;

function withText(before: string, node: Node, styles: Styles): string {
  if (typeof node === 'string') return before + node;
  if (node.name === 's' || node.name === 'tab') return `${before} `;
  if (node.name === 'line-break') return `${before}\n`;
  const after = (start: string) =>
    node.children.reduce<string>((text, child) => withText(text, child, styles), start);
  const position = styles.get(node.attributes['style-name'])?.['text-position'] ?? '0';
  if (position.startsWith('0')) return after(before);
  return withScript(before, after(''), /^(sub|-)/.test(position) ? '_' : '^');
}

const LOOKS = ['font-weight', 'font-style', 'text-underline-style', 'color', 'background-color'];

const lookOf = (style: Element['attributes'] = {}) =>
  LOOKS.flatMap((name) => style[name] ?? [])
    .filter((value) => !/^(normal|none|transparent|#000000|#ffffff)$/.test(value))
    .join();

const repeats = (count: string | undefined) => Math.max(1, Number.parseInt(count ?? '', 10) || 1);

function cellsIn(row: Element, styles: Styles) {
  let next = 0;
  return childrenOf(row).flatMap((cell) => {
    const [start, count] = [next, repeats(cell.attributes['number-columns-repeated'])];
    next += count;
    const text = childrenOf(cell, 'p')
      .map((line) => withText('', line, styles))
      .join('\n');
    const isPartDate =
      cell.attributes['value-type'] === 'date' && (text.match(/[\p{L}\d]+/gu)?.length ?? 0) < 3;
    const style = lookOf(styles.get(cell.attributes['style-name']));
    return text.trim() ? { start, count, cell: { text, style, isPartDate } } : [];
  });
}

function tableOf(sheet: Element, styles: Styles, archive: Archive, spend: (cells: number) => void): Table {
  const grid = new Grid();
  let number = 1;
  for (const row of findAll(sheet, 'table-row')) {
    const rows = repeats(row.attributes['number-rows-repeated']);
    for (const { start, count, cell } of cellsIn(row, styles)) {
      spend(rows * count - 1);
      for (let copy = 0; copy < rows * count; copy++)
        grid.put(number + Math.floor(copy / count), start + (copy % count), cell);
    }
    grid.putPicture(number, archive.bytes(find(row, 'image')?.attributes.href ?? ''));
    number += rows;
  }
  return grid.table(sheet.attributes.name ?? '');
}

/** Without those that are hidden. */
export function odsSheets(archive: Archive): Table[] {
  if (archive.text('META-INF/manifest.xml')?.includes('encryption-data'))
    throw new Unreadable(files.encryptedArchive);
  const root = parseXml(archive.text('content.xml') ?? '');
  const book = find(root, 'spreadsheet');
  if (!book || root.isBroken) throw new Unreadable(say.damagedWorkbook);
  const styles: Styles = new Map(
    findAll(root, 'style').map((style) => [
      style.attributes.name ?? '',
      Object.fromEntries(childrenOf(style).flatMap(({ attributes }) => Object.entries(attributes))),
    ]),
  );
  // A few bytes can repeat a cell without end.
  let copies = 0;
  function spend(cells: number): void {
    copies += cells;
    if (copies > QUIZ_LIMITS.rows) throw new Unreadable(files.tooHard);
  }
  return childrenOf(book, 'table')
    .filter(({ attributes }) => styles.get(attributes['style-name'])?.display !== 'false')
    .map((sheet) => tableOf(sheet, styles, archive, spend));
}
