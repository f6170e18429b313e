// Finds a sheet's header, and tells from it what each column holds and whose template this is.
import type { Format } from '../findings.ts';

export type Rows = readonly (readonly string[])[];

/** By prefix, since the wording varies between copies of a template. The first match counts. */
const ROLES = [
  ['other', /^(question|q) ?(#|(no|nr|num|number|id)\b|\d)|\?.|^(answer|option) (type|count)/],
  ['kind', /^(question )?type\b|^kind\b/],
  ['picture', /^(question )?(image|picture)\b/],
  ['explanation', /^(answer |general )?(explanation|feedback|rationale)\b/],
  ['text', /^(questions?|prompt|stem)\b|^q$/],
  ['wrong', /^(incorrect|wrong|distractor)/],
  ['option', /^(answer|option|choice|alternative) ?(\d+|[a-j])\b|^(\(?[a-j][.)]?|[1-9]|10)$/],
  ['key', /^(correct|right (answer|option)|answers?|key|solution)\b/],
  ['seconds', /^(time|seconds)\b/],
  ['tolerance', /^tolerance\b/],
] as const;

export type Role = (typeof ROLES)[number][0];

export interface Header {
  /** Of its row. */
  readonly index: number;
  readonly names: readonly string[];
  readonly roles: readonly Role[];
}

/** How many rows that are not empty may come before the header. */
const PREAMBLE_ROWS = 30;

/** Longer than any template's, so that a line of instructions is no header. */
const LONGEST_NAME = 200;

const folded = (cell: string) =>
  cell
    .replace(/(?<=[a-z])(?=(Answer|Text|Type|Limit)|[A-J]$)/g, ' ')
    .replace(/[\s_*"]+/g, ' ')
    .trim()
    .toLowerCase();

export const namesIn = (row: readonly string[]) =>
  row.map((cell) => (cell.length > LONGEST_NAME ? '' : folded(cell)));

const roleOf = (name: string): Role => ROLES.find(([, pattern]) => pattern.test(name))?.[0] ?? 'other';

export const knownColumns = ({ roles }: Header) => roles.filter((role) => role !== 'other').length;

/** The row near the top that names the most columns, a question and its answers among them. */
export function findHeader(rows: Rows): Header | undefined {
  let best: Header | undefined;
  let seen = 0;
  for (const [index, row] of rows.entries()) {
    if (!row.some(Boolean)) continue;
    if (seen++ > PREAMBLE_ROWS) break;
    const names = namesIn(row);
    const header = { index, names, roles: names.map(roleOf) };
    const { roles } = header;
    const hasAnswers = roles.includes('key') || roles.filter((role) => role === 'option').length > 1;
    const isWhole = roles.includes('text') && roles.includes('key');
    // A card such as "question, answer" can only be a header if no fuller one came first.
    if (isWhole && knownColumns(header) > 2) return header;
    if (roles.includes('text') && hasAnswers) best ??= header;
  }
  return best;
}

export function formatOf({ names, roles }: Header): Format {
  const has = (...starts: string[]) => starts.every((start) => names.some((name) => name.startsWith(start)));
  if (has('kind', 'option a', 'tolerance')) return 'gauntlet';
  if (has('question text', 'question type', 'option 1')) return 'quizizz';
  if (has('question text', 'answer 1', 'correct answer')) return 'blooket';
  if (has('answer 1', 'time limit', 'correct answer')) return 'kahoot';
  const isGimkit = has('incorrect answer') || names.filter(Boolean).length === 2;
  return isGimkit && has('correct answer') && !roles.includes('option') ? 'gimkit' : 'sheet';
}
