import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { build } from 'esbuild';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

/** One bundle with lazy chunks: resolving modules one by one would double the time to the first frame. */
async function buildCommand() {
  const { metafile } = await build({
    entryPoints: { gauntlet: 'src/apps/cli/main.ts' },
    outdir: 'dist/cli',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    external: ['proper-lockfile', 'write-file-atomic'],
    define: { PACKAGE_VERSION: JSON.stringify(version) },
    banner: {
      js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);",
    },
    metafile: true,
  });
  writeFileSync('dist/cli/LICENSES.txt', licencesOf(Object.keys(metafile.inputs)));
}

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

const buildLibrary = () =>
  promisify(execFile)(process.execPath, [
    'node_modules/typescript/bin/tsc',
    '-p',
    'tsconfig.lib.json',
    '--noCheck',
  ]);

rmSync('dist', { recursive: true, force: true });
await Promise.all([buildCommand(), buildLibrary()]);
writeFileSync('dist/.built', '');
