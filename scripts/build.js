import { execFile } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { build as buildInParts } from 'vite';
import { buildWeb } from './build-web.js';
import './messages.js';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

const runNode = (words, options) => promisify(execFile)(process.execPath, words, options);

/** Packages try these for speed or for other runtimes, and do without. */
const LEFT_OUT = ['bufferutil', 'utf-8-validate', 'msgpackr-extract', 'pg-native', '@pm2/io'];

/**
 * CommonJS and its bytecode: as a module, compiled at each start, it took a third longer to show.
 * Every package is built in, so that an install holds only the code that runs. Whatever is imported on demand goes into files of its own, so a start does not pay for it.
 */
async function buildCommand() {
  const { output } = await buildInParts({
    configFile: false,
    logLevel: 'warn',
    define: { PACKAGE_VERSION: JSON.stringify(version) },
    ssr: { noExternal: true, external: LEFT_OUT },
    build: {
      ssr: 'src/apps/cli/main.ts',
      outDir: 'dist/cli',
      emptyOutDir: false,
      target: 'node20.19',
      minify: true,
      rolldownOptions: {
        preserveEntrySignatures: 'allow-extension',
        // Shared code defers imports for the browser's sake that the terminal needs at once.
        checks: { ineffectiveDynamicImport: false },
        output: {
          format: 'cjs',
          strict: true,
          dynamicImportInCjs: false,
          entryFileNames: 'program.js',
          chunkFileNames: 'part-[name].js',
        },
      },
    },
  });
  writeFileSync('dist/cli/package.json', '{ "type": "commonjs" }\n');
  copyFileSync('scripts/launcher.cjs', 'dist/cli/gauntlet.js');
  chmodSync('dist/cli/gauntlet.js', 0o755);
  await saveBytecode();
  return output.flatMap((part) => part.moduleIds);
}

/** A returning player's start is the longer one, so the warm-up is given a saved profile. */
async function saveBytecode() {
  const home = mkdtempSync(join(tmpdir(), 'gauntlet-'));
  const run = (...words) => runNode(words, { env: { ...process.env, GAUNTLET_HOME: home } });
  const cache = `dist/cli/${process.version}-${process.platform}-${process.arch}.cache`;
  for (const verb of ['export', 'import'])
    await run('dist/cli/gauntlet.js', 'profile', verb, join(home, 'copy'));
  await run('scripts/warm-up.cjs', resolve('dist/cli/program.js'), cache);
  rmSync(home, { recursive: true });
}

/** A thread needs a file of its own. */
const buildJudge = () =>
  buildApart('src/apps/server/judge-thread.ts', { outfile: 'dist/cli/judge-thread.js' });

/** Returns the files that went into it. */
async function buildApart(entry, options) {
  const { metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    platform: 'node',
    target: 'node20.19',
    // jsonc-parser's other build finds its own files as it runs.
    mainFields: ['module', 'main'],
    metafile: true,
    ...options,
  });
  return Object.keys(metafile.inputs).map((path) => resolve(path));
}

function licencesOf(bundledFiles) {
  const folders = new Set(
    bundledFiles.flatMap(
      (path) => path.replaceAll('\\', '/').match(/^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
    ),
  );
  const notices = [...folders].sort().map((folder) => {
    const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    return `${name}\n\n${licence ? readFileSync(`${folder}/${licence}`, 'utf8') : license}`;
  });
  return notices.join('\n\n');
}

/** Question files are read in a process of their own, so no other command carries their parsers. */
const buildQuizReader = () =>
  buildApart('src/questions/import/reader.ts', {
    outfile: 'dist/cli/quiz-reader.mjs',
    format: 'esm',
    minify: true,
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
  });

const buildLibrary = () =>
  runNode(['node_modules/typescript/bin/tsc', '-p', 'tsconfig.lib.json', '--noCheck']);

rmSync('dist', { recursive: true, force: true });
const [bundled] = await Promise.all([
  Promise.all([buildCommand(), buildQuizReader(), buildJudge()]),
  buildLibrary(),
  buildWeb(),
]);
writeFileSync('dist/cli/LICENSES.txt', licencesOf(bundled.flat()));
writeFileSync('dist/.built', '');
