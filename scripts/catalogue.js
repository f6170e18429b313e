// Reads the catalogue, and holds each translation to the English. Run alone, it checks the languages that are named.
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

export const FOLDER = 'src/messages';

export const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith(ending))
    .map((path) => path.replaceAll('\\', '/'))
    .sort();

export const languages = () => readdirSync(FOLDER).filter((name) => /^[a-z]{2,3}$/.test(name));

const flattened = (entry, key) =>
  typeof entry === 'string'
    ? [[key, entry]]
    : Object.entries(entry).flatMap(([name, inner]) => flattened(inner, `${key}.${name}`));

export function readFile(language, path) {
  try {
    return JSON.parse(readFileSync(`${FOLDER}/${language}/${path}`, 'utf8'));
  } catch (error) {
    throw new Error(`${FOLDER}/${language}/${path}: ${error.message}`);
  }
}

/** By keys such as `codes/lesson.join.overdue`. */
export const messagesOf = (language) =>
  new Map(
    filesIn(`${FOLDER}/${language}`, '.json').flatMap((path) =>
      flattened(readFile(language, path), path.replace(/\.json$/, '')),
    ),
  );

export const nodesIn = (nodes) =>
  nodes.flatMap((node) => [
    node,
    ...nodesIn([
      ...(node.children ?? []),
      ...Object.values(node.options ?? {}).flatMap(({ value }) => value),
    ]),
  ]);

const KINDS = {
  [TYPE.number]: 'number',
  [TYPE.plural]: 'number',
  [TYPE.date]: 'date',
  [TYPE.time]: 'date',
  [TYPE.tag]: 'tag',
  [TYPE.select]: 'choice',
  [TYPE.argument]: 'text',
};

/** What a message must be given. A number may be shown plainly, or choose a plural. */
function needsOf(nodes) {
  const needs = nodes.flatMap(({ type, value, options }) => {
    if (!KINDS[type]) return [];
    return type === TYPE.select
      ? Object.keys(options).map((choice) => `${value}: ${choice}`)
      : `${value} (${KINDS[type]})`;
  });
  return [...new Set(needs)].sort().join(', ') || 'nothing';
}

/** The forms that whole numbers up to a few hundred take, but for those that the message names exactly. */
function missingPlurals(language, { options, pluralType }) {
  const rules = new Intl.PluralRules(language, { type: pluralType });
  const counts = Array.from({ length: 200 }, (_, count) => count + 1).filter(
    (count) => !options[`=${count}`],
  );
  return [...new Set(counts.map((count) => rules.select(count)))].filter((form) => !options[form]);
}

function faultIn(language, english, translated) {
  if (translated === undefined || (english.trim() && !translated.trim())) return 'is missing';
  let nodes;
  try {
    nodes = nodesIn(parse(translated));
  } catch (error) {
    return `is not ICU MessageFormat (${error.message})`;
  }
  const [wanted, found] = [needsOf(nodesIn(parse(english))), needsOf(nodes)];
  if (wanted !== found) return `must use ${wanted}, but uses ${found}`;
  const counted = nodes.filter(
    ({ type, options }) => type === TYPE.plural && (options.one || options.two || options.few),
  );
  const missing = counted.flatMap((node) => missingPlurals(language, node));
  return missing.length > 0 ? `lacks the plural forms ${missing.join(', ')}` : undefined;
}

export function faultsIn(language, translated = messagesOf(language), english = messagesOf('en')) {
  return [...new Set([...english.keys(), ...translated.keys()])].flatMap((key) => {
    const fault = english.has(key)
      ? faultIn(language, english.get(key), translated.get(key))
      : 'is not in the English';
    return fault ? `${language}: ${key} ${fault}` : [];
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const named = process.argv.slice(2);
  const faults = (named.length > 0 ? named : languages().filter((name) => name !== 'en')).flatMap(
    (language) => faultsIn(language),
  );
  for (const fault of faults) console.error(fault);
  process.exitCode = faults.length > 0 ? 1 : 0;
}
