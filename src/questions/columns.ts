// A sheet's columns, as the teacher sees and sets them.

/** What a sheet's column may hold. */
export const ROLES = [
  'question',
  'option',
  'key',
  'wrong',
  'tick',
  'accepted',
  'prompt',
  'explanation',
  'kind',
  'seconds',
  'tolerance',
  'picture',
  'term',
  'definition',
  'skip',
] as const;

export type Role = (typeof ROLES)[number];

export interface Column {
  /** Empty, if there is no header. */
  readonly name: string;
  readonly role: Role;
  /** Its first few. */
  readonly values: readonly string[];
}

/** A spreadsheet's name for a column, counted from 0. */
export const columnLetters = (column: number): string =>
  (column < 26 ? '' : columnLetters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
