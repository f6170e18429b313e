import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { plannedGame } from '../../test/support/runs.js';
import { TIERS } from '../core/tiers.ts';
import { RUNNER_CHALLENGE as RUNNER } from '../games/runner/cabinet.ts';
import { RUNNER as RUNS } from '../games/runner/runs.ts';
import { reportOf } from '../shell/runs/game.ts';
import { OUTFIT } from '../shell/runs/hero.ts';
import { clearChallenge } from './board.ts';
import { offerChallenge, rollDiscoveries } from './discovery.ts';
import { highScoresOf } from './high-scores.ts';
import { newProfile } from './profile.ts';
import { formatProfile, parseProfile } from './profile-file.ts';
import { recordOf } from './records.ts';
import { REWARDS, rewardText, xpForNextLevel } from './rewards.ts';
import { chosen, withSetting } from './settings.ts';
import { applyReward, settle } from './settle.ts';

const idle = newProfile('test');
const waiting = offerChallenge(idle, RUNNER);
const game = (mode, result, more) => ({ gameType: 'dino_run', mode, result, score: 5, playedMs: 0, ...more });
const after = (profile, ...reports) =>
  reports.reduce((now, report) => settle(now, [RUNNER], report).profile, profile);

test('a level costs floor(100 × level^1.5)', () => {
  expect([1, 2, 3, 4, 9, 10, 100].map(xpForNextLevel)).toEqual([100, 282, 519, 800, 2700, 3162, 100_000]);
});

test.each([
  ['novice', '+50% level XP', { level: 1, xp: 50, prestige: 1, fishing: 1 }],
  ['apprentice', '+100% level XP', { level: 2, xp: 0, prestige: 1, fishing: 1 }],
  ['journeyman', '+1 Prestige Rank, +75% level XP', { level: 1, xp: 75, prestige: 2, fishing: 1 }],
  [
    'master',
    '+2 Prestige Ranks, +1 Fish Rank, +150% level XP',
    { level: 2, xp: 50, prestige: 3, fishing: 2 },
  ],
])('a real win on %s pays %s, clears the board and emits its event', (tier, text, standing) => {
  const { setup, run } = plannedGame(tier, '1');
  const { profile, win, paid } = settle(waiting, [RUNNER], reportOf(RUNS, setup, run));
  expect(profile).toMatchObject({ ...standing, waiting: [], achievements: [`gauntlet_${tier}`] });
  expect([win, rewardText(paid.reward)]).toEqual([{ gameType: 'dino_run', difficulty: tier }, text]);
  expect(profile.log.slice(0, 2)).toEqual([
    '> A hidden gauntlet corridor opens before you!',
    `> You conquered the Gauntlet Run! (${text})`,
  ]);
});

test('surplus XP carries over, through two levels if it must, and fishing stops at 30', () => {
  const profile = { ...idle, level: 30, xp: xpForNextLevel(30) - 1, fishing: 30 };
  expect(applyReward(profile, REWARDS.master)).toMatchObject({
    level: 32,
    xp: 24_646 - 1 - 17_260,
    fishing: 30,
  });
});

test.each([
  ['loss', '> You stumble in the gauntlet. The traps reset behind you.'],
  ['forfeit', '> You retreat from the Gauntlet Run.'],
])('a %s pays nothing and leaves the challenge', (result, line) => {
  const { profile, win, paid } = settle(waiting, [RUNNER], game('master', result));
  expect([win, paid, profile.waiting, profile.xp, profile.log.at(-1)]).toEqual([
    null,
    null,
    ['dino_run'],
    0,
    line,
  ]);
});

test('practice pays nothing, but counts for records and for Trap Dodger at the tenth win', () => {
  const wins = Array.from({ length: 9 }, (_, index) => game(TIERS[index % 2], 'win'));
  const ninth = after(clearChallenge(waiting, 'dino_run'), ...wins);
  expect(ninth).toMatchObject({ xp: 0, achievements: ['gauntlet_novice', 'gauntlet_apprentice'] });
  const tenth = settle(ninth, [RUNNER], game('novice', 'win'));
  expect(tenth.unlocked.map(({ title }) => title)).toEqual(['Trap Dodger']);
  expect(recordOf(tenth.profile, 'dino_run', 'novice')).toMatchObject({ plays: 6, wins: 6 });
});

test('below prestige 1 nothing is offered, discovered or paid', () => {
  expect(offerChallenge({ ...idle, prestige: 0 }, RUNNER).waiting).toEqual([]);
  expect(after({ ...idle, prestige: 0 }, game('novice', 'loss', { playedMs: 9e6 })).waiting).toEqual([]);
  expect(after({ ...waiting, prestige: 0 }, game('novice', 'win')).xp).toBe(0);
});

describe('discovery', () => {
  const weights = { minesweeper: 30, rune: 25, flappy: 20, gomoku: 20, morris: 15, chess: 10, go: 10 };
  const all = [
    RUNNER,
    ...Object.entries(weights).map(([gameType, weight]) => ({ ...RUNNER, gameType, weight })),
  ];

  test('each 30 s finds something 1 time in 3, by weight', () => {
    const counts = {};
    let profile = idle;
    for (let roll = 0; roll < 30_000; roll++) {
      const rolled = rollDiscoveries(profile, all, 30_000);
      profile = rolled.profile;
      for (const { gameType } of rolled.discovered) counts[gameType] = (counts[gameType] ?? 0) + 1;
    }
    for (const { gameType, weight } of all)
      expect(Math.abs(counts[gameType] / 10_000 - weight / 150)).toBeLessThan(0.012);
    expect(RUNNER.weight).toBe(20);
  });

  test('short games add up to the same rolls as one long game', () => {
    const shorts = Array(20).fill(game('novice', 'loss', { playedMs: 7000 }));
    const long = after(waiting, game('novice', 'loss', { playedMs: 140_000 }));
    expect(after(waiting, ...shorts).discovery).toEqual(long.discovery);
    expect(long.discovery.playedMs).toBe(20_000);
    expect(after(idle, ...Array(100).fill(shorts[0])).waiting).toEqual(['dino_run']);
  });

  test('it never picks what is waiting, and never pays the game that found it', () => {
    expect(settle(waiting, all, game('novice', 'loss', { playedMs: 9e6 })).profile.waiting).toHaveLength(
      all.length,
    );
    const found = settle(idle, [RUNNER], game('novice', 'win', { playedMs: 9e6 }));
    expect([found.paid, found.discovered, found.profile.waiting]).toEqual([null, [RUNNER], ['dino_run']]);
  });
});

test('high scores keep the ten best courses, and mark a slowed game', () => {
  const runs = Array.from({ length: 12 }, (_, seed) =>
    game('endless', 'loss', { score: seed + 1, seed: `${seed}` }),
  );
  const profile = after(idle, ...runs, game('endless', 'loss', { score: 1000, seed: '11', pace: 70 }));
  expect(highScoresOf(profile, 'dino_run', 'endless').map(({ score }) => score)).toEqual([
    1000, 11, 10, 9, 8, 7, 6, 5, 4, 3,
  ]);
  expect(recordOf(profile, 'dino_run', 'endless')).toMatchObject({ best: 1000, pace: 70 });
  expect(profile.achievements).toEqual(['long_hall']);
});

test('a look stays locked until its prestige', () => {
  const profile = withSetting(idle, OUTFIT.key, 'frost');
  expect([chosen(profile, OUTFIT).value, chosen({ ...profile, prestige: 2 }, OUTFIT).value]).toEqual([
    'scout',
    'frost',
  ]);
});

test('a report that would spoil the profile is refused', () => {
  expect(() => after(idle, game('novice', 'win', { gameType: 'chess' }))).toThrow(
    'No challenge is registered as "chess".',
  );
  expect(() => after(idle, game('novice', 'win', { playedMs: Number.NaN }))).toThrow('must be numbers');
});

test('after any games, the profile is within its bounds and survives its file', () => {
  const report = fc.record({
    gameType: fc.constant('dino_run'),
    mode: fc.constantFrom(...TIERS, 'endless'),
    result: fc.constantFrom('win', 'loss', 'forfeit'),
    score: fc.nat(),
    playedMs: fc.nat(200_000),
    seed: fc.string(),
  });
  fc.assert(
    fc.property(fc.array(report, { maxLength: 150, size: 'max' }), (reports) => {
      const profile = after(waiting, ...reports);
      expect(profile.xp).toBeLessThan(xpForNextLevel(profile.level));
      expect(parseProfile(formatProfile(profile))).toEqual({ ok: true, value: profile });
    }),
    { numRuns: 40 },
  );
});

test('reports with one id are one play, and the first that is not provisional decides it', () => {
  const left = game('endless', 'forfeit', { id: 'a', score: 0, isProvisional: true });
  const won = game('endless', 'win', { id: 'a' });
  const lost = game('endless', 'loss', { id: 'a', score: 9 });
  const reread = (profile) => parseProfile(formatProfile(profile)).value;
  const recordAfter = (...reports) =>
    recordOf(
      reports.reduce((profile, report) => reread(after(profile, report)), idle),
      'dino_run',
      'endless',
    );
  expect(recordAfter(left, left)).toMatchObject({ plays: 1, wins: 0 });
  expect(recordAfter(left, won, left, won, lost)).toMatchObject({ plays: 1, wins: 1, best: 5 });
  expect(recordAfter(won, { ...won, id: 'b' }, won)).toMatchObject({ plays: 2, wins: 2 });
});
