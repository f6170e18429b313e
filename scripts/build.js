import { execFile } from 'node:child_process';
import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { build } from 'esbuild';
import { buildWeb } from './build-web.js';

const { version, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

/** What the first frame needs. Every other package is loaded when a command asks for it. */
const BUNDLED = ['@exodus/bytes', '@noble/hashes', 'commander', 'env-paths', 'pure-rand', 'zod'];

/** One CommonJS bundle and its bytecode: as a module, compiled at each start, it took a third longer to show. */
async function buildCommand() {
  const outfile = 'dist/cli/program.js';
  const { metafile } = await build({
    entryPoints: ['src/apps/cli/main.ts'],
    outfile,
    bundle: true,
    format: 'cjs',
    platform: 'node',
    target: 'node20.19',
    supported: { 'dynamic-import': false },
    external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
    define: { PACKAGE_VERSION: JSON.stringify(version), 'import.meta.dirname': '__dirname' },
    banner: { js: "(function (require, __dirname) { 'use strict';" },
    footer: { js: '})' },
    metafile: true,
  });
  writeFileSync(`dist/cli/${process.version}-${process.platform}-${process.arch}.cache`, bytecodeOf(outfile));
  writeFileSync('dist/cli/package.json', '{ "type": "commonjs" }\n');
  copyFileSync('scripts/launcher.cjs', 'dist/cli/gauntlet.js');
  chmodSync('dist/cli/gauntlet.js', 0o755);
  writeFileSync('dist/cli/LICENSES.txt', licencesOf(Object.keys(metafile.inputs)));
}

/** Of every function, not only the outermost. V8 accepts a cache only under the flags that it was saved with. */
function bytecodeOf(file) {
  setFlagsFromString('--no-lazy');
  const script = new Script(readFileSync(file, 'utf8'), { filename: file });
  setFlagsFromString('--lazy');
  return script.createCachedData();
}

/** A thread needs a file of its own. */
const buildJudge = () =>
  build({
    entryPoints: ['src/games/runner/room/judge-thread.ts'],
    outdir: 'dist/cli',
    bundle: true,
    platform: 'node',
    target: 'node20.19',
  });

function licencesOf(bundledFiles) {
  const folders = new Set(
    bundledFiles.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
  );
  const notices = [...folders].sort().map((folder) => {
    const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `${folder.split('node_modules/').at(-1)}\n\n${readFileSync(`${folder}/${licence}`, 'utf8')}`;
  });
  return notices.join('\n\n');
}

/** Question files are read in a process of their own, so no other command carries their parsers. */
const buildQuizReader = () =>
  build({
    entryPoints: ['src/games/summit/questions/import/reader.ts'],
    outfile: 'dist/cli/quiz-reader.mjs',
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    packages: 'external',
  });

const buildLibrary = () =>
  promisify(execFile)(process.execPath, [
    'node_modules/typescript/bin/tsc',
    '-p',
    'tsconfig.lib.json',
    '--noCheck',
  ]);

rmSync('dist', { recursive: true, force: true });
await Promise.all([buildCommand(), buildQuizReader(), buildJudge(), buildLibrary(), buildWeb()]);
writeFileSync('dist/.built', '');
