// Finds and installs the programs that the tests drive.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const findOnPath = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

export function install(name, command) {
  console.error(`Installing ${name}…`);
  spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
}

/** Only as root, and where there is apt. Returns the first program's path if that worked. */
export function installFromDebian(...names) {
  if (process.getuid?.() !== 0 || !findOnPath('apt-get')) return undefined;
  const packages = names.join(' ');
  install(
    packages,
    `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${packages}`,
  );
  return findOnPath(names[0]);
}
