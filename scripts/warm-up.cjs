// Starts the built program as a player would, with no terminal, and saves the bytecode of what that took.
// Bytecode for every function took a sixth of the start to load.
const { readFileSync, writeFileSync } = require('node:fs');
const Module = require('node:module');
const { setTimeout: sleep } = require('node:timers/promises');
const { Script } = require('node:vm');

const [filename, cache] = process.argv.slice(2);
const script = new Script(Module.wrap(readFileSync(filename, 'utf8')), { filename });
Object.assign(process.stdin, { isTTY: true, setRawMode: () => process.stdin });
process.stdout.isTTY = true;

async function warmUp() {
  for (const words of [[], ['run', '--difficulty', 'master']]) {
    process.argv = [process.execPath, filename, ...words];
    const program = new Module(filename);
    script.runInThisContext()(program.exports, Module.createRequire(filename), program, filename, '.');
    await sleep(100);
  }
  // The first moves too, so that no key waits for the compiler.
  for (const key of [' ', '\x1b[B', ' ']) {
    process.stdin.emit('data', key);
    await sleep(50);
  }
  writeFileSync(cache, script.createCachedData());
  process.exit();
}

void warmUp();
