// Pages are built once, with a mark in place of each message. Each script that says anything is then written
// once for each language, so a device downloads only its own, and only what its page says.
import { createHash } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import { transformSync } from 'esbuild';
import compile from 'icu-minify/compile';
import { languages, messagesOf } from './catalogue.js';
import { moduleCode } from './messages.js';

const digestOf = (text, length) => createHash('sha256').update(text).digest('hex').slice(0, length);

const ENGLISH = messagesOf('en');

/** `suffix` goes into file names, and changes with any message, since browsers keep assets for good. */
export const LANGUAGES = languages().map((code) => {
  const messages = new Map([...ENGLISH, ...messagesOf(code)]);
  return { code, messages, suffix: `${code}-${digestOf(JSON.stringify([...messages]), 6)}` };
});

/** A pure call can be dropped where it is unused, but never folded into the text around it. */
const MARK = /MESSAGE\(["'`]([^"'`]+)["'`]\)/g;

export const markMessages = {
  name: 'mark-messages',
  enforce: 'pre',
  /** Each importer gets a copy of its own, so that a message travels with the code that says it. */
  resolveId: {
    filter: { id: /messages\/compiled\/[\w-]+\.ts$/ },
    handler: (source, importer) => `${posix.join(importer, '..', source)}?for=${digestOf(importer, 12)}`,
  },
  load(id) {
    const [, folder, name] = /src\/messages\/compiled\/(codes\/)?([\w-]+)\.ts(\?|$)/.exec(id) ?? [];
    if (!name) return undefined;
    return moduleCode(
      `${folder ?? ''}${name}.json`,
      (_, code) => `/* @__PURE__ */ MESSAGE("${folder ?? ''}${code}")`,
    );
  },
};

export const inLanguage = (file, suffix) => file.replace(/js$/, `${suffix}.js`);

/** Those that hold a message, or lead to one that does. */
function speakingChunks(chunks) {
  const speaking = new Set(chunks.filter(({ code }) => code.includes('MESSAGE(')));
  for (const { fileName } of speaking)
    for (const chunk of chunks)
      if ([...chunk.imports, ...chunk.dynamicImports].includes(fileName)) speaking.add(chunk);
  return speaking;
}

const LOADER = readFileSync('src/apps/web/start.js', 'utf8');

const TOO_OLD = Object.fromEntries(
  LANGUAGES.map(({ code, messages }) => [code, messages.get('language.tooOld')]),
);

/** Returns its name, which changes with its text. */
function writeAsset(outDir, stem, extension, text) {
  const name = `${stem}-${digestOf(text, 8)}.${extension}`;
  writeFileSync(join(outDir, 'assets', name), text);
  return name;
}

/** Puts `start.js`, which chooses a language, in place of the scripts that a page would load. */
function startPage(outDir, page, isSpeaking) {
  const html = readFileSync(join(outDir, page), 'utf8');
  const tags = [
    ...html.matchAll(
      /\s*<(?:script type="module"|link rel="modulepreload")[^>]*?"([^"]+\.js)">(?:<\/script>)?/g,
    ),
  ];
  const told = LANGUAGES.map(({ code, suffix, messages }) => [
    code,
    { suffix, notLoaded: messages.get('language.notLoaded') },
  ]);
  const scripts = tags.map(([tag, path]) => ({
    path: isSpeaking(basename(path)) ? inLanguage(path, '*') : path,
    isRun: tag.includes('<script'),
  }));
  const beside = (name) => scripts[0].path.replace(/[^/]+$/, name);
  const tooOld = writeAsset(outDir, 'too-old', 'json', JSON.stringify(TOO_OLD));
  const source = LOADER.replace('BUILD_FACTS', () =>
    JSON.stringify({ scripts, languages: Object.fromEntries(told), tooOld: beside(tooOld) }),
  );
  const { code } = transformSync(source, { minify: true, charset: 'utf8', target: 'es2015' });
  const start = `\n    <script charset="utf-8" src="${beside(writeAsset(outDir, 'start', 'js', code))}"></script>`;
  // At the end, since a script that it adds may run at once.
  const bare = tags.reduce((text, [tag]) => text.replace(tag, ''), html);
  writeFileSync(join(outDir, page), bare.replace(/\s*<\/body>/, `${start}$&`));
}

/** Returns the names of the scripts that now stand once for each language. */
export function translatePages(outDir, output, pages) {
  const speaking = [...speakingChunks(output.filter(({ type }) => type === 'chunk'))];
  const names = new Set(speaking.map(({ fileName }) => basename(fileName)));
  for (const { fileName } of speaking) {
    const code = readFileSync(join(outDir, fileName), 'utf8');
    for (const { suffix, messages } of LANGUAGES) {
      const translated = code
        .replace(/[\w-]+\.js\b/g, (name) => (names.has(name) ? inLanguage(name, suffix) : name))
        .replace(MARK, (_, key) => JSON.stringify(compile(messages.get(key))));
      writeFileSync(join(outDir, inLanguage(fileName, suffix)), translated);
    }
    rmSync(join(outDir, fileName));
  }
  for (const page of pages) startPage(outDir, page, (name) => names.has(name));
  return speaking.map(({ fileName }) => fileName);
}
