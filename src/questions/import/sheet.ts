// A sheet with a header: any of the templates, or a teacher's own.

import { clamp } from '../../core/numbers.ts';
import type { Format } from '../findings.ts';
import { QUIZ_LIMITS } from '../limits.ts';
import { numberReadings } from '../marking.ts';
import { unguarded } from '../safe-csv.ts';
import { quoted } from '../validity.ts';
import { type Harvest, remark, remarkOnSameKey, take, Unreadable } from './harvest.ts';
import { formatOf, type Header, namesIn, type Role, type Rows } from './header.ts';
import { type KeyStyle, plainStyles, readKey } from './keys.ts';
import { answersIn } from './sheet-row.ts';

export interface Sheet {
  readonly rows: Rows;
  readonly header: Header;
  readonly hasDecimalComma: boolean;
}

/** How each template says that keys are written. */
const KEY_STYLES: Partial<Record<Format, KeyStyle>> = {
  kahoot: 'number',
  blooket: 'number',
  quizizz: 'number',
  gauntlet: 'letter',
};

function requireOne({ names, roles }: Header, role: Role, what: string, example: string): void {
  const [first, second] = names.filter((_, column) => roles[column] === role);
  if (!first) throw new Unreadable(`has no column of ${what}, so add one headed "${example}"`);
  if (second)
    throw new Unreadable(
      `has two columns that could hold the ${what}, ${quoted(first)} and ${quoted(second)}, so rename one`,
    );
}

/** "Option C" is the third, in whatever order the columns stand. */
function columnsOf({ names, roles }: Header, role: Role): number[] {
  const label = (column: number) => /(\d+|\b[a-j]\b)/.exec(names[column] ?? '')?.[0] ?? '';
  return roles
    .flatMap((each, column) => (each === role ? column : []))
    .sort((left, right) => label(left).localeCompare(label(right), 'en', { numeric: true }));
}

function fieldReader(header: Header, format: Format) {
  const columns = new Map([...new Set(header.roles)].map((role) => [role, columnsOf(header, role)]));
  return (cells: readonly string[], row: number) => {
    const all = (role: Role) =>
      (columns.get(role) ?? []).map((column) =>
        (format === 'gauntlet' ? unguarded : String)(cells[column] ?? ''),
      );
    const one = (role: Role) => all(role)[0] ?? '';
    return {
      row,
      text: one('text'),
      kind: one('kind'),
      key: one('key'),
      options: all('option'),
      wrong: all('wrong').filter(Boolean),
      tolerance: one('tolerance'),
      seconds: one('seconds'),
      explanation: one('explanation'),
      picture: one('picture'),
      overflows: cells.slice(header.names.length).some(Boolean),
    };
  };
}

/** "Time (min)" is in minutes, and "Time (min 5)" is not. */
function secondsInUnit({ names, roles }: Header): number {
  return /^\D*\bmin(ute)?s?\W*$/.test(names[roles.indexOf('seconds')] ?? '') ? 60 : 1;
}

function secondsIn(cell: string, unit: number, note: (text: string) => void): number | undefined {
  if (!cell) return undefined;
  const bare = cell.replace(/(s|secs?|seconds?)$/i, '');
  const [reading = 0] = numberReadings(bare);
  const seconds = Math.round(bare === cell ? reading * unit : reading);
  if (!seconds) {
    note('the time limit is not a number of seconds, so the usual one applies');
    return undefined;
  }
  const { least, most } = QUIZ_LIMITS.seconds;
  if (seconds < least || seconds > most)
    note(`the time limit was brought within ${least} to ${most} seconds`);
  return clamp(seconds, least, most);
}

const FAILED_FORMULA = /^#(NAME\?|VALUE!|REF!|DIV\/0!|NUM!|N\/A|ERROR!)$/;
const GROUPED_OR_DECIMAL = /^-?[1-9]\d{0,2}\.\d{3}$/;

export function readSheet({ rows, header, hasDecimalComma }: Sheet, harvest: Harvest): Format {
  requireOne(header, 'text', 'questions', 'Question');
  requireOne(header, 'key', 'right answers', 'Correct answer');
  const format = formatOf(header);
  const fieldsOf = fieldReader(header, format);
  const textColumn = header.roles.indexOf('text');
  const repeatsHeader = (cells: readonly string[]) =>
    cells[textColumn] === rows[header.index]?.[textColumn] && namesIn(cells).join() === header.names.join();
  const filled = rows
    .flatMap((cells, index) =>
      index > header.index && cells.some(Boolean) && !repeatsHeader(cells) ? fieldsOf(cells, index + 1) : [],
    )
    // Templates come with rows that are numbered but empty, and Quizizz's with a row of instructions.
    .filter(({ text, key, options, wrong }) => text || key || options.some(Boolean) || wrong.length > 0)
    .filter(({ kind }) => !/^question type/i.test(kind));
  const stated = KEY_STYLES[format];
  const keyStyles = stated
    ? new Set([stated])
    : plainStyles(filled.map(({ key, options }) => readKey(key, options)));

  const unit = secondsInUnit(header);

  for (const { row, text, explanation, ...fields } of filled) {
    const answers = answersIn(fields, { format, keyStyles, hasDecimalComma });
    const note = (what: string) => remark(harvest, what, row);
    if (fields.overflows)
      take(
        harvest,
        row,
        'it has more cells than the header, so put quotes round any text with a comma or semicolon',
      );
    else if (typeof answers === 'string') take(harvest, row, answers);
    else {
      take(harvest, row, { ...answers, text, explanation, seconds: secondsIn(fields.seconds, unit, note) });
      if ([text, ...answers.options, ...answers.correct].some((cell) => FAILED_FORMULA.test(cell)))
        note('a cell holds an error, which a spreadsheet may have made of text such as -x');
      if (hasDecimalComma && answers.kind === 'number' && GROUPED_OR_DECIMAL.test(fields.key))
        note('the point in the answer is read as a decimal point, so remove it if it groups thousands');
      if (fields.picture) note('linked pictures are not fetched, so add them in the editor');
    }
  }
  if (header.roles.includes('option')) remarkOnSameKey(harvest);
  return format;
}
