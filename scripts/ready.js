// Installs and builds whatever is missing or out of date, so that a fresh clone needs one command.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));

function run(message, command) {
  console.error(message);
  // Standard output is left to the command that follows, which may be printing JSON.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  run(
    'Installing dependencies…',
    // Within a global install from a git URL, npm would hand that setting down.
    'npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error',
  );
}

const builtAt = changedAt('dist/.built');
const sources = ['package.json', 'package-lock.json', ...filesIn('src'), ...filesIn('scripts')];
if (sources.some((path) => !path.endsWith('.test.ts') && changedAt(path) > builtAt)) {
  run('Building…', 'node scripts/build.js');
}
