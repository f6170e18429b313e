// Reads a table of questions by its plan: a quiz site's template, or a teacher's own.

import { clamp } from '../../../core/numbers.ts';
import * as faults from '../../../messages/compiled/codes/question.ts';
import * as say from '../../../messages/compiled/codes/sheet.ts';
import type { Coded } from '../../../messages/format.ts';
import { type Column, columnLetters, type Role } from '../../columns.ts';
import type { Format, Settings } from '../../findings.ts';
import { QUIZ_LIMITS } from '../../limits.ts';
import { numberReadings } from '../../numbers.ts';
import { quoted } from '../../validity.ts';
import { takeCards } from '../cards.ts';
import { doubt, type Harvest, keepPicture, remark, remarkOnSameKey, take } from '../harvest.ts';
import type { KeyStyle } from '../keys.ts';
import { columnsIn, filled, type Rows, sampleOf, tableOf } from '../table.ts';
import { answersIn, type Conventions } from './answers.ts';
import { type Fields, fieldsOf } from './fields.ts';
import { formatOf, isOurHeader } from './header.ts';
import { keyHabit, placesIn } from './key-style.ts';
import type { Roles } from './layout.ts';
import { type Part, type Plan, planOf } from './plan.ts';
import { asks, isNumeric } from './profile.ts';
import { truthHabit } from './truth.ts';

/** How each template says that keys are written. */
const KEY_STYLES: Partial<Record<Format, KeyStyle>> = {
  kahoot: 'number',
  blooket: 'number',
  quizizz: 'number',
  gauntlet: 'letter',
};

/** "Time (min)" is in minutes, and "Time (min 5)" is not. */
const isInMinutes = (name: string) => /^\D*\b(min|mins|minut\w+|мин\S*)$/.test(name);

function secondsIn(cell: string, isMinutes: boolean, note: (text: Coded) => void): number | undefined {
  if (!cell) return undefined;
  const [, minutes, rest] = /^(?:0?0:)?(\d?\d):(\d\d)$/.exec(cell) ?? [];
  const [, figure = cell, unit] = /^([\d.,]{1,20}) ?([\p{L}.]{1,12})$/u.exec(cell) ?? [];
  const [reading = 0] = numberReadings(figure);
  const scale = (unit ? /^(m|мин|分)/i.test(unit) : isMinutes) ? 60 : 1;
  const seconds = minutes ? 60 * Number(minutes) + Number(rest) : Math.round(reading * scale);
  if (!seconds) {
    note(say.badTime);
    return undefined;
  }
  const { least, most } = QUIZ_LIMITS.seconds;
  if (seconds < least || seconds > most) note(say.timeClamped({ least, most }));
  return clamp(seconds, least, most);
}

const FAILED_FORMULA = /^#(NAME\?|VALUE!|REF!|DIV\/0!|NUM!|N\/A|ERROR!)$/;
const GROUPED_OR_DECIMAL = /^-?[1-9]\d{0,2}\.\d{3}$/;

interface Reader extends Conventions {
  readonly roles: Roles;
  readonly isMinutes: boolean;
}

function takeRow(fields: Fields, reader: Reader, harvest: Harvest): void {
  const { row, text, explanation } = fields;
  const note = (what: Coded) => remark(harvest, what, row.number);
  const isHeading = filled(row.cells).length === 1 && !asks(text) && reader.format !== 'gauntlet';
  const answers = row.fault ?? (isHeading && text ? faults.noKey : answersIn(fields, reader));
  if ('code' in answers) {
    take(harvest, row.number, answers);
    return;
  }
  const seconds = secondsIn(fields.seconds, reader.isMinutes, note);
  const picture = row.picture && keepPicture(harvest, row.number, row.picture);
  const { note: why, ...rest } = answers;
  take(harvest, row.number, { ...rest, text, explanation, seconds, picture }, why);
  const notes = [
    row.mending,
    filled(answers.correct).length > 0 && why,
    [text, ...answers.options, ...answers.correct].some((cell) => FAILED_FORMULA.test(cell)) &&
      say.failedFormula,
    reader.hasDecimalComma &&
      answers.kind === 'number' &&
      GROUPED_OR_DECIMAL.test(fields.key) &&
      say.pointAsDecimal,
    row.dates?.some((column) => (reader.roles.get(column) ?? 'skip') !== 'skip') && say.madeDate,
    fields.picture && !picture && say.linkedPicture,
  ];
  for (const each of notes) if (each) note(each);
}

function readQuestions(
  part: Part,
  roles: Roles,
  { table: { delimiter } }: Plan,
  harvest: Harvest,
  settings: Settings,
): Format {
  const { header } = part;
  const format = header ? formatOf(header) : 'sheet';
  const isOurs = header !== undefined && isOurHeader(header);
  const names = (wanted: Role) =>
    [...roles].flatMap(([column, role]) => (role === wanted ? (header?.names[column] ?? '') : []));
  const rows = fieldsOf(part, roles, { isOurs, delimiter })
    // Templates come with rows that are numbered but empty.
    .filter(
      ({ text, key, options, wrong, row }) =>
        text || key || row.fault || wrong.length > 0 || (options.some(Boolean) && names('option').length > 0),
    );
  const picking = rows.filter(
    ({ row, options, named }) =>
      !row.fault && filled(options).length > 1 && named !== 'typed' && named !== 'number',
  );
  const leansToZero =
    names('option').some((name) => /(^| )0$/.test(name)) ||
    names('key').some((name) => /index|idx|indice/.test(name));
  const stated = KEY_STYLES[format];
  const keys = keyHabit(
    { column: picking.map(({ readings }) => readings), stated, leansToZero },
    harvest,
    settings,
  );
  const reader: Reader = {
    format,
    keys,
    roles,
    truths: truthHabit(
      filled(sampleOf(rows.filter(({ options }) => !options.some(Boolean))).map(({ key }) => key)),
    ),
    hasDecimalComma: delimiter === ';',
    hasTickAll: picking.some(({ readings, marked }) => (placesIn(readings, keys) ?? marked).length > 1),
    isMinutes: names('seconds').some(isInMinutes),
  };
  const last = rows.at(-1);
  const isTotal =
    last &&
    !isOurs &&
    picking.length > 2 &&
    picking.length === rows.length - 1 &&
    !picking.includes(last) &&
    /^\p{L}+:?$/u.test(last.text) &&
    isNumeric(last.key);
  for (const fields of isTotal ? picking : rows) takeRow(fields, reader, harvest);
  if (isTotal) take(harvest, last.row.number, say.total);
  if (rows.some(({ isKeyedByStyle }) => isKeyedByStyle)) remark(harvest, say.keyedByStyle);
  if (names('option').length > 0) remarkOnSameKey(harvest);
  return format;
}

function readCardColumns(
  { rows, header }: Part,
  roles: Roles,
  { table: { delimiter } }: Plan,
  harvest: Harvest,
): Format {
  const at = (...wanted: Role[]) => [...roles].find(([, role]) => wanted.includes(role))?.[0] ?? -1;
  const [term, definition, explanation] = [
    at('term', 'question'),
    at('definition', 'key'),
    at('explanation'),
  ];
  // Cards are seldom quoted, so the last column runs to the end of its line.
  const last = delimiter ? (header?.row.cells.length ?? Math.max(...roles.keys()) + 1) - 1 : -1;
  const cards = rows.map(({ number, cells }) => {
    const cell = (column: number) =>
      column === last && column >= 0
        ? filled(cells.slice(column)).join(`${delimiter?.trim()} `)
        : (cells[column] ?? '');
    return { row: number, term: cell(term), definition: cell(definition), explanation: cell(explanation) };
  });
  takeCards(cards, harvest);
  return 'quizlet';
}

/** The teacher's own roles, or else the layout's, with whatever is in doubt about those. */
function rolesFor({ layout, header }: Part, plan: Plan, harvest: Harvest, settings: Settings): Roles {
  if (settings.columns) return new Map(settings.columns.entries());
  const picked = layout.doubt && doubt(harvest, settings, { name: 'columns', ...layout.doubt });
  const roles = layout.doubt?.readings.find(({ id }) => id === picked)?.roles ?? layout.roles;
  for (const column of layout.unused.filter((each) => !roles.has(each))) {
    const [letters, name] = [columnLetters(column), header?.row.cells[column]];
    remark(
      harvest,
      name
        ? say.namedColumnUnused({ column: letters, name: quoted(name) })
        : say.columnUnused({ column: letters }),
    );
  }
  const unnamed = [...roles].filter(([column, role]) => role === 'option' && !header?.hints[column]);
  if (!layout.doubt && ((plan.certainty === 'guessed' && !header) || unnamed.length > 4))
    remark(harvest, say.checkColumns);
  return roles;
}

/** For the teacher to set their roles. */
export function columnsOfPlan({ parts: [part] }: Plan, roles?: Roles): Column[] {
  return part ? columnsIn(part.rows, part.header?.row.cells ?? [], roles ?? part.layout.roles) : [];
}

function withHeaderSettled(plan: Plan, harvest: Harvest, settings: Settings): Plan {
  const [part] = plan.parts;
  if (!part?.isHeaderInDoubt) return plan;
  const readings = (['header', 'question'] as const).map((id) => ({ id, label: say.firstRowIs[id] }));
  const text = say.headerInDoubt({ row: part.header?.row.number ?? 1 });
  return doubt(harvest, settings, { name: 'header', text, readings }) === 'header'
    ? plan
    : planOf(plan.table, false);
}

export function readSheet(first: Plan, harvest: Harvest, settings: Settings): Format {
  const plan = withHeaderSettled(first, harvest, settings);
  const formats = plan.parts.map((part, index) => {
    // The teacher sees the columns of the first table, and sets those.
    const roles = rolesFor(part, plan, harvest, index === 0 ? settings : { ...settings, columns: undefined });
    harvest.columns ??= columnsOfPlan(plan, roles);
    const isCards = [...roles.values()].some((role) => role === 'term' || role === 'definition');
    return isCards
      ? readCardColumns(part, roles, plan, harvest)
      : readQuestions(part, roles, plan, harvest, settings);
  });
  return formats[0] ?? 'sheet';
}

/** @public For a table inside another format. Nothing, and the harvest is untouched, unless it holds questions. */
export function readTable(rows: Rows, harvest: Harvest, settings: Settings): Format | undefined {
  const plan = planOf(tableOf(rows));
  return plan.certainty === 'none' ? undefined : readSheet(plan, harvest, settings);
}
