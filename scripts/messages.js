// Compiles the catalogue into typed modules with one export a message, so that a page downloads only what it says.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import compile from 'icu-minify/compile';

import { FOLDER, filesIn, nodesIn, readFile } from './catalogue.js';

const SOURCE = `${FOLDER}/en`;
const OUTPUT = `${FOLDER}/compiled`;

const ANY_TEXT = 'string | number | $.Coded';
const VALUE_TYPES = {
  [TYPE.argument]: ANY_TEXT,
  [TYPE.number]: 'number',
  [TYPE.plural]: 'number',
  [TYPE.select]: 'string | boolean',
  [TYPE.date]: 'Date',
  [TYPE.time]: 'Date',
  [TYPE.tag]: '(children: (string | Part)[]) => Part',
};

const quote = JSON.stringify;

/** Each value's name and type. A name that is used twice gets the narrower type. */
function valuesIn(nodes) {
  const found = new Map();
  for (const { type, value } of nodesIn(nodes))
    if (VALUE_TYPES[type] && (found.get(value) ?? ANY_TEXT) === ANY_TEXT) found.set(value, VALUE_TYPES[type]);
  return found;
}

/** A message without values is a constant, and one with values a function. With a `table`, it gives a `Coded`. */
function messageCode(source, code, { table, literalOf }) {
  const values = [...valuesIn(parse(source))];
  const message = literalOf(source, code);
  const shape = `{ ${values.map(([name, type]) => `${name}: ${type}`).join('; ')} }`;
  table?.push(`  ${quote(code)}: ${message},`);
  if (values.length === 0)
    return table
      ? `{ code: ${quote(code)}, values: {}, text: ${message} } as $.Coded`
      : `${message} as string`;
  if (table) return `(values: ${shape}) => $.coded(${quote(code)}, ${message}, values)`;
  return shape.includes(VALUE_TYPES[TYPE.tag])
    ? `<Part>(values: ${shape}) => $.parts<Part>(${message}, values)`
    : `(values: ${shape}) => $.text(${message}, values)`;
}

/** An entry is a message, or a list or group of entries. */
function entryCode(entry, code, module) {
  if (typeof entry === 'string') {
    try {
      return messageCode(entry, code, module);
    } catch (error) {
      throw new Error(`The message ${code} is not ICU MessageFormat (${error.message}): ${entry}`);
    }
  }
  const member = (key) => entryCode(entry[key], `${code}.${key}`, module);
  const keys = Object.keys(entry);
  return Array.isArray(entry)
    ? `[${keys.map(member).join(', ')}] as const`
    : `{ ${keys.map((key) => `${quote(key)}: ${member(key)}`).join(', ')} }`;
}

/** `literalOf` writes each message: in English, unless the caller will put a language in later. */
export function moduleCode(path, literalOf = (source) => quote(compile(source))) {
  const table = path.startsWith('codes/') ? [] : undefined;
  const area = path.replace(/^codes\/|\.json$/g, '');
  // Renamed on export, so that a message may be called `continue` or `delete`.
  const exports = Object.entries(readFile('en', path)).map(
    ([name, entry]) =>
      `const _${name} = ${entryCode(entry, `${area}.${name}`, { table, literalOf })};\nexport { _${name} as ${name} };`,
  );
  return [
    `// Compiled from ${SOURCE}/${path}: edit that file.`,
    ...(exports.some((line) => line.includes('$.'))
      ? [`import * as $ from '${table ? '../..' : '..'}/format.ts';`]
      : []),
    ...exports,
    ...(table ? ['export const TABLE: $.CodeTable = {', ...table, '};'] : []),
    '',
  ].join('\n');
}

// An unchanged module is left alone: a newer file would make the build look out of date.
for (const path of filesIn(SOURCE, '.json')) {
  const target = join(OUTPUT, path.replace(/json$/, 'ts'));
  const code = moduleCode(path);
  mkdirSync(dirname(target), { recursive: true });
  if (!existsSync(target) || readFileSync(target, 'utf8') !== code) writeFileSync(target, code);
}
for (const path of filesIn(OUTPUT, '.ts')) {
  if (!existsSync(join(SOURCE, path.replace(/ts$/, 'json')))) rmSync(join(OUTPUT, path));
}
