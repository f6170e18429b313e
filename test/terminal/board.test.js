import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { KEYS } from '../support/terminal.js';
import { playOut, START_LINE } from '../support/terminal-runner.js';
import { test } from '../support/terminal-test.js';

const PRACTICE = 'Practice: coins, but no XP.';

async function openBoard(arcade) {
  const window = arcade.open();
  await window.until('Challenge board');
  return window;
}

async function quit(window) {
  await window.until('Challenge board');
  window.send('q');
  return window.exited;
}

test('a newcomer finds the challenge waiting, accepts it, and keeps it after a retreat', async ({
  arcade,
}) => {
  const window = await openBoard(arcade);
  for (const words of [
    '! Gauntlet Run · a challenge awaits',
    'The dungeon wall splits apart',
    'the scent of old stone and danger.',
    'Novice 15 traps, ground only Win: +50% level XP',
    'Apprentice 25 traps, mixed Win: +100% level XP',
    'Journeyman 35 traps, fast Win: +1 Prestige Rank, +75% level XP',
    'Master 50 traps, gauntlet Win: +2 Prestige Ranks, +1 Fish Rank, +150% level XP',
    '[Enter] Accept [D] Decline',
  ]) {
    expect(window.words).toContain(words);
  }
  await window.press(KEYS.down + KEYS.enter, START_LINE);
  expect(window.words).toMatch(/Score: 0\/25.*Win: \+100% level XP/);
  await window.press(KEYS.escape + KEYS.escape, 'Retry');
  await window.press('x', 'a challenge awaits');
  expect(window.words).toContain('▸ Apprentice');
  expect(await quit(window)).toBe(0);
});

test('Tract is on the board, and points to the browser', async ({ arcade }) => {
  const window = await openBoard(arcade);
  await window.press(KEYS.right + KEYS.right, 'Tract plays in a browser: run gauntlet serve.');
  expect(window.words).not.toContain('[Enter]');
  window.send(KEYS.enter);
  expect(await quit(window)).toBe(0);
});

test('declining asks first, and leaves every tier as practice', async ({ arcade }) => {
  const window = await openBoard(arcade);
  await window.press('d', 'Press D again.');
  await window.press('x', ({ words }) => !words.includes('Press D again.'));
  expect(window.words).toContain('a challenge awaits');
  await window.press('dd', 'Gauntlet Run · practice');
  expect(window.words).toContain(PRACTICE);
  expect(window.words).toContain('[Enter] Play');
  expect(await quit(window)).toBe(0);
  expect((await arcade.profile()).waiting).toEqual([]);

  const practice = arcade.play('master');
  await practice.until(START_LINE);
  expect(practice.words).toContain(PRACTICE);
  expect(practice.words).not.toContain('Win:');
});

test('settings take effect at once and last', async ({ arcade }) => {
  const window = await openBoard(arcade);
  await window.press('s', '▸ Game speed ← 100% →');
  await window.press(KEYS.right, '▸ Game speed ← 85% →');
  await window.press(KEYS.up + KEYS.right, '> Characters < ASCII >');
  window.send(KEYS.escape);
  expect(await quit(window)).toBe(0);

  const next = arcade.play('novice');
  await next.until(START_LINE);
  expect(next.text).toMatch(/^[ -~\n]+$/);
  expect(next.words).toContain('85%');
});

test('the profile has pages of records, scores, achievements and the log', async ({ arcade }) => {
  const window = await openBoard(arcade);
  window.send(`4${KEYS.enter}`);
  await playOut(window);
  await window.press('x', 'Challenge board');
  await window.press('p', 'Level 1, 0/100 XP');
  expect(window.words).toMatch(/Novice not played yet.*Master best 0, won 0 of 1/);
  await window.press(KEYS.right, 'Endless none yet');
  await window.press(KEYS.right, 'Trap Dodger (0/10)');
  await window.press(KEYS.right, '> You stumble in the gauntlet. The traps reset behind you.');
  await window.press(KEYS.right, 'Level 1, 0/100 XP');
  await window.press(KEYS.escape, 'Challenge board');
});

test('with a read-only profile, play goes on and says that nothing is saved', async ({ arcade }) => {
  const path = join(arcade.home, 'profile.json');
  await arcade.command('profile', 'export', path);
  chmodSync(path, 0o444);
  const stored = readFileSync(path, 'utf8');

  const window = await openBoard(arcade);
  expect(window.words).toContain('is read-only, so nothing is saved.');
  window.send(`4${KEYS.enter}`);
  await playOut(window);
  await window.until('This result is not saved.');
  window.send('x');
  expect(await quit(window)).toBe(2);
  expect(window.output).toContain(`Cannot write ${path}: it is read-only.`);
  expect(readFileSync(path, 'utf8')).toBe(stored);
});
