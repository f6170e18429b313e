import type { DocumentKind } from '../core/document.ts';

export const QUIZ_LIMITS = {
  /** Of a file, and so of a set with its pictures: whatever is stored can be exported and read back. */
  fileBytes: 10_000_000,
  unpackedBytes: 100_000_000,
  /** Of a sheet, counting the empty ones between questions. */
  rows: 100_000,
  /** Of a workbook's sheet: its last row by its last column. */
  cells: 10_000_000,
  questions: 5000,
  titleLength: 120,
  /** Of a question, or its explanation. */
  textLength: 2000,
  optionLength: 500,
  /** Of what a pupil may type. */
  typedLength: 200,
  /** Also of the answers that a question accepts. */
  options: 10,
  seconds: { least: 5, most: 900 },
  pictureBytes: 1_000_000,
} as const;

export const SET_FILE: DocumentKind = {
  noun: 'quiz',
  version: 2,
  oldestVersion: 1,
  maxBytes: QUIZ_LIMITS.fileBytes,
};

export const megabytes = (bytes: number) => `${bytes / 1_000_000} MB`;

export const grouped = (count: number) => count.toLocaleString('en-GB');
