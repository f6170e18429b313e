import { ON_DAY } from '../support/fixed-day.js';
import { dailyRun, listed, post } from '../support/leaderboard.js';
import { startServer } from '../support/served.js';
import { KEYS } from '../support/terminal.js';
import { playOut } from '../support/terminal-runner.js';
import { test } from '../support/terminal-test.js';

test('a daily run is posted from its overlay, and a rival is watched and raced', async ({
  arcade,
  expect,
  onTestFinished,
}) => {
  const { url, stop } = await startServer([], ON_DAY);
  onTestFinished(stop);
  const rival = dailyRun(400);
  await post(url, rival, 'Kim', { pace: 70 });
  const window = arcade.open(['run', '--daily', '--server', url], { env: ON_DAY });
  await playOut(window);
  await window.until('[S] Post score');
  await window.press('s', 'will be public');
  await window.press('kim\r', 'Another player has the name Kim');
  expect(await listed(url)).toHaveLength(1);
  const kittyName = ['1080:1048:98;2', '1074::100', '1072::102', '1085::121', '233::50', '57406;129'];
  await window.press(kittyName.map((key) => `\x1b[${key}u`).join(''), 'Name: KimИванé7_');
  window.send('\x7f'.repeat(kittyName.length));
  await window.press(' b\r', 'Posted: Kim B is number 2 of 2');
  expect(window.text).toMatch(new RegExp(`1 +Kim +${rival.outcome.score} .* 70%.*\\n.*2 +Kim B \\(you\\)`));
  expect(window.words).toContain('proves a legal run, not a human one');

  await window.press(`${KEYS.up}\r`, 'Replay');
  await window.until(/Score: [1-9]/);
  await window.press('q', 'Daily leaderboard');
  // Ctrl-Q, Super-Q and Alt-Q do not leave, and R is where it is on a Russian keyboard.
  await window.press('\x11\x1b[113;9u\x1bqк', `Racing the ghost of Kim, who scored ${rival.outcome.score}.`);
  await playOut(window);
  await window.until('behind Kim.');
  await window.press('q', 'Kim B (you)');
  await window.press(KEYS.left, 'Nobody posted a score that day.');
});
