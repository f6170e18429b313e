// For `npm install --global GIT-URL`, npm prepares a temporary clone by running `npm install` in it, and lets that
// inherit `--global`. So the package's folder becomes a link to a clone that is about to be deleted, and the
// dependencies that were in it are lost. This puts both back, before npm unpacks the package there.
import { execSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const { npm_config_global: isGlobal, _PACOTE_NO_PREPARE_: isInnerInstall } = process.env;

function mend() {
  const { name } = JSON.parse(readFileSync('package.json', 'utf8'));
  const folder = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), name);
  if (!existsSync(folder) || realpathSync(folder) !== realpathSync('.')) return;
  unlinkSync(folder);
  mkdirSync(folder);
  for (const file of ['package.json', 'package-lock.json']) copyFileSync(file, join(folder, file));
  execSync(
    'npm ci --global=false --prefix=. --omit=dev --ignore-scripts --no-audit --no-fund --loglevel=error',
    {
      cwd: folder,
      stdio: ['ignore', 2, 2],
    },
  );
  unlinkSync(join(folder, 'package-lock.json'));
}

// A link to a checkout of the user's own, as `npm link` makes, is meant.
if (isGlobal && !isInnerInstall && basename(process.cwd()).startsWith('git-clone')) mend();
