import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';

const OUTPUT = resolve('dist/web');

function buildPages(root, outDir, pages) {
  return build({
    configFile: false,
    root,
    // Relative addresses, so that it works from any sub-path.
    base: './',
    logLevel: 'warn',
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    build: {
      outDir,
      emptyOutDir: true,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      license: { fileName: 'LICENSES.md' },
      rolldownOptions: {
        input: pages.map((page) => resolve(root, page)),
        optimization: { inlineConst: { mode: 'all', pass: 3 } },
      },
    },
  });
}

export async function buildWeb() {
  await buildPages('src/apps/web', OUTPUT, ['index.html']);
  writeServiceWorker();
  // Apart, and after the offline copy is listed: Summit is no use without its server.
  await buildPages('src/apps/web/summit', join(OUTPUT, 'summit'), ['index.html', 'host/index.html']);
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
