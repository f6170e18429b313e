import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';

import { botPlan } from '../support/bot.js';
import { KEYS } from '../support/terminal.js';
import { playOut } from '../support/terminal-runner.js';
import { test } from '../support/terminal-test.js';

async function giveGoals(arcade, coins, missions = {}) {
  const file = join(arcade.home, 'rich.json');
  await arcade.command('profile', 'export', file);
  const goals = { coins, owned: [], missions, drawn: {}, streak: 0, lastDay: '' };
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), goals }));
  await arcade.command('profile', 'import', file);
}

test('the goals set only what a terminal can play, and coins buy a look', async ({ arcade }) => {
  await giveGoals(arcade, 110, { 'tract/gates/10': 4, 'dino_run/dodged/20': 3 });
  const window = arcade.open();
  await window.until('$110');
  await window.press('g', /110 coins.*Gauntlet Run: Dodge 20 traps: 3\/20.*Maze Duel: Take the flame/);
  expect(window.words).not.toContain('Tract');
  await window.press(KEYS.enter, /Dodge 20.*Swap, and lose its progress/);
  await window.press(KEYS.enter, ({ words }) => !words.includes('Dodge 20'));
  await window.press(KEYS.down.repeat(7), '[Enter] Buy');
  await window.press(KEYS.enter, /10 coins.*Rose Worn/);
  await window.press('q', '$10');
  window.send('q');
  await window.exited;
  expect((await arcade.profile()).goals).toMatchObject({ coins: 10, owned: ['rose'] });
});

test('a result says when its coins bring a look within reach', async ({ arcade }) => {
  await giveGoals(arcade, 99);
  const window = arcade.open(['run', '-d', 'novice', '--seed', '7']);
  await playOut(window, botPlan('novice', '7').inputs);
  await window.until('You can now afford a new look.');
});

test('a Sprint shows each round, and books one match', async ({ arcade }) => {
  const window = arcade.open(['maze', '--sprint', '--bot', 'master', '--seed', '7']);
  await window.until('Take the flame');
  const signs = /Rival: has their key|Round lost 0-1|Rounds 0-1|Defeated 0-2/;
  const shown = await window.valuesOf(
    ({ words }) => signs.exec(words)?.[0],
    async () => {
      // Moves keep the table's time going through its long waits.
      for (let step = 0; step < 400 && !window.words.includes('Defeated'); step++)
        await window.pass(250, 'wasd'[step % 4], 250);
    },
  );
  expect([...shown].filter(Boolean)).toEqual(signs.source.split('|'));
  await window.until('+11 coins');
  window.send('q');
  expect(await window.exited).toBe(0);
  expect((await arcade.profile()).records).toMatchObject({ 'maze_duel/sprint': { plays: 1, wins: 0 } });
});
