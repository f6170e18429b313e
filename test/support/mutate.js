// Spoils valid samples, as bytes, as text or by their JSON structure. Most results are nearly right, and so get far.
import fc from 'fast-check';

/** `FC_SCALE=20` tries twenty times as many cases. */
export const SCALE = Number(process.env.FC_SCALE ?? 1);

const NUMBERS = [
  0,
  -1,
  1,
  0.5,
  1e-9,
  255,
  65_536,
  1e6,
  2 ** 31 - 1,
  2 ** 31,
  2 ** 53 - 1,
  1e21,
  -1e308,
  1e308,
];

const MARKS = [
  ...'\0\t\n\r "\'`,;|.:=~#%$&?@/\\{}[]()<>^_*+-\x1b\x7f\x9b\u00a0\u0301\u200b\u2028\u202e\ufeff\ufffdßİﷺ😀',
  ...['\ud800', '\udfff', '\n\n', '""', '::', '####', '->', '%50%', '%00', '%ff', '%ud800', '../', '\x1b['],
  ...['&#0;', '&#xd800;', '&#x1b;', '<b', '__proto__', 'constructor', 'toString', 'NaN', 'Infinity', '1e999'],
];

/** Every index is as likely as any other: fast-check's own favour the ends. */
const place = fc.noBias(fc.nat());
const mark = fc.constantFrom(...MARKS);
const number = fc.constantFrom(...NUMBERS);

const oddText = fc.oneof(
  fc.string({ unit: mark, maxLength: 3 }),
  fc.string({ unit: 'binary' }),
  fc.tuple(mark, fc.constantFrom(25, 61, 121, 201, 501, 2001)).map(([text, times]) => text.repeat(times)),
);

const spliced = (text, at, cut, added) => {
  const start = at % (text.length + 1);
  return text.slice(0, start) + added + text.slice(start + cut);
};

const pieceOf = (text, at, length) => text.slice(at % (text.length + 1)).slice(0, length);

function withNumber(text, at, value) {
  const found = [...text.matchAll(/\d+/g)];
  const { 0: digits = '', index = 0 } = found[at % found.length] ?? {};
  return spliced(text, index, digits.length, String(value));
}

/** `change` as a function of what is to be changed. It is shown by its result. */
const edit = (change, ...details) => fc.tuple(...details).map((given) => (value) => change(value, ...given));

const textEdit = (added) =>
  fc.oneof(
    { weight: 4, arbitrary: edit(spliced, place, fc.nat(2), added) },
    edit(spliced, place, fc.nat(60), fc.constant('')),
    edit((text, at) => spliced(text, at, text.length, ''), place),
    edit(
      (text, to, from, length) => spliced(text, to, 0, pieceOf(text, from, length)),
      place,
      place,
      fc.nat(80),
    ),
    edit((text, at, length) => spliced(text, at, 0, pieceOf(text, at, length).repeat(40)), place, fc.nat(12)),
    edit(withNumber, place, number),
  );

const edited = (samples, edits) =>
  fc
    .tuple(fc.constantFrom(...samples), fc.array(edits, { minLength: 1, maxLength: 3 }))
    .map(([sample, changes]) => changes.reduce((value, change) => change(value), sample));

export const mutatedText = (...samples) => edited(samples, textEdit(fc.oneof(mark, oddText)));

export function mutatedBytes(...samples) {
  const bytes = fc.uint8Array({ maxLength: 4 }).map((some) => Buffer.from(some).toString('latin1'));
  const texts = samples.map((sample) => Buffer.from(sample).toString('latin1'));
  return edited(texts, textEdit(bytes)).map((text) => Buffer.from(text, 'latin1'));
}

/** A sample with a short piece repeated to fill `length`: work that grows with the square of that never ends. */
export const stretched = (length, ...samples) =>
  fc
    .tuple(fc.constantFrom(...samples), place, fc.oneof(mark, fc.integer({ min: 1, max: 6 })))
    .map(([sample, at, unit]) => {
      const piece = typeof unit === 'string' ? unit : pieceOf(sample, at, unit) || ' ';
      return spliced(sample, at, 0, piece.repeat(length / piece.length));
    });

const isBranch = (value) => typeof value === 'object' && value !== null;

/** Goes down by `turns`, so that a long list draws no more edits than its neighbour does. */
function changedAt(value, [turn, ...turns], change) {
  const keys = isBranch(value) ? Object.keys(value) : [];
  if (turn === undefined || keys.length === 0) return change(value);
  const key = keys[turn % keys.length];
  const inner = changedAt(value[key], turns, change);
  if (Array.isArray(value)) return value.toSpliced(key, 1, ...(inner === undefined ? [] : [inner]));
  return { ...value, [key]: inner };
}

/** Another value of the same type, which a schema is likely to let through. */
function alike(value, figure, factor, changeText, key) {
  if (typeof value === 'number') return factor ? value * factor : figure;
  if (typeof value === 'string') return changeText(value);
  if (Array.isArray(value)) return factor ? value.toReversed() : Array(10).fill(value).flat();
  return isBranch(value) ? { ...value, [key]: Object.values(value)[0] } : !value;
}

/** `JSON.stringify` cannot write these, so it writes their names. */
const UNWRITABLE = { '"<deep>"': '['.repeat(400) + ']'.repeat(400), '"<infinite>"': '1e999' };

const stranger = fc.oneof(
  fc.constantFrom(
    undefined,
    null,
    true,
    [],
    {},
    [[]],
    { toString: 0 },
    { length: 1e9 },
    '<deep>',
    '<infinite>',
  ),
  number,
  oddText,
);

const valueEdit = fc.oneof(
  {
    weight: 3,
    arbitrary: edit(alike, number, fc.constantFrom(0, 0, 0, -1, 0.5, 2, 10), textEdit(mark), mark),
  },
  stranger.map((value) => () => value),
);

const path = fc.oneof(
  { weight: 3, arbitrary: fc.array(place, { minLength: 8, maxLength: 8 }) },
  fc.array(place, { maxLength: 4 }),
);

/** JSON text. With `within`, only the part under that key is changed. */
export function mutatedJson(samples, within) {
  const inside = (value, ...details) =>
    within ? { ...value, [within]: changedAt(value[within], ...details) } : changedAt(value, ...details);
  return edited(samples, edit(inside, path, valueEdit)).map((value) =>
    (JSON.stringify(value) ?? '').replace(/"<(deep|infinite)>"/g, (name) => UNWRITABLE[name]),
  );
}

/** JSON text, mostly with a changed structure, and at times no longer JSON. */
export const mutatedDocument = (...samples) =>
  fc.oneof(
    { weight: 4, arbitrary: mutatedJson(samples) },
    mutatedText(...samples.map((sample) => JSON.stringify(sample))),
  );
