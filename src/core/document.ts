import * as z from 'zod/mini';
import * as say from '../messages/compiled/files.ts';
import { Refusal } from './refusal.ts';

export interface Problem {
  readonly ok: false;
  readonly kind: 'damaged' | 'foreign' | 'newer' | 'oversized';
  /** Completes a sentence that begins with the file's name. */
  readonly reason: string;
}

export type Parsed<Value> = { readonly ok: true; readonly value: Value } | Problem;

/** A kind of stored JSON file. Its `format` field reads `gauntlet-<noun>`. */
export interface DocumentKind {
  readonly noun: string;
  readonly version: number;
  /** The earliest that the same schema reads. */
  readonly oldestVersion?: number;
  readonly maxBytes: number;
}

export const problem = (kind: Problem['kind'], reason: string): Problem => ({ ok: false, kind, reason });

export function oversized({ noun, maxBytes }: DocumentKind): Problem {
  return problem('oversized', say.oversized({ noun, most: maxBytes / 1_000_000 }));
}

export function valueOrRefuse<Value>(parsed: Parsed<Value>, name: string): Value {
  if (!parsed.ok) throw new Refusal(say.refusal({ name, reason: parsed.reason }));
  return parsed.value;
}

export function documentHeader({ noun, version }: DocumentKind): { format: string; version: number } {
  return { format: `gauntlet-${noun}`, version };
}

export function parseDocument<Value>(
  text: string,
  kind: DocumentKind,
  schema: z.ZodMiniType<Value>,
): Parsed<Value> {
  if (text.length > kind.maxBytes) return oversized(kind);
  if (text.trim() === '') return problem('damaged', say.empty);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return problem('damaged', say.notJson(kind));
  }
  const { format, version } = (data ?? {}) as { format?: unknown; version?: unknown };
  if (format !== documentHeader(kind).format) return problem('foreign', say.foreign(kind));
  if (typeof version === 'number' && version > kind.version)
    return problem('newer', say.newerFormat({ ...kind, version }));
  const isKnown = wholeIn(kind.oldestVersion ?? kind.version).safeParse(version).success;
  return isKnown ? parseShape(data, schema) : problem('damaged', say.badField({ field: 'version' }));
}

export function parseShape<Value>(
  data: unknown,
  schema: z.ZodMiniType<Value>,
  within: readonly string[] = [],
): Parsed<Value> {
  const result = schema.safeParse(data);
  if (result.success) return { ok: true, value: result.data };
  const [issue] = result.error.issues;
  const field = [...within, ...(issue?.path ?? [])].join('.').slice(0, 80);
  const most = issue?.code === 'too_big' && Number(issue.maximum);
  return problem('damaged', most === false ? say.badField({ field }) : say.overLimit({ field, most }));
}

/** Counts before it looks at any item, so that a huge list is refused at once. */
export function listOf<Item>(item: z.ZodMiniType<Item>, most: number): z.ZodMiniType<Item[]> {
  return z.pipe(z.array(z.any()).check(z.maxLength(most)), z.array(item));
}

export const numberIn = (least: number, most: number) => z.number().check(z.gte(least), z.lte(most));

export const wholeIn = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  z.int().check(z.gte(least), z.lte(most));
