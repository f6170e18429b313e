// Runs each benchmark in its own process: all of them, or those named as arguments.
// `--scale N` multiplies their sizes.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { stealMeter } from './support/process.js';

const SUFFIX = '.bench.js';
const here = (path) => new URL(path, import.meta.url);
const known = readdirSync(here('.'))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { scale: { type: 'string', default: '1' } },
});
const names = positionals.length > 0 ? positionals : known;

if (!(Number(values.scale) > 0)) {
  console.error(`The scale must be a number above 0, such as 10 or 0.1, not "${values.scale}".`);
  process.exit(2);
}

const unknown = names.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark called "${unknown}"; there are: ${known.join(', ')}.`);
  process.exit(2);
}

console.log(
  `Node ${process.versions.node}, ${availableParallelism()} × ${cpus()[0]?.model}, load ${loadavg()[0].toFixed(2)}`,
);
for (const name of names) {
  console.log(`\n${name}`);
  const stolen = stealMeter();
  const { status } = spawnSync(
    process.execPath,
    ['--import', here('support/typescript.js').href, fileURLToPath(here(name + SUFFIX))],
    { stdio: 'inherit', env: { ...process.env, BENCH_SCALE: values.scale } },
  );
  console.log(`  The host took ${stolen().toFixed(1)}% of the machine meanwhile.`);
  if (status !== 0) process.exitCode = 1;
}
