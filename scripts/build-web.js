import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';

const OUTPUT = resolve('dist/web');

export async function buildWeb() {
  await build({
    configFile: false,
    root: 'src/apps/web',
    // Relative addresses, so that it works from any sub-path.
    base: './',
    logLevel: 'warn',
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    build: {
      outDir: OUTPUT,
      emptyOutDir: true,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      license: { fileName: 'LICENSES.md' },
      rolldownOptions: { optimization: { inlineConst: { mode: 'all', pass: 3 } } },
    },
  });
  writeServiceWorker();
}

function writeServiceWorker() {
  const files = readdirSync(OUTPUT, { recursive: true })
    .filter((file) => statSync(join(OUTPUT, file)).isFile())
    .map((file) => file.replaceAll('\\', '/'))
    .sort();
  const digest = files.reduce(
    (hash, file) => hash.update(readFileSync(join(OUTPUT, file))),
    createHash('sha256'),
  );
  const release = { name: digest.digest('hex').slice(0, 16), files: ['./', ...files] };
  const worker = readFileSync('src/apps/web/offline.js', 'utf8');
  writeFileSync(join(OUTPUT, 'offline.js'), `const BUILD = ${JSON.stringify(release)};\n${worker}`);
}
