import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { inLanguage, LANGUAGES, markMessages, translatePages } from './translate-pages.js';

const OUTPUT = resolve('dist/web');
const MAIN = 'src/apps/web/main.ts';
/** The offline copy leaves out what only the 3D games need, until a player chooses one. */
const LARGE_GAMES =
  /src\/games\/(tract\/web\/(tract|leaderboard)\.tsx|lanes\/web\/(game\.tsx|leaderboard\.ts))$/;

/** What every game needs to be played, and all that this imports. */
const SHARED_PLAY =
  /src[\\/](apps[\\/]web[\\/]main|games[\\/]runner[\\/]settings|shell[\\/](runs[\\/](hero|web[\\/](screens|sounds))|web[\\/](use-session|play-frame))|platform[\\/]browser[\\/]pen|core[\\/]trig)\./;

/** Apart, since it says nothing and so need not be written for each language. */
const THREE = { name: 'three', test: /node_modules[\\/]three[\\/]/ };

/**
 * The games bring their own shaders, so those of three.js's materials are left out, a quarter of its size. Its renderer
 * puts the chunk for colour spaces in every shader.
 */
const leaveOutStockShaders = {
  name: 'leave-out-stock-shaders',
  config: () => ({ resolve: { alias: [{ find: /^three$/, replacement: 'three/src/Three.js' }] } }),
  load: {
    filter: { id: { include: /three\/src\/.*\.glsl\.js$/, exclude: /colorspace_pars_fragment/ } },
    handler: () => "export default ''; export const vertex = '', fragment = '';",
  },
};

async function buildPages(root, outDir, pages, groups = []) {
  const { output } = await build({
    plugins: [markMessages, leaveOutStockShaders],
    configFile: false,
    root,
    // Relative addresses, so that it works from any sub-path.
    base: './',
    logLevel: 'warn',
    define: { 'typeof document': '"object"' },
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    build: {
      outDir,
      target: ['safari15', 'chrome94', 'firefox93'],
      emptyOutDir: true,
      assetsInlineLimit: 0,
      // three.js is one chunk. The benchmarks of the 3D games hold it to its size.
      chunkSizeWarningLimit: 1000,
      // A list of every part's imports would add to the first download. Only the largest is worth its place.
      modulePreload: {
        polyfill: false,
        resolveDependencies: (_, files, { hostType }) =>
          files.filter((file) => hostType === 'html' || file.includes(THREE.name)),
      },
      license: { fileName: 'LICENSES.md' },
      rolldownOptions: {
        input: pages.map((page) => resolve(root, page)),
        output: { codeSplitting: { groups } },
        optimization: { inlineConst: { mode: 'all', pass: 3 } },
      },
    },
  });
  return { output, translated: translatePages(outDir, output, pages) };
}

export async function buildWeb() {
  // One file compresses better than the many small ones that each set of games would share.
  const { output, translated } = await buildPages(
    'src/apps/web',
    OUTPUT,
    ['index.html'],
    [{ name: 'arcade', test: SHARED_PLAY }, THREE],
  );
  const workers = output.map(({ fileName }) => fileName).filter((name) => name.includes('deal-worker'));
  writeServiceWorker([...filesOnlyBehind(LARGE_GAMES, output), ...workers], translated);
  // Apart, and after the offline copy is listed: Summit is no use without its server.
  await buildPages('src/apps/web/summit', join(OUTPUT, 'summit'), ['index.html', 'host/index.html']);
}

/** The scripts and styles that the page cannot reach without importing one of the `gates`. */
function filesOnlyBehind(gates, output) {
  const chunks = output.filter(({ type }) => type === 'chunk');
  const open = chunks.filter(({ moduleIds }) => !moduleIds.some((id) => gates.test(id)));
  const reached = new Set(open.filter(({ moduleIds }) => moduleIds.some((id) => id.endsWith(MAIN))));
  for (const { imports, dynamicImports } of reached) {
    const needs = [...imports, ...dynamicImports];
    for (const chunk of open) if (needs.includes(chunk.fileName)) reached.add(chunk);
  }
  const filesOf = ({ fileName, viteMetadata }) => [fileName, ...viteMetadata.importedCss];
  const needed = new Set([...reached].flatMap(filesOf));
  return [...new Set(chunks.flatMap(filesOf))].filter((file) => !needed.has(file));
}

/** A star in a name stands for the language of whoever keeps the copy. */
function writeServiceWorker(largeFiles, translated) {
  const files = readdirSync(OUTPUT, { recursive: true })
    .filter((file) => statSync(join(OUTPUT, file)).isFile())
    .map((file) => file.replaceAll('\\', '/'))
    .sort();
  const digest = files.reduce(
    (hash, file) => hash.update(readFileSync(join(OUTPUT, file))),
    createHash('sha256'),
  );
  const starred = (file) => (translated.includes(file) ? inLanguage(file, '*') : file);
  const isTranslation = (file) => LANGUAGES.some(({ suffix }) => file.endsWith(`.${suffix}.js`));
  const all = [...files.filter((file) => !isTranslation(file)), ...translated];
  const release = {
    name: digest.digest('hex').slice(0, 16),
    files: ['./', ...all.filter((file) => !largeFiles.includes(file)).map(starred)],
    extras: largeFiles.map(starred),
    suffixes: Object.fromEntries(LANGUAGES.map(({ code, suffix }) => [code, suffix])),
  };
  const worker = readFileSync('src/apps/web/offline.js', 'utf8');
  writeFileSync(join(OUTPUT, 'offline.js'), `const BUILD = ${JSON.stringify(release)};\n${worker}`);
}
