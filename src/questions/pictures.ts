import type { QuestionSet } from './question.ts';

/** By id. */
export type Pictures = ReadonlyMap<string, Uint8Array>;

/** Not SVG, which can hold scripts. */
const SIGNATURES = [
  ['image/png', /^\x89PNG\r\n/],
  ['image/jpeg', /^\xff\xd8\xff/],
  ['image/gif', /^GIF8[79]a/],
  ['image/webp', /^RIFF....WEBP/s],
] as const;

export const PICTURE_TYPES = SIGNATURES.map(([type]) => type);

export const firstBytes = (bytes: Uint8Array) => String.fromCharCode(...bytes.subarray(0, 12));

export const pictureType = (bytes: Uint8Array) =>
  SIGNATURES.find(([, signature]) => signature.test(firstBytes(bytes)))?.[0];

export const picturesIn = ({ questions }: QuestionSet) => [
  ...new Set(questions.flatMap(({ picture }) => picture ?? [])),
];
