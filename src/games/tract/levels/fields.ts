// The parts that the level schema is made of, each with its finding.
import * as z from 'zod/mini';
import * as say from '../../../messages/compiled/codes/level.ts';
import type { Coded } from '../../../messages/format.ts';
import { quoted } from './findings.ts';
import { LIMITS } from './limits.ts';
import { advice } from './spelling.ts';

type Field = Coded | string;

/** A finding's place names the segment or event, so its message names only the field within. */
function fieldAt(path: readonly PropertyKey[] = []): Field {
  const isInEntry = typeof path[1] === 'number';
  return path.slice(isInEntry ? 2 : 0).join('.') || (isInEntry ? say.theEntry : say.theLevel);
}

/** Zod's messages are strings, so the coded message travels through it as JSON. */
export const explained = (explain: (field: Field, input: unknown, issue: z.core.$ZodRawIssue) => Coded) => ({
  error: (issue: z.core.$ZodRawIssue) => JSON.stringify(explain(fieldAt(issue.path), issue.input, issue)),
});

export const explanationOf = ({ message }: z.core.$ZodIssue): Coded => JSON.parse(message);

export const wrongValue = (field: Field, input: unknown, wanted: Coded | number): Coded =>
  input === undefined
    ? say.missing({ field, wanted })
    : say.wrongValue({ field, found: quoted(input), wanted });

export const unknownId = (field: Field, input: unknown, noun: Coded, ids: readonly string[]): Coded =>
  (input === undefined ? say.missingId : say.unknownId)({
    field,
    found: quoted(input),
    noun,
    advice: advice(input, ids),
  });

const mustBe = (wanted: Coded | number) => explained((field, input) => wrongValue(field, input, wanted));

export function number(least: number, most: number, description: string) {
  const error = mustBe(say.aNumber({ least, most }));
  return z.number(error).check(z.gte(least, error), z.lte(most, error), z.describe(description));
}

export function whole(least: number, most: number, description: string) {
  const error = mustBe(say.aWholeNumber({ least, most }));
  return z.int(error).check(z.gte(least, error), z.lte(most, error), z.describe(description));
}

export function text(description: string) {
  const error = mustBe(say.aText({ most: LIMITS.textLength }));
  return z
    .string(error)
    .check(z.minLength(1, error), z.maxLength(LIMITS.textLength, error), z.describe(description));
}

export const anyText = (description: string) =>
  z.string(explained((field) => say.notText({ field }))).check(z.describe(description));

export function levelId(description: string) {
  const error = mustBe(say.anId({ most: LIMITS.textLength }));
  const pattern = new RegExp(`^[A-Za-z0-9_-]{1,${LIMITS.textLength}}$`);
  return z.string(error).check(z.regex(pattern, error), z.describe(description));
}

export const exactly = <const Value extends number>(value: Value, description: string) =>
  z.literal(value, mustBe(value)).check(z.describe(description));

export const flag = (description: string) => z.boolean(mustBe(say.aFlag)).check(z.describe(description));

export function oneOf<const Id extends string>(
  ids: readonly Id[],
  noun: keyof typeof say.nouns,
  about: string,
) {
  const error = explained((field, input) => unknownId(field, input, say.nouns[noun], ids));
  return z.enum(ids, error).check(z.describe(about));
}

export function list<Item extends z.ZodMiniType>(item: Item, least: number, most: number, about: string) {
  const wanted = say.aListOf({ least, most });
  const error = explained((field, input) =>
    Array.isArray(input)
      ? say.wrongLength({ field, count: input.length, wanted })
      : wrongValue(field, input, wanted),
  );
  return z.array(item, error).check(z.minLength(least, error), z.maxLength(most, error), z.describe(about));
}

const MOST_UNKNOWN_FIELDS_NAMED = 5;

export function fields<Shape extends z.core.$ZodLooseShape>(shape: Shape, description: string) {
  const known = Object.keys(shape).filter((key) => !key.startsWith('$'));
  const named = (keys: string[]) =>
    keys
      .slice(0, MOST_UNKNOWN_FIELDS_NAMED)
      .map((key) => say.unknownField({ field: quoted(key), advice: advice(key, known) }))
      .reduce((first, second) => say.neither({ first, second }));
  const error = explained((field, input, issue) =>
    issue.code === 'unrecognized_keys'
      ? say.unknownFields({ field, fields: named(issue.keys) })
      : wrongValue(field, input, say.anObjectWith({ fields: known.join(', ') })),
  );
  return z.strictObject(shape, error).check(z.describe(description));
}
