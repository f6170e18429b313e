import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TICK_MS } from '../../src/games/runner/rules/field.ts';
import { TerminalWindow } from '../../test/support/terminal.js';
import { peakMegabytes, scratchFolder } from './process.js';

const script = join(scratchFolder(), 'bare.cjs');
writeFileSync(script, "process.stdout.write('ready'); setTimeout(() => {}, 60_000);");

/** Opens a window, and measures it at the moment that `text` arrives. */
export async function measureStart(open, text) {
  const began = performance.now();
  const window = open();
  const arrived = await new Promise((resolve, reject) => {
    window.on('data', () => window.output.includes(text) && resolve(performance.now()));
    window.exited.then(() => reject(new Error(`It ended early: ${window.output}`)));
  });
  const megabytes = peakMegabytes(window.pty.pid);
  await window.close();
  return { ms: arrived - began, megabytes };
}

/** The yardstick: a script that prints one word. */
export const startBareNode = () =>
  measureStart(() => new TerminalWindow(process.execPath, [script]), 'ready');

/** The yardstick for play: a script that does nothing but write one short line each tick. */
export function openBareLoop() {
  const loop = `setInterval(() => require('node:fs').writeSync(1, '\\r' + 'x'.repeat(50)), ${TICK_MS})`;
  return new TerminalWindow(process.execPath, ['-e', loop]);
}
