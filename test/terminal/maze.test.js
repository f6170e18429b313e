import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { later, RESUME } from '../support/game-clock.js';
import { winningRoute } from '../support/maze-routes.js';
import { startServer } from '../support/served.js';
import { KEYS, KITTY_KEYS } from '../support/terminal.js';
import { test } from '../support/terminal-test.js';

/** Its winning route is as short as any can be. */
const SEED = '43';
const ARROWS = 'ACBD';
const BRAILLE = /[\u2801-\u28ff]/;

const mazeOf = async (arcade) => JSON.parse(await arcade.command('maze', 'show', '--seed', SEED, '--json'));
const movesOn = ({ words }) => Number(/Moves (\d+)/.exec(words)?.[1] ?? Number.POSITIVE_INFINITY);

/** Skips the countdown, and leaves time stopped. */
async function untilRacing(window) {
  await window.until('Find your key');
  await window.press(later(3000), ({ words }) => !words.includes('Ready'));
}

test('a bot is beaten by key presses, the reward is paid, and the record verifies', async ({ arcade }) => {
  const [profile, file] = ['waiting.json', 'won.json'].map((name) => join(arcade.home, name));
  await arcade.command('profile', 'export', profile);
  writeFileSync(
    profile,
    JSON.stringify({ ...JSON.parse(readFileSync(profile, 'utf8')), waiting: ['maze_duel'] }),
  );
  await arcade.command('profile', 'import', profile);

  const route = winningRoute(await mazeOf(arcade));
  const window = arcade.open(['maze', '--seed', SEED, '--name', 'Wren', '--record', file], {
    answers: 'kitty',
  });
  await untilRacing(window);
  expect(window.words).toContain('Win: +50% level XP');
  for (const [step, direction] of route.entries()) {
    const arrow = ARROWS[direction];
    await window.press(`\x1b[1;1:1${arrow}\x1b[1;1:3${arrow}${later(150)}`, () => movesOn(window) > step);
  }
  await window.press(RESUME, /Victory!.*Route score 100.*\+50% level XP/);
  expect(window.text).toMatch(BRAILLE);
  window.send(KITTY_KEYS.escape);
  expect(await window.exited).toBe(0);
  expect(await arcade.profile()).toMatchObject({ xp: 50, achievements: ['maze_novice', 'sure_footed'] });
  expect(await arcade.command('maze', 'verify', file)).toContain('Wren v Novice bot: Wren won (exit)');
});

test('at 52x22 with no colour and no key releases: run, pause, resign, save and rematch', async ({
  arcade,
}) => {
  const [first] = winningRoute(await mazeOf(arcade));
  const options = { columns: 52, rows: 22, env: { NO_COLOR: '1' }, cwd: arcade.home };
  const window = arcade.open(['maze', '--seed', SEED], options);
  await untilRacing(window);
  await window.press(`${RESUME}\x1b[${ARROWS[first]}`, () => movesOn(window) > 0);
  await window.press('p', 'Paused');
  expect(window.text).not.toContain('@');
  await window.press(KEYS.escape, 'Press Esc again to resign');
  await window.press(KEYS.escape, /Defeated.*You resigned\./);
  const [, name] = await window.press('f', /Saved as (\S+)/);
  expect(await arcade.command('maze', 'verify', join(arcade.home, name))).toContain(
    'Novice bot won (resigned)',
  );
  await window.press('r', 'Ready');
  window.send(KEYS.ctrlC);
  expect(await window.exited).toBe(130);
  expect(window.output).not.toMatch(/[[;]3\dm/);
  expect((await arcade.profile()).records['maze_duel/novice']).toMatchObject({ plays: 1, wins: 0 });
});

test('the board switches games, starts a duel and keeps it to watch', async ({ arcade, expect }) => {
  const window = arcade.open();
  await window.until('Challenge board');
  await window.press(`6${KEYS.right}`, /Maze Duel · practice.*▸ Sprint/);
  await window.press('1', /▸ Novice.*A challenge awaits in Gauntlet Run/);
  await window.press(`4${KEYS.enter}`, 'Against Master bot');
  await window.press('qq', 'You resigned.');
  await window.press('q', '▸ Master');
  await expect
    .poll(() => readdirSync(join(arcade.home, 'replays')), { timeout: 20_000 })
    .toContain('maze-master.json');
  await window.press('w', 'You resigned.');
  await window.press(`q${KEYS.left}`, 'Gauntlet Run · a challenge awaits');
});

test('two terminals meet by code, play again, and one is told when the other drops', async ({
  arcade,
  onTestFinished,
}) => {
  const server = await startServer();
  onTestFinished(server.stop);
  const join = (name, ...flags) => arcade.open(['maze', '--server', server.url, '--name', name, ...flags]);
  const one = join('Wren');
  const [, code] = await one.until(/Room code (\w+)/);
  expect(one.words).toContain(`--join ${code}`);
  const two = join('Finch', '--join', code.toLowerCase());
  await Promise.all([one.until('& Finch'), two.until('& Wren')]);

  const third = join('Crow', '--join', code);
  expect([await third.exited, third.words]).toEqual([2, expect.stringMatching(/full/)]);

  two.send('qq');
  await Promise.all([one.until(/Victory!.*Finch resigned\..*verified/), two.until('You resigned.')]);
  await one.press('r', 'Waiting for your rival');
  await two.until('Your rival wants a rematch.');
  await two.press('r', 'Find your key');
  two.pty.kill('SIGKILL');
  await one.until(/Your rival is away, and loses in \d+ s/);
});

test('a killed terminal gets its seat back by the same command, which takes none from a living one', async ({
  arcade,
  onTestFinished,
}) => {
  const server = await startServer();
  onTestFinished(server.stop);
  const open = () => arcade.open(['maze', '--server', server.url, '--name', 'Wren']);
  const codeOn = async (terminal) => (await terminal.until(/Room code (\w{6})/))[1];
  const killed = open();
  const code = await codeOn(killed);
  killed.pty.kill('SIGKILL');
  await killed.exited;
  expect(await codeOn(open())).toBe(code);
  expect(await codeOn(open())).not.toBe(code);
});
