import * as z from 'zod/mini';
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
  readonly maxBytes: number;
}

export const problem = (kind: Problem['kind'], reason: string): Problem => ({ ok: false, kind, reason });

export function oversized({ noun, maxBytes }: DocumentKind): Problem {
  return problem('oversized', `is larger than the ${maxBytes / 1_000_000} MB that a ${noun} may be`);
}

export function valueOrRefuse<Value>(parsed: Parsed<Value>, name: string): Value {
  if (!parsed.ok) throw new Refusal(`${name} ${parsed.reason}.`);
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
  if (text.trim() === '') return problem('damaged', 'is empty');
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return problem('damaged', `is cut off or is not JSON, so it cannot be read as a ${kind.noun}`);
  }
  const { format, version } = (data ?? {}) as { format?: unknown; version?: unknown };
  if (format !== documentHeader(kind).format) return problem('foreign', `is not a Gauntlet ${kind.noun}`);
  if (typeof version === 'number' && version > kind.version) {
    return problem(
      'newer',
      `comes from a newer Gauntlet (${kind.noun} format ${version}): update to open it`,
    );
  }
  return version === kind.version ? parseShape(data, schema) : badField(['version']);
}

export function parseShape<Value>(
  data: unknown,
  schema: z.ZodMiniType<Value>,
  within: readonly string[] = [],
): Parsed<Value> {
  const result = schema.safeParse(data);
  if (result.success) return { ok: true, value: result.data };
  const [issue] = result.error.issues;
  const path = [...within, ...(issue?.path ?? [])];
  return issue?.code === 'too_big' ? badField(path, `is over its limit of ${issue.maximum}`) : badField(path);
}

function badField(path: readonly PropertyKey[], fault = 'is missing or has a wrong value'): Problem {
  return problem('damaged', `is damaged: "${path.join('.').slice(0, 80)}" ${fault}`);
}

/** Counts before it looks at any item, so that a huge list is refused at once. */
export function listOf<Item>(item: z.ZodMiniType<Item>, most: number): z.ZodMiniType<Item[]> {
  return z.pipe(z.array(z.any()).check(z.maxLength(most)), z.array(item));
}

export const numberIn = (least: number, most: number) => z.number().check(z.gte(least), z.lte(most));

export const wholeIn = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  z.int().check(z.gte(least), z.lte(most));
