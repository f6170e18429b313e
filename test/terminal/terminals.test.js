import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { findOnPath, installFromDebian } from '../../scripts/programs.js';
import { botPlan } from '../support/bot.js';
import { later, RESUME } from '../support/game-clock.js';
import { KEYS } from '../support/terminal.js';
import {
  fieldCorner,
  fieldLine,
  isAloft,
  isDucking,
  isStanding,
  odometer,
  playOut,
  START_LINE,
  startHeldRun,
  startRun,
} from '../support/terminal-runner.js';
import { run, TAME_GAUNTLET, test } from '../support/terminal-test.js';

/** From the board, through every control and three traps, and back to the board. */
async function playThrough(window) {
  await window.until('Challenge board');
  await window.press(KEYS.down + KEYS.enter, START_LINE);
  const [, seed] = await window.until(/Seed (\d+)/);
  const { inputs } = botPlan('apprentice', seed);
  await playOut(
    window,
    inputs.filter(([tick]) => tick < 600),
  );
  expect(window.words).toMatch(/Hit a trap after dodging [2-9]\./);
  window.send('r');
  await startHeldRun(window);
  await window.press(KEYS.down, isDucking);
  await window.press(KEYS.up + later(160), isAloft);
  window.send(RESUME);
  await window.press(KEYS.escape, 'Press Esc again');
  await window.press(KEYS.escape, 'You retreat');
  await window.press('x', 'Challenge board');
}

test('a terminal that answers no query is fully playable', async ({ arcade }) => {
  const window = arcade.open([], { answers: 'nothing' });
  await playThrough(window);
  window.send('q');
  expect(await window.exited).toBe(0);
});

const hasTmux = Boolean(findOnPath('tmux') ?? installFromDebian('tmux'));

test('tmux is fully playable', { skip: !hasTmux && !process.env.CI }, async ({ arcade }) => {
  const tmux = ['-S', join(arcade.home, 'tmux'), '-f', '/dev/null'];
  const window = arcade.spawn('tmux', [...tmux, '-u', 'new-session', ...TAME_GAUNTLET], {
    rows: 25,
  });
  try {
    await playThrough(window);
    window.send('q');
    expect(await window.exited).toBe(0);
  } finally {
    if (window.isOpen) await run('tmux', [...tmux, 'kill-server']);
  }
});

describe('a run pauses and loses nothing', () => {
  async function runAWhile(arcade) {
    const window = arcade.play('novice');
    await startRun(window);
    await window.until(() => fieldLine(window, 15).includes('^'));
    return window;
  }
  const trapColumn = (window) => fieldLine(window, 15).indexOf('^');

  test('when the window shrinks to 1×1 and back, and it says what size it needs', async ({ arcade }) => {
    const window = await runAWhile(arcade);
    window.resize(40, 10);
    await window.until('Paused. Gauntlet needs 52x22; this window is 40x10.');
    window.resize(80, 24);
    await window.until('Press any key to run on');
    const before = window.text;

    window.resize(1, 1);
    await window.until(/^5/);
    window.send(KEYS.space);
    expect(await window.valuesOf(({ isOpen }) => isOpen, 1000)).toEqual([true]);
    window.resize(80, 24);
    await window.until(({ text }) => text === before);
    const column = trapColumn(window);
    await window.press('x', () => trapColumn(window) < column);
  });

  test('when the focus goes, and until a key after it is back', async ({ arcade }) => {
    const window = await runAWhile(arcade);
    await window.press('\x1b[O', 'Paused');
    const column = trapColumn(window);
    window.send('\x1b[I');
    expect(await window.valuesOf(trapColumn, 500)).toEqual([column]);
    await window.press('x', () => trapColumn(window) < column);
  });
});

test('at 52×22 the side panel hides and the whole field shows', async ({ arcade }) => {
  const window = arcade.open([], { columns: 52, rows: 22 });
  await window.until('Win: +50% level XP');
  for (const mode of ['Novice', 'Apprentice', 'Journeyman', 'Master', 'Endless', 'Daily'])
    expect(window.words).toContain(mode);
  window.send(KEYS.enter);
  await startRun(window);
  await window.until(isStanding);
  expect(window.line(0)).toMatch(/^╭─ Gauntlet Run ─+ Score: 0\/15 ─╮$/);
  expect(window.line(17)).toBe(`│${'#'.repeat(50)}│`);
  expect(window.words).toContain('[Space/Up] Jump [Down] Duck [Esc] Forfeit');
  expect(window.words).not.toContain('Speed');
  expect((await window.valuesOf(odometer(window), 1000)).length).toBeGreaterThan(1);

  window.resize(80, 24);
  await window.until(/Tier Novice.*Speed.*Score 0 of 15.*spikes jump/);
});

describe('pillars differ from the floor by more than colour, and no theme can hide them', () => {
  /** Black, white and the bright colours are what light themes and Solarized turn into background. */
  const isSafeInAnyTheme = (cell) =>
    cell.isBgDefault() && (cell.isFgDefault() || (cell.getFgColor() >= 1 && cell.getFgColor() <= 6));
  const cellsOf = (window) =>
    Array.from({ length: 80 * 24 }, (_, index) => window.cell(index % 80, Math.floor(index / 80)));
  const pillarFirst = Array.from({ length: 50 }, (_, seed) => botPlan('master', String(seed)).setup).find(
    ({ obstacles }) => obstacles[0].kind.startsWith('tall'),
  );

  for (const [name, env, hasColour] of [
    ['in colour', {}, true],
    ['with NO_COLOR', { NO_COLOR: '1' }, false],
  ]) {
    test(name, async ({ arcade }) => {
      const window = arcade.open(['run', '-d', 'master', '--seed', pillarFirst.seed], { env });
      await startRun(window);
      await window.until(() => fieldLine(window, 15).includes('█'));
      const corner = fieldCorner(window);
      const column = corner.column + fieldLine(window, 15).indexOf('█');
      const [top, foot, floor] = [14, 15, 16].map((row) => window.cell(column, corner.row + row));
      expect([top, foot, floor].map((cell) => cell.getChars())).toEqual(['█', '█', '#']);
      expect([top, foot].every((cell) => cell.isFgDefault() && !cell.isDim())).toBe(true);
      expect(cellsOf(window).every(isSafeInAnyTheme)).toBe(true);
      expect(cellsOf(window).some((cell) => !cell.isFgDefault())).toBe(hasColour);
    });
  }
});
