import { strFromU8, unzipSync } from 'fflate';
// This entry unpacks by the archive's directory, whose sizes are checked here, and never beyond them.
import readXlsxFile from 'read-excel-file/universal';
import type { Format, Settings } from '../findings.ts';
import { QUIZ_LIMITS } from '../limits.ts';
import { quoted } from '../validity.ts';
import { pairShare, readCardRows } from './cards.ts';
import { tooManyRows } from './csv.ts';
import { requireSmallSheets } from './extent.ts';
import { doubt, type Harvest, remark, Unreadable } from './harvest.ts';
import { findHeader } from './header.ts';
import { readSheet } from './sheet.ts';

export const NO_HEADER = 'has no header row that names a "Question" column and a "Correct answer" column';

/** The reader gives a cell's value, not its look. */
function hasPercentCells(bytes: Uint8Array): boolean {
  const [styles] = Object.values(unzipSync(bytes, { filter: ({ name }) => name === 'xl/styles.xml' }));
  const cellStyles = styles ? strFromU8(styles).split('<cellXfs', 2)[1] : undefined;
  return /numFmtId="(9|10)"/.test(cellStyles ?? '');
}

async function unpack(bytes: Uint8Array, harvest: Harvest) {
  try {
    requireSmallSheets(bytes);
    if (hasPercentCells(bytes))
      remark(
        harvest,
        'some cells are formatted as percentages, and 50% in one is read as 0.5: format them as text',
      );
    return await readXlsxFile(new Uint8Array(bytes).buffer);
  } catch (error) {
    throw error instanceof Unreadable
      ? error
      : new Unreadable('is cut off or damaged, so it cannot be opened as a workbook');
  }
}

/** Excel keeps 15 digits. */
function cellText(cell: unknown): string {
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  if (typeof cell === 'boolean') return cell ? 'True' : 'False';
  if (cell instanceof Date) return (cell.toJSON() ?? '').replace(/(T00:00)?:00\.000Z$/, '').replace('T', ' ');
  return String(cell ?? '').trim();
}

/** The first sheet that has a header; with none, a first sheet of two columns is taken for cards. */
export async function readWorkbook(bytes: Uint8Array, harvest: Harvest, settings: Settings): Promise<Format> {
  const sheets = (await unpack(bytes, harvest)).map(({ sheet: name, data }) => {
    const rows = data.map((cells) => (cells.some((cell) => cell !== null) ? cells.map(cellText) : []));
    return { name, data, rows, header: findHeader(rows) };
  });
  const headed = sheets.filter(({ header }) => header);
  const picked =
    headed.length > 1 &&
    doubt(harvest, settings, {
      name: 'sheet',
      text: `several sheets hold questions, and only ${quoted(headed[0]?.name ?? '')} was read`,
      readings: headed.map(({ name }) => ({ id: name, label: name })),
    });
  const chosen =
    headed.find(({ name }) => name === picked) ?? headed[0] ?? sheets.find(({ rows }) => rows.length > 0);
  if (!chosen) throw new Unreadable('is an empty workbook');
  const { data, rows, header } = chosen;
  if (rows.length > QUIZ_LIMITS.rows) throw tooManyRows();
  for (const [index, cells] of data.entries()) {
    if (
      index > (header?.index ?? -1) &&
      cells.some((cell, column) => cell instanceof Date && header?.roles[column] !== 'other')
    )
      remark(
        harvest,
        'a cell holds a date, which a spreadsheet may have made of text such as 1/2',
        index + 1,
      );
  }
  if (header) return readSheet({ rows, header, hasDecimalComma: false }, harvest);
  if (pairShare(rows) <= 0.5) throw new Unreadable(NO_HEADER);
  readCardRows(rows, ' ', harvest);
  return 'quizlet';
}
