// The `test` of the terminal suites. Each gets its own data folder, and its windows are closed after it.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { test as base } from 'vitest';
import { FIXED_DICE } from './fixed-dice.js';
import { GAME_CLOCK } from './game-clock.js';
import { GAUNTLET, openGauntlet, TerminalWindow } from './terminal.js';

export const run = promisify(execFile);

export const PROMPT = 'shell>';
export const UNTOUCHED_MODES = {
  screen: 'normal',
  isCursorShown: true,
  reportsFocus: false,
  keyboardFlags: [],
};

/** The command, with dice that always fall alike and a clock that a test can take over. */
const NODE_ARGS = [...FIXED_DICE, ...GAME_CLOCK];
export const TAME_GAUNTLET = [process.execPath, ...NODE_ARGS, GAUNTLET];

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads the pattern to learn what a fixture needs.
  async arcade({}, use) {
    const home = mkdtempSync(join(tmpdir(), 'gauntlet-'));
    const env = { PATH: process.env.PATH, GAUNTLET_HOME: home };
    const windows = [];
    const kept = (window) => windows.push(window) && window;
    const command = async (...args) =>
      (await run(process.execPath, [...FIXED_DICE, GAUNTLET, ...args], { env })).stdout;
    const open = (args = [], options = {}) =>
      kept(openGauntlet(home, args, { nodeArgs: NODE_ARGS, ...options }));
    const spawn = (file, args, options) =>
      kept(new TerminalWindow(file, args, { ...options, env: { ...env, PS1: PROMPT, HISTFILE: '' } }));
    await use({
      home,
      open,
      spawn,
      command,
      play: (tier, options) => open(['run', '-d', tier, '--seed', '7'], options),
      profile: async () => JSON.parse(await command('profile', '--json')),
      async shell(options) {
        const window = spawn('bash', ['--norc', '--noprofile', '--noediting'], options);
        await window.until(PROMPT);
        return window;
      },
    });
    await Promise.all(windows.map((window) => window.close()));
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  },
}).concurrent;
