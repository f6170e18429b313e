import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { GAUNTLET, KEYS, KITTY_KEYS } from '../support/terminal.js';
import { isAloft, odometer, startRun } from '../support/terminal-runner.js';
import { PROMPT, run, test, UNTOUCHED_MODES } from '../support/terminal-test.js';

const GAME = `'${process.execPath}' '${GAUNTLET}'`;
const NOVICE = 'run -d novice --seed 7';

/** Loaded from outside the game: it leaves the process id, and breaks the game on a signal. */
const SABOTEUR = `
import { writeFileSync } from 'node:fs';
writeFileSync(process.env.GAUNTLET_HOME + '/pid', String(process.pid));
process.on('SIGUSR2', () => { throw new Error('sabotage'); });
process.on('SIGALRM', () => { Math.round = () => { throw new Error('sabotage'); }; });
`;

const signal = (name) => (_window, pid) => process.kill(pid, name);
const typing = (keys) => (window) => window.send(keys);

async function forfeitAndLeave(window) {
  await window.press(KITTY_KEYS.escape.repeat(2), 'Retry');
  window.send('q');
}

describe('echo, cursor, main screen and key mode are restored, and the run is booked, after', () => {
  for (const [name, end, status, message = ''] of [
    ['quitting', forfeitAndLeave, 0],
    ['Ctrl-C', typing(KEYS.ctrlC), 130],
    ['Ctrl-C in the kitty protocol', typing(KITTY_KEYS.ctrlC), 130],
    ['SIGINT', signal('SIGINT'), 130],
    ['SIGTERM', signal('SIGTERM'), 143],
    ['SIGHUP', signal('SIGHUP'), 129],
    ['an exception from outside', signal('SIGUSR2'), 1, 'Gauntlet stopped on an unexpected error: sabotage '],
    [
      'an exception within a frame',
      signal('SIGALRM'),
      1,
      'Gauntlet stopped on an unexpected error: sabotage ',
    ],
  ]) {
    test(name, async ({ arcade }) => {
      const file = (name) => join(arcade.home, name);
      writeFileSync(file('saboteur.mjs'), SABOTEUR);
      // A script, because an interactive shell would mend the terminal's settings by itself.
      const game = `NODE_OPTIONS='--import ./saboteur.mjs' ${GAME} ${NOVICE}`;
      const script = `stty -g >before; echo earlier; ${game}; status=$?; stty -g >after; echo status $status; read`;
      const window = arcade.spawn('bash', ['-c', script], { answers: 'kitty', cwd: arcade.home });
      await startRun(window);
      expect(window.modes).toEqual({
        screen: 'alternate',
        isCursorShown: false,
        reportsFocus: true,
        keyboardFlags: [31],
      });

      const columns = odometer(window);
      const atStart = columns();
      await window.until(() => columns() > atStart);
      await end(window, Number(readFileSync(file('pid'), 'utf8')));
      await window.until(/status \d+/);
      expect(window.words).toBe(`earlier ${message}status ${status} `);
      expect(window.modes).toEqual(UNTOUCHED_MODES);
      expect(readFileSync(file('after'), 'utf8')).toBe(readFileSync(file('before'), 'utf8'));
      if (status !== 1)
        expect(JSON.parse(readFileSync(file('profile.json'), 'utf8')).records['dino_run/novice'].plays).toBe(
          1,
        );
    });
  }
});

describe('Ctrl-Z gives a sane shell, and fg a repainted, paused game', () => {
  for (const [name, command, key] of [
    ['run directly', `${GAME} ${NOVICE}`, KEYS.ctrlZ],
    ['in the kitty protocol', `${GAME} ${NOVICE}`, '\x1b[122;5u'],
    ['under npm start', 'npm start --no-update-notifier', KEYS.ctrlZ],
  ]) {
    test(name, async ({ arcade }) => {
      writeFileSync(
        join(arcade.home, 'package.json'),
        JSON.stringify({ scripts: { start: `true && ${GAME} ${NOVICE}` } }),
      );
      const window = await arcade.shell({ answers: 'kitty', cwd: arcade.home });
      window.send(`${command}\r`);
      await startRun(window);

      for (const round of [1, 2]) {
        await window.press(key, new RegExp(`(Stopped.*){${round}}${PROMPT} $`));
        expect(window.modes).toEqual(UNTOUCHED_MODES);
        await window.press(
          `echo $((${round} * 21))\r`,
          `${PROMPT}echo $((${round} * 21)) ${round * 21} ${PROMPT}`,
        );

        await window.press('fg\r', 'Paused');
        expect(window.words).toContain('Score: 0/15');
        expect(window.modes).toMatchObject({ screen: 'alternate', keyboardFlags: [31] });
        expect(await window.valuesOf(odometer(window), 300)).toHaveLength(1);
        await window.press(KEYS.space + KEYS.space, isAloft);
      }
      await window.press(KEYS.ctrlC, PROMPT);
      expect(window.modes).toEqual(UNTOUCHED_MODES);
    });
  }

  test('at the size that the window has by then', async ({ arcade }) => {
    const window = await arcade.shell();
    window.send(`${GAME} ${NOVICE}\r`);
    await startRun(window);
    await window.press(KEYS.ctrlZ, 'Stopped');
    window.resize(52, 22);
    await window.press('fg\r', 'Paused');
    expect(window.line(21)).toBe(`╰${'─'.repeat(50)}╯`);
    await window.press(KEYS.ctrlC, PROMPT);
  });
});

describe('with no terminal', () => {
  const REFUSAL = 'Gauntlet needs a terminal to play in, and its input or output is not one.';

  test('at all, it says so in one line and exits with 2', async ({ arcade }) => {
    await expect(
      run(process.execPath, [GAUNTLET], { env: { GAUNTLET_HOME: arcade.home } }),
    ).rejects.toMatchObject({
      code: 2,
      stdout: '',
      stderr: `${REFUSAL}\n`,
    });
  });

  for (const redirection of ['| cat', '</dev/null']) {
    test(`on one side (${redirection}), it does the same`, async ({ arcade }) => {
      const script = `set -o pipefail; ${GAME} ${NOVICE} ${redirection}; echo status $?; read`;
      const window = arcade.spawn('bash', ['-c', script]);
      await window.until('status');
      expect(window.words).toBe(`${REFUSAL} status 2 `);
    });
  }
});
