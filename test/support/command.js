import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { storageFor } from './databases.js';

export const COMMAND = resolve('dist/cli/gauntlet.js');

/** A folder that goes when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'gauntlet-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function execute(file, args, options) {
  return new Promise((done) => {
    execFile(file, args, { maxBuffer: 1e8, ...options }, (error, stdout, stderr) =>
      done({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

/** Runs the built command with no terminal, in `home`, which is also its data folder. */
export const gauntlet = async (home, ...args) =>
  execute(process.execPath, [COMMAND, ...args], {
    cwd: home,
    env: { ...process.env, ...(await storageFor(home)) },
  });

export const jsonLines = ({ stdout }) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

export function expectOneSentence({ status, stdout, stderr }, expectedStatus, cause) {
  expect(stderr).toMatch(/^[^\n]+\.\n$/);
  expect(stderr).toMatch(cause);
  expect({ status, stdout }).toEqual({ status: expectedStatus, stdout: '' });
}
