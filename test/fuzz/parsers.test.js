// The parsers run in a process with a small heap and a long deadline, where a hang or a glut is a plain failure.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { execute, jsonLines } from '../support/command.js';
import { SCALE } from '../support/mutate.js';

const HEAP_MB = 256;
const PATIENCE_MS = 120_000 * SCALE;

const folder = mkdtempSync(join(tmpdir(), 'gauntlet-'));
const child = join(folder, 'child.mjs');

beforeAll(() =>
  build({
    entryPoints: ['test/fuzz/child.js'],
    outfile: child,
    bundle: true,
    platform: 'node',
    format: 'esm',
    mainFields: ['module', 'main'],
    loader: { '.css': 'empty' },
    banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
  }),
);

afterAll(() => rmSync(folder, { recursive: true }));

test.each(['DOCUMENTS', 'QUESTIONS', 'TYPED'])(
  'spoiled input is refused, or is safe to use: %s',
  { timeout: 2 * PATIENCE_MS },
  async (group) => {
    const note = join(folder, group);
    const ran = await execute(process.execPath, [`--max-old-space-size=${HEAP_MB}`, child, group, note], {
      timeout: PATIENCE_MS,
    });
    const [lastCase] = readFileSync(note, 'utf8').split('\n');
    expect(ran.status, `It hung or died on ${lastCase}\n${ran.stderr}`).toBe(0);
    for (const { name, accepted, fault } of jsonLines(ran)) {
      expect.soft(fault, name).toBeNull();
      expect.soft(accepted, `${name}: no case got past the parser`).toBeGreaterThan(0);
    }
  },
);
