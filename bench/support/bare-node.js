import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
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
