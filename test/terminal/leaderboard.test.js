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
  await window.press(' b\r', 'Posted: Kim B is number 2 of 2');
  expect(window.text).toMatch(new RegExp(`1 +Kim +${rival.outcome.score} .* 70%.*\\n.*2 +Kim B \\(you\\)`));
  expect(window.words).toContain('proves a legal run, not a human one');

  await window.press(`${KEYS.up}\r`, 'Replay');
  await window.until(/Score: [1-9]/);
  await window.press('q', 'Daily leaderboard');
  await window.press('r', `Racing the ghost of Kim, who scored ${rival.outcome.score}.`);
  await playOut(window);
  await window.until('Kim stays ahead');
  await window.press('q', 'Kim B (you)');
  await window.press(KEYS.left, 'Nobody posted a score that day.');
});
