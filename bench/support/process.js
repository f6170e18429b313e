// What Linux knows of another process, and a scratch folder for it.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Over all its threads, so that compiling and collecting garbage count. */
function cpuMs(pid) {
  const nanoseconds = (thread) =>
    Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8'), 10);
  return readdirSync(`/proc/${pid}/task`).reduce((sum, thread) => sum + nanoseconds(thread) / 1e6, 0);
}

/** The most that has been resident so far. */
export function peakMegabytes(pid) {
  return (Number(readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmHWM:\s*(\d+)/)[1]) * 1024) / 1e6;
}

/** Returns a function that tells the share of a core, in percent, that the process has used since. */
export function cpuMeter(pid) {
  const [cpu, time] = [cpuMs(pid), performance.now()];
  return () => (100 * (cpuMs(pid) - cpu)) / (performance.now() - time);
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'gauntlet-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
