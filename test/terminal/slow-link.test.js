import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, vi } from 'vitest';
import { TICK_MS } from '../../src/games/runner/rules/field.ts';
import { dealSetup } from '../../src/games/runner/rules/run.ts';
import { later } from '../support/game-clock.js';
import { playGame } from '../support/runs.js';
import { GAUNTLET, KEYS } from '../support/terminal.js';
import { START_LINE } from '../support/terminal-runner.js';
import { test, UNTOUCHED_MODES } from '../support/terminal-test.js';

const BYTES_A_MS = 10;

/** A 10 kB/s line. With `pushesBack` it stops reading while it is busy; without, it buffers as ssh does. */
function slowLine(pushesBack) {
  let freeAt = 0;
  let delivered = Promise.resolve();
  const line = {
    longestWaitMs: 0,
    link: (deliver, pty) => (text) => {
      const due = Math.max(freeAt, performance.now()) + Buffer.byteLength(text) / BYTES_A_MS;
      freeAt = due;
      line.longestWaitMs = Math.max(line.longestWaitMs, due - performance.now());
      if (pushesBack) pty.pause();
      delivered = delivered.then(async () => {
        await sleep(due - performance.now());
        deliver(text);
        if (pushesBack && due === freeAt) pty.resume();
      });
    },
  };
  return line;
}

/** Play alone never fills such a line, so these tests ask for a whole repaint, about 3 kB, 50 times a second. */
async function floodedRun(arcade, answers, line) {
  const record = join(arcade.home, 'run.json');
  const game = [process.execPath, GAUNTLET, 'run', '-d', 'master', '--seed', '7', '--record', record];
  const window = arcade.spawn('bash', ['-c', '"$@"; echo status $?; read', 'bash', ...game], {
    answers,
    link: line.link,
  });
  await window.until(START_LINE);
  const began = performance.now();
  window.send(KEYS.space);
  const release = window.hold(KEYS.ctrlL, 20);
  return { window, record, began, release };
}

describe('on a 10 kB/s link', () => {
  for (const [name, answers, pushesBack] of [
    ['that buffers, to a terminal that reports its status', 'usual', false],
    ['that pushes back, to a terminal that answers nothing', 'nothing', true],
  ]) {
    test(`${name}, frames are dropped`, async ({ arcade }) => {
      const line = slowLine(pushesBack);
      const { window, record, began, release } = await floodedRun(arcade, answers, line);
      await vi.waitUntil(() => existsSync(record), { timeout: 20_000, interval: 20 });
      const elapsedMs = performance.now() - began;
      release();
      await window.until('Defeated');

      expect(line.longestWaitMs).toBeLessThan(1500);
      // Queued, the repaints would come to half a megabyte. The kernel's own buffer takes up to 20 kB.
      expect(Buffer.byteLength(window.output)).toBeLessThan(elapsedMs * BYTES_A_MS + 40_000);
    });

    test(`${name}, game time holds though nothing gets through`, async ({ arcade }) => {
      const record = join(arcade.home, 'run.json');
      let isDead = false;
      const window = arcade.open(['run', '-d', 'master', '--seed', '7', '--record', record], {
        answers,
        link: (deliver) => (text) => isDead || deliver(text),
      });
      await window.until(START_LINE);
      isDead = true;
      if (pushesBack) window.pty.pause();
      // Just the time that the run takes, and no more: if a tick were lost, it would never end.
      const { run, frozenTicks } = playGame(dealSetup('master', '7'), []);
      window.send(later(0) + KEYS.space + (later(TICK_MS) + KEYS.ctrlL).repeat(run.tick + frozenTicks));
      await vi.waitUntil(() => existsSync(record), { timeout: 20_000, interval: 20 });
      expect(JSON.parse(readFileSync(record, 'utf8')).ticks).toBe(run.tick);
    });

    test(`${name}, quitting leaves nothing on the main screen`, async ({ arcade }) => {
      const { window, release } = await floodedRun(arcade, answers, slowLine(pushesBack));
      await sleep(1500);
      release();
      await window.press(KEYS.ctrlC, 'status 130');
      expect(await window.valuesOf(({ words }) => words, 1000)).toEqual(['status 130 ']);
      expect(window.modes).toEqual(UNTOUCHED_MODES);
    });
  }
});
