// The parts that the level schema is made of. Each one's error completes a sentence that starts with its name.
import * as z from 'zod/mini';
import { quoted } from './findings.ts';
import { LIMITS } from './limits.ts';
import { advice } from './spelling.ts';

const found = (input: unknown) => (input === undefined ? 'is missing' : `is ${quoted(input)}`);

const mustBe = (wanted: string) => ({
  error: ({ input }: { input?: unknown }) => `${found(input)}, and must be ${wanted}`,
});

export const unknownId = (input: unknown, noun: string, ids: readonly string[]): string =>
  `${found(input)}${input === undefined ? '' : `, which is no ${noun}`} (${advice(input, ids)})`;

export function number(least: number, most: number, description: string) {
  const error = mustBe(`a number from ${least} to ${most}`);
  return z.number(error).check(z.gte(least, error), z.lte(most, error), z.describe(description));
}

export function whole(least: number, most: number, description: string) {
  const error = mustBe(`a whole number from ${least} to ${most}`);
  return z.int(error).check(z.gte(least, error), z.lte(most, error), z.describe(description));
}

export function text(description: string) {
  const error = mustBe(`text of 1 to ${LIMITS.textLength} characters`);
  return z
    .string(error)
    .check(z.minLength(1, error), z.maxLength(LIMITS.textLength, error), z.describe(description));
}

export function levelId(description: string) {
  const error = mustBe(`1 to ${LIMITS.textLength} plain letters, digits, "_" or "-"`);
  const pattern = new RegExp(`^[A-Za-z0-9_-]{1,${LIMITS.textLength}}$`);
  return z.string(error).check(z.regex(pattern, error), z.describe(description));
}

export const exactly = <const Value extends number>(value: Value, description: string) =>
  z.literal(value, mustBe(String(value))).check(z.describe(description));

export const flag = (description: string) =>
  z.boolean(mustBe('true or false')).check(z.describe(description));

export const oneOf = <const Id extends string>(ids: readonly Id[], noun: string, description: string) =>
  z.enum(ids, { error: ({ input }) => unknownId(input, noun, ids) }).check(z.describe(description));

export function list<Item extends z.ZodMiniType>(item: Item, least: number, most: number, about: string) {
  const error = {
    error: ({ input }: { input?: unknown }) =>
      `${Array.isArray(input) ? `has ${input.length} entries` : found(input)}, and must be a list of ${least} to ${most}`,
  };
  return z.array(item, error).check(z.minLength(least, error), z.maxLength(most, error), z.describe(about));
}

const MOST_STRAYS_NAMED = 5;

export function fields<Shape extends z.core.$ZodLooseShape>(shape: Shape, description: string) {
  const known = Object.keys(shape).filter((key) => !key.startsWith('$'));
  const strays = (keys: string[]) =>
    keys.slice(0, MOST_STRAYS_NAMED).map((key) => `${quoted(key)} (${advice(key, known)})`);
  return z
    .strictObject(shape, {
      error: (issue) =>
        issue.code === 'unrecognized_keys'
          ? `can have no field ${strays(issue.keys).join(', nor ')}`
          : mustBe(`an object with the fields ${known.join(', ')}`).error(issue),
    })
    .check(z.describe(description));
}
