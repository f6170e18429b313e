// What Linux knows of another process, and a scratch folder for it.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { report, sum } from './report.js';

/** Of the children that it has waited for. Linux counts it in hundredths of a second. */
function childrenMs(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ').slice(13);
  return 10 * (Number(user) + Number(system));
}

/** Over all its threads, so that compiling and collecting garbage count. */
function cpuMs(pid) {
  const nanoseconds = (thread) =>
    Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8'), 10);
  return readdirSync(`/proc/${pid}/task`).reduce(
    (sum, thread) => sum + nanoseconds(thread) / 1e6,
    childrenMs(pid),
  );
}

const memoryBytes = (pid, field) =>
  1024 * Number.parseInt(readFileSync(`/proc/${pid}/status`, 'utf8').split(`${field}:`)[1], 10);

/** The most that has been resident so far. */
export const peakMegabytes = (pid) => memoryBytes(pid, 'VmHWM') / 1e6;

/** Returns a function that reports what each unit of work since has cost the process. */
export function costMeter(pid = process.pid) {
  const [cpu, resident] = [cpuMs(pid), memoryBytes(pid, 'VmRSS')];
  return (count, units) => {
    const [ms, bytes] = [cpuMs(pid) - cpu, memoryBytes(pid, 'VmRSS') - resident];
    report(`${count.toLocaleString('en-GB')} ${units}: processor time each`, (1000 * ms) / count, 'µs');
    report('  Growth of resident memory, each', bytes / count, 'B');
  };
}

/** Returns a function that tells the share of a core, in percent, that the process has used since. */
export function cpuMeter(pid) {
  const [cpu, time] = [cpuMs(pid), performance.now()];
  return () => (100 * (cpuMs(pid) - cpu)) / (performance.now() - time);
}

/** The machine's time in each state. The eighth is what a virtual machine's host kept for others. */
const machineTimes = () => readFileSync('/proc/stat', 'utf8').split(/\s+/, 9).slice(1).map(Number);

/** Returns a function that tells the share of the machine, in percent, that its host has taken since. */
export function stealMeter() {
  const before = machineTimes();
  return () => {
    const spent = machineTimes().map((time, state) => time - before[state]);
    return (100 * spent.at(-1)) / sum(spent);
  };
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'gauntlet-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
