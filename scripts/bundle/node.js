// Node for another system, from conda-forge: the program, the libraries that it loads, and their licences.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { filesIn } from '../catalogue.js';

/** conda-forge has few builds for Windows on ARM, so any that is new enough will do. */
const nodeFor = (platform) => (platform === 'win-arm64' ? 'nodejs>=22.15' : 'nodejs=22');
const CACHE = resolve('node_modules/.cache/conda');

/** The oldest systems that the packages are chosen for. */
const SYSTEMS = { CONDA_OVERRIDE_GLIBC: '2.28', CONDA_OVERRIDE_OSX: '11.0', CONDA_OVERRIDE_WIN: '10' };

/** Unpacked and never installed, since installing rewrites binaries and so breaks macOS's signatures. */
function fetchPackages(platform) {
  const create = [
    'create',
    '--yes',
    '--json',
    '--root-prefix',
    CACHE,
    '--prefix',
    join(CACHE, 'unused'),
    '--platform',
    platform,
    '--override-channels',
    '--channel',
    'conda-forge',
    nodeFor(platform),
  ];
  const env = { ...process.env, ...SYSTEMS, CONDA_PKGS_DIRS: join(CACHE, 'pkgs') };
  const run = (flag) =>
    execFileSync('micromamba', [...create, flag], { env, encoding: 'utf8', maxBuffer: 1e8 });
  const { actions } = JSON.parse(run('--dry-run'));
  run('--download-only');
  const unpacked = filesIn(join(CACHE, 'pkgs'), 'repodata_record.json').map((path) =>
    join(CACHE, 'pkgs', path, '../..'),
  );
  return actions.LINK.map(({ name, url }) => ({
    name,
    folder: unpacked.find(
      (folder) => JSON.parse(readFileSync(join(folder, 'info/repodata_record.json'), 'utf8')).url === url,
    ),
  }));
}

const listed = (folder) => (existsSync(folder) ? readdirSync(folder) : []);

/** Of a 64-bit ELF file, only what is loaded. Its symbols would take the Linux zip past its size. */
function stripped(bytes) {
  if (bytes.toString('latin1', 0, 4) !== '\x7fELF') return bytes;
  const wide = (offset) => Number(bytes.readBigUInt64LE(offset));
  const segments = Array.from(
    { length: bytes.readUInt16LE(56) },
    (_, index) => wide(32) + index * bytes.readUInt16LE(54),
  );
  const end = Math.max(...segments.map((header) => wide(header + 8) + wide(header + 32)));
  // The header must no longer point to a table of sections.
  return bytes.subarray(0, end).fill(0, 40, 48).fill(0, 60, 64);
}

/** Each file's bytes, by its path from Node's folder. */
export function nodeFiles(platform) {
  const packages = fetchPackages(platform);
  const [program, libraryFolder] = platform.startsWith('win') ? ['node.exe', ''] : ['bin/node', 'lib/'];
  const libraries = packages.flatMap((from) =>
    listed(join(from.folder, libraryFolder))
      .filter((name) => /\.(so(\.\d+)+|dylib|dll)$/.test(name))
      .map((name) => ({ name, from })),
  );
  const files = new Map();
  function add(path, from) {
    if (files.has(path)) return;
    const bytes = stripped(readFileSync(join(from.folder, path)));
    files.set(path, bytes);
    const licences = join(from.folder, 'info/licenses');
    for (const name of listed(licences).filter((each) => /licen|copying|runtime/i.test(each)))
      files.set(`licences/${from.name}/${name}`, readFileSync(join(licences, name)));
    // In all three formats, a binary names what it loads in plain text.
    for (const library of libraries)
      if (bytes.includes(`${library.name}\0`)) add(libraryFolder + library.name, library.from);
  }
  add(
    program,
    packages.find(({ name }) => name === 'nodejs'),
  );
  return files;
}
