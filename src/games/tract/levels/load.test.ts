import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { edited, FIXTURE_TEXT, levelWith, STUB } from '../../../../test/support/tract-levels.js';
import { TIERS } from '../../../core/tiers.ts';
import { TRACT_RULES } from '../rules/run.ts';
import { setupFor } from '../rules/setup.ts';
import { checkLevel } from './check.ts';
import { findingText } from './findings.ts';
import { findJsonFault, parseLevel } from './level-file.ts';
import { LEVEL_FILE, LIMITS } from './limits.ts';
import { paceOf } from './pace.ts';
import { LEVEL_SCHEMA } from './schema.ts';

const errorsOf = (text) => {
  const { id, errors } = checkLevel(text, 'file.json');
  return errors.map((error) => findingText(id, error));
};

const PUBLISHED = z.toJSONSchema(LEVEL_SCHEMA, { target: 'draft-7' });

test('the JSON Schema is current: "npm run schema" rewrites it', async () => {
  await expect(`${JSON.stringify(PUBLISHED, null, 2)}\n`).toMatchFileSnapshot(
    '../../../../docs/level.schema.json',
  );
});

test('the guide names each field and id that the schema has', () => {
  const guide = readFileSync('docs/levels.md', 'utf8');
  const words = new Set();
  JSON.stringify(PUBLISHED, (key, value) => {
    const named = { properties: () => Object.keys(value), enum: () => value, const: () => [value] };
    for (const word of named[key]?.() ?? []) words.add(word);
    return value;
  });
  expect([...words].filter((word) => !guide.includes(`\`${word}\``))).toEqual([]);
});

test.each([
  [
    'an unknown enemy',
    (l) => (l.events[1].id = 'yeest'),
    'events[1] at s 160: id is "yeest", which is no enemy (did you mean "yeast"?)',
  ],
  [
    'an unknown pickup',
    (l) => (l.events[6].id = 'laser'),
    'which is no pickup (choose from coat, overdrive, sample)',
  ],
  [
    'an unknown hazard',
    (l) => (l.events[3].id = 'clench'),
    'events[3] at s 240: id is "clench", which is no hazard',
  ],
  [
    'an unknown biome',
    (l) => (l.segments[0].biome = 'oesophagus'),
    'segments[0] "Lips": biome is "oesophagus", which is no biome (did you mean "esophagus"?)',
  ],
  [
    'an unknown type',
    (l) => (l.events[4].type = 'chekpoint'),
    'events[4] at s 300: type is "chekpoint", which is no type of event (did you mean "checkpoint"?)',
  ],
  ['an id that every object has', (l) => (l.events[1].id = 'constructor'), 'which is no enemy'],
  [
    'a misspelt field',
    (l) => (l.events[0].spraed = 1),
    'events[0] at s 60: it can have no field "spraed" (did you mean "spread"?)',
  ],
  ['a field of another type', (l) => (l.events[4].count = 2), 'no field "count" (choose from type, s, hint)'],
  ['a stray field', (l) => (l.author = 'me'), 'a level can have no field "author"'],
  ['a newer schema', (l) => Object.assign(l, { schema: 2, weather: 1 }), 'schema 2 is newer than the 1'],
  ['no schema', (l) => delete l.schema, 'schema is missing, and must be 1'],
  [
    'a missing number',
    (l) => delete l.segments[1].radius,
    'segments[1] "Loop": radius is missing, and must be a number from 1 to 60',
  ],
  [
    'a negative number',
    (l) => (l.events[2].s = -5),
    'events[2] at s -5: s is -5, and must be a number from 0',
  ],
  ['a number in quotes', (l) => (l.par.time = '90'), 'par.time is "90", and must be a number'],
  [
    'a rho above 1',
    (l) => (l.events[6].rho = 1.2),
    'events[6] at s 420: rho is 1.2, and must be a number from 0 to 1',
  ],
  [
    'a vast count',
    (l) => (l.events[0].count = 1e300),
    'count is 1e+300, and must be a whole number from 1 to 50',
  ],
  ['a squeeze that shuts', (l) => (l.segments[1].squeeze.amount = 1), 'squeeze.amount is 1'],
  ['no segments', (l) => (l.segments = []), 'segments has 0 entries'],
  ['an event that is null', (l) => l.events.push(null), 'events[8]: it is null, and must be an object'],
  ['escapes in an id', (l) => (l.events[1].id = '\x1b[2J\u202e'), 'id is "?[2J?"'],
  [
    'too many events',
    (l) => (l.events = Array(200_000).fill(0)),
    'events: 200000 events, over the limit of 1000',
  ],
  [
    'too many segments',
    (l) => (l.segments = Array(65).fill(l.segments[0])),
    '65 segments, over the limit of 64',
  ],
  ['too long a tube', (l) => (l.segments[1].length = 19_701), '20001 units of tube, over the limit of 20000'],
  ['too many members', (l) => (l.events = Array(41).fill({ s: 0, type: 'gate', count: 50 })), '2050 members'],
  [
    'a crowd',
    (l) => (l.events = Array(3).fill({ s: 500, type: 'gate', count: 41 })),
    'from s 350: 123 things are in sight at once',
  ],
  [
    'a crowd of long zones',
    (l) =>
      (l.events = Array(3).fill({ s: 0, type: 'hazard', id: 'acid', count: 50, spread: 20, span: 2000 })),
    '150 things are in sight at once',
  ],
])('%s gets one finding, which names the level', (_, edit, sentence) => {
  const errors = errorsOf(edited(edit));
  expect(errors).toEqual([expect.stringContaining(sentence)]);
  expect(errors[0]).toMatch(/^every_field: /);
});

test.each([
  ['', 'the file is empty'],
  ['[]', 'a level is one JSON object'],
  ['{\r\n  "a": 1\r\n  "b": 2\r\n}', 'line 3, column 3: the JSON is broken: "," or "}" should come here'],
  ['{"a": [1,]}', 'line 1, column 10: the JSON is broken: a value should come here'],
  ['{\n// note\n}', 'line 2, column 1: the JSON is broken'],
  ['{“a”: 1}', 'straight double quotes'],
  ['{"a": [', 'line 1, column 8: the JSON is cut off'],
  ['{"a": 1,\n "a": 2}', 'line 2, column 2: "a" is given twice'],
  ['['.repeat(200_000) + ']'.repeat(200_000), 'a level is one JSON object'],
  ['{"a":'.repeat(50_000), 'line 1, column 501: the JSON is nested more than 100 deep'],
  ['{"a": 1, "\\u0061": 2}', '"a" is given twice'],
  [`"${'x'.repeat(400_000)}`, 'line 1, column 1: the JSON is broken'],
  [FIXTURE_TEXT.padEnd(LEVEL_FILE.maxBytes + 1), 'larger than the 0.5 MB'],
])('unreadable text %# gets a finding that names the file', (text, sentence) => {
  const errors = errorsOf(text);
  expect(errors).toEqual([expect.stringContaining(sentence)]);
  expect(errors[0]).toMatch(/^file\.json: /);
});

test('a finding has a code and values beside its sentence', () => {
  const [error] = checkLevel(JSON.stringify(levelWith([], { biome: 'colom' }))).errors;
  expect(error).toMatchObject({
    message: 'biome is "colom", which is no biome (did you mean "colon"?)',
    code: 'level.unknownId',
    values: { field: 'biome', found: '"colom"', advice: { code: 'level.didYouMean' } },
  });
});

test('all findings are reported, up to a cap', () => {
  const errors = errorsOf(JSON.stringify(levelWith(Array(60).fill({ s: 1, type: 'gate', rho: 2 }))));
  expect(errors).toHaveLength(51);
  expect(errors.slice(-2)).toEqual([
    expect.stringContaining('events[49]'),
    'stub: 10 more findings are not shown.',
  ]);
});

test("a finding counts events in the file's own order", () => {
  const level = levelWith([900, 5].map((s) => ({ s, type: 'checkpoint' })));
  expect(errorsOf(JSON.stringify(level))).toEqual([expect.stringContaining('events[0] at s 900')]);
});

const backwards = (object) => Object.fromEntries(Object.entries(object).reverse());

test.each([
  ['a byte-order mark and CRLF', `\ufeff${FIXTURE_TEXT.replaceAll('\n', '\r\n')}`],
  ['events and fields in another order', edited((l) => (l.events = l.events.reverse().map(backwards)))],
  ['no $schema', edited((l) => delete l.$schema)],
  [
    'ids in other letters',
    FIXTURE_TEXT.replace('smallIntestine', 'Small intestine').replace(/"(enemy|yeast|gates)"/g, (id) =>
      id.toUpperCase(),
    ),
  ],
  ['the next level in other letters', FIXTURE_TEXT.replace('L2_esophagus', 'l2_Esophagus')],
])('a file with %s is the same level', (_, text) => {
  expect(checkLevel(text)).toEqual(checkLevel(FIXTURE_TEXT));
  expect(parseLevel(text)).toEqual({ ok: true, level: checkLevel(FIXTURE_TEXT).level });
});

test('a level at every limit is accepted', () => {
  const segments = Array(LIMITS.segments).fill({
    ...STUB.segments[0],
    length: LIMITS.length / LIMITS.segments,
  });
  const count = LIMITS.members / LIMITS.events;
  const events = Array.from({ length: LIMITS.events }, (_, n) => ({
    s: 19 * n,
    type: 'hazard',
    id: 'valve',
    count,
    spread: 9,
  }));
  expect(checkLevel(JSON.stringify({ ...STUB, segments, events })).valid).toBe(true);
});

test('text is found broken just when JSON.parse refuses it', () => {
  const slip = fc.constantFrom('', ...'{}[]:,"\\ \n\t0-.eEu\x01\u00a0');
  const slipped = fc.tuple(fc.json(), fc.nat(), slip, fc.nat(1)).map(([text, place, typed, cut]) => {
    const at = place % (text.length + 1);
    return text.slice(0, at) + typed + text.slice(at + cut);
  });
  fc.assert(
    fc.property(slipped, (text) => {
      const fault = findJsonFault(text);
      fc.pre(!fault?.message.endsWith('given twice'));
      if (fault) expect(() => JSON.parse(text)).toThrow();
      else expect(() => JSON.parse(text)).not.toThrow();
    }),
    { numRuns: 2000 },
  );
});

test('no value in any place crashes the check', () => {
  const placesIn = (node) =>
    Object.entries(node).flatMap(([key, value]) => [
      [node, key],
      ...(typeof value === 'object' ? placesIn(value) : []),
    ]);
  fc.assert(
    fc.property(fc.nat(), fc.oneof(fc.jsonValue(), fc.integer({ min: -2, max: 99 })), (pick, value) => {
      const text = edited((level) => {
        const places = placesIn(level);
        const [node, key] = places[pick % places.length];
        node[key] = value;
      });
      const { valid, errors } = checkLevel(text);
      expect(valid).toBe(errors.length === 0);
      expect(errors.map(({ message }) => message).join()).not.toMatch(/Invalid input|undefined|NaN|\[object/);
    }),
    { numRuns: 400 },
  );
});

/** Anything that the published schema allows, with its bounds and short distances favoured. */
function allowedBy(node) {
  const { type, minimum: min, maximum: max, properties, required, items, minItems } = node;
  if ('const' in node) return fc.constant(node.const);
  if (node.enum) return fc.constantFrom(...node.enum);
  if (node.oneOf ?? node.anyOf) return fc.oneof(...(node.oneOf ?? node.anyOf).map(allowedBy));
  if (type === 'array')
    return fc.array(allowedBy(items), { minLength: minItems, maxLength: items.oneOf ? 12 : 3 });
  if (type === 'object') {
    const fields = Object.entries(properties).map(([key, field]) => [key, allowedBy(field)]);
    return fc.record(Object.fromEntries(fields), { requiredKeys: required ?? [] });
  }
  if (min === undefined) return fc.constant({ string: 'a', boolean: true, null: null }[type]);
  const between = fc.nat(100).map((share) => min + ((Math.min(max, min + 200) - min) * share) / 100);
  const number = fc.oneof({ weight: 4, arbitrary: between }, fc.constantFrom(min, max));
  return type === 'integer' ? number.map(Math.round) : number;
}

test('whatever is accepted can be checked, paced and flown', () => {
  const inputs = fc.array(fc.integer({ min: 1, max: 0xfff }), { minLength: 1 });
  fc.assert(
    fc.property(allowedBy(PUBLISHED), fc.constantFrom(...TIERS), inputs, (file, tier, held) => {
      const { level, figures, errors } = checkLevel(JSON.stringify(file));
      expect(errors.filter(({ law }) => law === 'schema')).toEqual([]);
      fc.pre(level !== undefined);
      expect(JSON.stringify([figures, paceOf(level)])).not.toContain('null');
      const state = TRACT_RULES.start(setupFor(level, tier));
      for (let tick = 0; tick < 900; tick++) TRACT_RULES.step(state, held[(tick >> 4) % held.length]);
      expect(TRACT_RULES.fingerprint(state).filter((value) => !Number.isFinite(value))).toEqual([]);
    }),
    { numRuns: 80 },
  );
});
