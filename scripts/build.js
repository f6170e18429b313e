import { execFile } from 'node:child_process';
import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import Module from 'node:module';
import { promisify } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { build } from 'esbuild';
import { build as buildInParts } from 'vite';
import { buildWeb } from './build-web.js';
import './messages.js';

const { version, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

/** What the first frame needs. Every other package is loaded when a command asks for it. */
const BUNDLED = [
  '@exodus/bytes',
  '@noble/hashes',
  'commander',
  'env-paths',
  'leven',
  'p-limit',
  'icu-minify',
  'pure-rand',
  'stubborn-fs',
  'zod',
];

/**
 * CommonJS and its bytecode: as a module, compiled at each start, it took a third longer to show.
 * Whatever is imported on demand goes into files of its own, so a start does not pay for it.
 */
async function buildCommand() {
  const { output } = await buildInParts({
    configFile: false,
    logLevel: 'warn',
    define: { PACKAGE_VERSION: JSON.stringify(version) },
    ssr: { noExternal: true, external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)) },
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
  const cache = `dist/cli/${process.version}-${process.platform}-${process.arch}.cache`;
  writeFileSync(cache, bytecodeOf('dist/cli/program.js'));
  writeFileSync('dist/cli/package.json', '{ "type": "commonjs" }\n');
  copyFileSync('scripts/launcher.cjs', 'dist/cli/gauntlet.js');
  chmodSync('dist/cli/gauntlet.js', 0o755);
  writeFileSync('dist/cli/LICENSES.txt', licencesOf(output.flatMap((part) => part.moduleIds)));
}

/** Of every function, not only the outermost. V8 accepts a cache only under the flags that it was saved with. */
function bytecodeOf(file) {
  setFlagsFromString('--no-lazy');
  const script = new Script(Module.wrap(readFileSync(file, 'utf8')), { filename: file });
  setFlagsFromString('--lazy');
  return script.createCachedData();
}

/** A thread needs a file of its own. */
const buildJudge = () =>
  build({
    entryPoints: ['src/apps/server/judge-thread.ts'],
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
    entryPoints: ['src/questions/import/reader.ts'],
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
