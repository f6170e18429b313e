import { printable } from '../../../core/text.ts';

export type Law =
  | ('file' | 'schema' | 'limit')
  | ('inside' | 'next' | 'clearance' | 'bend' | 'opening' | 'boss' | 'checkpoints' | 'par' | 'unused');

export interface Finding {
  readonly law: Law;
  /** Such as "events[12] at s 840". Empty if it is about the whole level. */
  readonly place: string;
  readonly message: string;
}

/** Of errors, and of warnings. */
const MOST_FINDINGS = 50;
const LONGEST_QUOTE = 40;

export const finding = (law: Law, place: string, message: string): Finding => ({ law, place, message });

export function capped(findings: readonly Finding[]): Finding[] {
  const [next, ...rest] = findings.slice(MOST_FINDINGS);
  const more = next ? [finding(next.law, '', `${rest.length + 1} more findings are not shown`)] : [];
  return [...findings.slice(0, MOST_FINDINGS), ...more];
}

export const findingText = (level: string, { place, message }: Finding): string =>
  printable(`${[level, place, message].filter(Boolean).join(': ')}.`);

export const rounded = (value: number, places = 2): number => Number(value.toFixed(places));

/** A value from a file, short enough for a sentence. */
export function quoted(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  if (typeof value !== 'string') return String(value);
  return `"${printable(value.slice(0, LONGEST_QUOTE))}${value.length > LONGEST_QUOTE ? '…' : ''}"`;
}

export const eventPlace = (index: number, s: unknown): string =>
  `events[${index}]${typeof s === 'number' ? ` at s ${rounded(s)}` : ''}`;

export const segmentPlace = (index: number, name: unknown, s?: number): string =>
  `segments[${index}]${typeof name === 'string' ? ` ${quoted(name)}` : ''}${s === undefined ? '' : ` at s ${rounded(s, 0)}`}`;
