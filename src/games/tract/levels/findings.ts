import { printable } from '../../../core/text.ts';
import * as say from '../../../messages/compiled/codes/level.ts';
import type { Coded } from '../../../messages/format.ts';

export type Law =
  | ('file' | 'schema' | 'limit')
  | (
      | 'inside'
      | 'next'
      | 'clearance'
      | 'bend'
      | 'opening'
      | 'boss'
      | 'checkpoints'
      | 'par'
      | 'pilot'
      | 'unused'
    );

export interface Finding {
  readonly law: Law;
  /** Such as "events[12] at s 840". Empty if it is about the whole level. */
  readonly place: string;
  readonly message: string;
  /** The message's name in the catalogue, and what fills it in. */
  readonly code: string;
  readonly values: Coded['values'];
}

/** Of errors, and of warnings. */
const MOST_FINDINGS = 50;
const LONGEST_QUOTE = 40;

export const finding = (law: Law, place: string, { text, ...coded }: Coded): Finding => ({
  law,
  place,
  message: text,
  ...coded,
});

export function capped(findings: readonly Finding[]): Finding[] {
  const [next, ...rest] = findings.slice(MOST_FINDINGS);
  const more = next ? [finding(next.law, '', say.notShown({ count: rest.length + 1 }))] : [];
  return [...findings.slice(0, MOST_FINDINGS), ...more];
}

export const findingText = (level: string, { place, message }: Finding): string =>
  printable(`${[level, place, message].filter(Boolean).join(': ')}.`);

export const rounded = (value: number, places = 2): number => Number(value.toFixed(places));

/** A value from a file, short enough for a sentence. */
export function quoted(value: unknown): Coded | string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? say.aList : say.anObject;
  if (typeof value !== 'string') return String(value);
  return `"${printable(value.slice(0, LONGEST_QUOTE))}${value.length > LONGEST_QUOTE ? '…' : ''}"`;
}

const placeAt = (path: string, s: unknown, places: number): string =>
  typeof s === 'number' ? say.atDistance({ path, s: rounded(s, places) }).text : path;

export const eventPlace = (index: number, s: unknown): string => placeAt(`events[${index}]`, s, 2);

export const segmentPlace = (index: number, name: unknown, s?: number): string =>
  placeAt(`segments[${index}]${typeof name === 'string' ? ` ${quoted(name)}` : ''}`, s, 0);
