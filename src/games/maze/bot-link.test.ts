import { expect, onTestFinished, test, vi } from 'vitest';
import { winningRoute } from '../../../test/support/maze-routes.js';
import { newProfile } from '../../progress/profile.ts';
import { withSetting } from '../../progress/settings.ts';
import { connectBot } from './bot-link.ts';
import { Duel } from './duel.ts';
import { dealMaze } from './rules/deal.ts';

test('at half speed the same match takes twice as long, through a pause, and is reported as slowed', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  function playAt(pace) {
    const profile = withSetting(newProfile('1'), 'maze.pace', pace);
    const host = { profile, report: vi.fn(() => new Promise(() => {})), write() {} };
    const duel = new Duel(
      host,
      connectBot('master', profile, () => '7'),
      'master',
    );
    const passMs = (ms) => vi.advanceTimersByTime((ms * 100) / pace);
    passMs(2999);
    expect(duel.phase).toBe('countdown');
    duel.session.pause();
    passMs(60_000);
    duel.session.play();
    passMs(1);
    for (const direction of winningRoute(dealMaze('7')).slice(0, 10)) {
      duel.tap(direction);
      passMs(200);
    }
    duel.session.giveUp();
    expect(host.report).toHaveBeenCalledWith(expect.objectContaining({ pace, playedMs: 2000 }));
    return duel.client.record;
  }
  const full = playAt(100);
  expect(full.players[0].route).toHaveLength(10);
  expect(playAt(50)).toEqual(full);
});
