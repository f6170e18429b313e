// Makes the zip that a teacher unpacks and double-clicks, and prints its path.
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { zipSync } from 'fflate';
import { filesIn } from '../catalogue.js';
import { findOnPath } from '../programs.js';
import { nodeFiles } from './node.js';

const MOST_MEGABYTES = 60;

/** With conda-forge's name for each. */
const TARGETS = {
  'windows-x64': 'win-64',
  'windows-arm64': 'win-arm64',
  'macos-x64': 'osx-64',
  'macos-arm64': 'osx-arm64',
  'linux-x64': 'linux-64',
  'linux-arm64': 'linux-aarch64',
};

function refuse(sentence) {
  console.error(sentence);
  process.exit(2);
}

const here = `${{ win32: 'windows', darwin: 'macos' }[process.platform] ?? process.platform}-${process.arch}`;
const { target } = parseArgs({ options: { target: { type: 'string', default: here } } }).values;
if (!TARGETS[target]) refuse(`--target takes one of ${Object.keys(TARGETS).join(', ')}; not "${target}".`);
if (!findOnPath('micromamba') && !findOnPath('micromamba.exe'))
  refuse('Node is fetched from conda-forge, so install micromamba first.');

function launcher() {
  const text = (name) => readFileSync(`scripts/bundle/${name}`, 'utf8');
  if (target.startsWith('windows'))
    return ['start-gauntlet.cmd', Buffer.from(text('start-gauntlet.cmd').replace(/\r?\n/g, '\r\n'))];
  return [
    target.startsWith('macos') ? 'start-gauntlet.command' : 'start-gauntlet',
    Buffer.from(text('start-gauntlet').replaceAll('\r', '')),
  ];
}

function fetchedNode() {
  try {
    return nodeFiles(TARGETS[target]);
  } catch (error) {
    const cause = /"message": "(.*)"/.exec(error.stdout)?.[1].replace(/(\\n|\s)+/g, ' ') ?? error.message;
    return refuse(`Node for ${target} could not be fetched from conda-forge. ${cause}`);
  }
}

const product = ['cli', 'web'].flatMap((part) =>
  filesIn(`dist/${part}`, '')
    .filter((path) => statSync(`dist/${part}/${path}`).isFile() && !path.endsWith('.cache'))
    .map((path) => [`app/${part}/${path}`, readFileSync(`dist/${part}/${path}`)]),
);
const files = [
  launcher(),
  ['LICENSE.txt', readFileSync('LICENSE')],
  ...product,
  ...[...fetchedNode()].map(([path, bytes]) => [`app/node/${path}`, bytes]),
];

const UNIX = 3;
const modeOf = (path) => (/^start-|\/bin\//.test(path) ? 0o100755 : 0o100644);
const zip = zipSync(
  Object.fromEntries(
    files.map(([path, bytes]) => [path, [bytes, { os: UNIX, attrs: modeOf(path) * 0x10000 }]]),
  ),
);
if (zip.length > MOST_MEGABYTES * 1e6)
  refuse(`The zip would be ${(zip.length / 1e6).toFixed(1)} MB, over ${MOST_MEGABYTES}.`);

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const path = resolve(`bundles/gauntlet-${version}-${target}.zip`);
mkdirSync('bundles', { recursive: true });
writeFileSync(path, zip);
console.log(path);
