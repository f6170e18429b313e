// Picks the sheets of a workbook that hold questions.
import * as files from '../../../messages/compiled/codes/import.ts';
import * as say from '../../../messages/compiled/codes/sheet.ts';
import { type QuizFile, SettingNeeded } from '../../findings.ts';
import { quoted } from '../../validity.ts';
import type { Archive } from '../archive.ts';
import { cardColumns, cardShare, readCardRows } from '../cards.ts';
import type { Contents, TextReader } from '../contract.ts';
import { doubt, type Harvest, Unreadable } from '../harvest.ts';
import { type Plan, planOf } from '../sheet/plan.ts';
import { columnsOfPlan, readSheet } from '../sheet/sheet.ts';
import { bestOf, filled, gridOf, type Table } from '../table.ts';
import { odsSheets } from './ods.ts';
import { xlsxSheets } from './xlsx.ts';

/** Nothing, if it is no workbook. */
export function sheetsIn(archive: Archive): Table[] | undefined {
  if (archive.names.includes('xl/workbook.xml')) return xlsxSheets(archive);
  return archive.text('mimetype')?.includes('opendocument.spreadsheet') ? odsSheets(archive) : undefined;
}

const isCards = ({ table, certainty, parts }: Plan) =>
  (certainty === 'none' || (certainty === 'guessed' && !parts[0]?.header)) &&
  cardShare(table.rows.map(({ cells }) => cells)) > 0.5;

const isExample = ({ table: { name = '' } }: Plan) =>
  /instruct|example|sample|read ?me|ejemplo|beispiel|exempl/i.test(name);

/** Those that plainly hold questions; with none, those that might. */
function candidates(plans: readonly Plan[]): Plan[] {
  const hasRows = ({ parts }: Plan) =>
    parts.some(({ rows }) => rows.some(({ cells }) => filled(cells).length > 1));
  const plain = plans.filter(({ certainty }) => certainty === 'named' || certainty === 'proven');
  const possible = plans.filter((plan) => plan.certainty === 'guessed' || isCards(plan));
  const found = [plain.filter(hasRows), possible, plain].find(({ length }) => length > 0) ?? [];
  return [...found.filter((plan) => !isExample(plan)), ...found.filter(isExample)];
}

/** No sheet's name can hold a star. */
const EVERY_SHEET = '*';

function picked(plans: readonly Plan[], harvest: Harvest, file: QuizFile): readonly Plan[] {
  const names = plans.map(({ table }) => table.name ?? '');
  if (plans.length < 2) return plans;
  const id = doubt(harvest, file, {
    name: 'sheet',
    text: file.readings?.sheet ? say.whichSheet : say.severalSheets({ sheet: quoted(names[0] ?? '') }),
    readings: [
      ...names.map((sheet) => ({ id: sheet, label: say.oneSheet({ sheet }) })),
      { id: EVERY_SHEET, label: say.everySheet },
    ],
  });
  return plans.filter((_, index) => id === EVERY_SHEET || names[index] === id);
}

function readPlan(plan: Plan, harvest: Harvest, file: QuizFile) {
  if (file.columns || !isCards(plan)) return readSheet(plan, harvest, file);
  const grid = gridOf(plan.table);
  harvest.columns ??= cardColumns(grid);
  readCardRows(grid, ' ', harvest);
  return 'quizlet';
}

/** `readerOf` is asked about a sheet in which a test was typed as on a page. */
export async function readWorkbook(
  sheets: readonly Table[],
  harvest: Harvest,
  file: QuizFile,
  readerOf: (text: string) => TextReader | undefined,
): Promise<Contents> {
  const plans = sheets.filter(({ rows }) => rows.length > 0).map((sheet) => planOf(sheet));
  const largest = bestOf(plans, ({ table }) => table.rows.length);
  if (!largest) throw new Unreadable(say.emptyWorkbook);
  const found = candidates(plans);
  if (!file.columns && !found.some(({ certainty }) => certainty === 'named' || certainty === 'proven')) {
    const text = gridOf(largest.table)
      .map((cells) => filled(cells).join(' '))
      .join('\n');
    const reader = readerOf(text);
    if (reader) return reader.read(text, harvest, file);
    if (found.length === 0)
      throw new SettingNeeded(files.needsColumns({ name: file.name }), {
        setting: 'columns',
        columns: columnsOfPlan(largest),
      });
  }
  const chosen = found.length > 0 ? picked(found, harvest, file) : [largest];
  const formats = chosen.map((plan, index) => {
    if (chosen.length > 1) harvest.sheet = plan.table.name ?? '';
    return readPlan(plan, harvest, index === 0 ? file : { ...file, columns: undefined });
  });
  return { format: formats[0] ?? 'sheet' };
}
