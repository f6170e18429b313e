import fc from 'fast-check';
import { expect, test } from 'vitest';
import { daysBetween } from '../core/dates.ts';
import { LANES_CHALLENGE } from '../games/lanes/cabinet.ts';
import { MAZE_CABINET } from '../games/maze/cabinet.ts';
import { TORCH } from '../games/maze/settings.ts';
import { RUNNER_CABINET } from '../games/runner/cabinet.ts';
import { TRACT_CABINET } from '../games/tract/cabinet.ts';
import { openMissions, streakOn, swapMission } from './goals.ts';
import { looksIn, wear } from './looks.ts';
import { goalsOf, newProfile } from './profile.ts';
import { formatProfile, parseProfile } from './profile-file.ts';
import { chosen, withSetting } from './settings.ts';
import { settle } from './settle.ts';

const CABINETS = [RUNNER_CABINET, MAZE_CABINET, TRACT_CABINET];
const GAMES = [...CABINETS.map(({ challenge }) => challenge), LANES_CHALLENGE];
const RUN = { gameType: 'dino_run', mode: 'endless', result: 'loss', score: 1, playedMs: 1, figures: {} };

const play = (profile, report) => settle(profile, GAMES, { ...RUN, ...report });
const idsOf = (profile) => openMissions(profile, GAMES).map(({ id }) => id);
const onDays = (...dates) =>
  dates.reduce((profile, date) => play(profile, { date }).profile, newProfile('1'));

test('a mission adds up over runs, pays once, and gives way to the next', () => {
  const first = play(newProfile('1'), { figures: { dodged: 12 }, coins: 3 });
  expect(idsOf(first.profile)).toEqual(['dino_run/dodged/20', 'maze_duel/flames/1', 'tract/gates/10']);
  expect(first.advance).toMatchObject({ coins: 3, missions: [{ progress: 12, goal: 20 }] });
  const second = play(first.profile, { figures: { dodged: 12 } });
  expect(second.advance).toMatchObject({ coins: 50, missions: [{ progress: 20 }] });
  expect(idsOf(second.profile)).toEqual(['dino_run/coins/30', 'maze_duel/flames/1', 'tract/gates/10']);
  expect(play(second.profile, { figures: { dodged: 50, gates: 50 } }).advance).toMatchObject({
    coins: 0,
    missions: [{ id: 'dino_run/coins/30', progress: 0 }],
  });
});

test('a game with no mission open takes the place of one that is not begun, and of no other', () => {
  const rush = { gameType: 'lanes', figures: { metres: 300 } };
  const begun = play(newProfile('1'), { figures: { dodged: 1 } }).profile;
  const { profile, advance } = play(begun, rush);
  expect(idsOf(profile)).toEqual(['dino_run/dodged/20', 'maze_duel/flames/1', 'lanes/metres/1000']);
  expect(advance.missions).toMatchObject([{ progress: 300 }]);
  const missions = { 'dino_run/dodged/20': 1, 'maze_duel/keys/3': 1, 'tract/gates/10': 1 };
  expect(play({ ...begun, goals: { ...begun.goals, missions } }, rush).profile.goals.missions).toEqual(
    missions,
  );
});

test('a mission that has made room comes back when its own game is played', () => {
  const { profile } = play(newProfile('1'), { gameType: 'lanes', figures: { metres: 1 } });
  expect(idsOf(profile)).not.toContain('tract/gates/10');
  const { advance } = play(profile, { gameType: 'tract', figures: { gates: 4 } });
  expect(advance.missions).toMatchObject([{ id: 'tract/gates/10', progress: 4 }]);
});

test('one that must be done in one go keeps the best try, and does not add them up', () => {
  const goals = { ...goalsOf(newProfile('1')), missions: { 'dino_run/dodged/25': 20 } };
  const { profile, advance } = play({ ...newProfile('1'), goals }, { figures: { dodged: 19 } });
  expect([advance.missions[0].progress, profile.goals.missions['dino_run/dodged/25']]).toEqual([20, 20]);
});

test('swapping reaches every mission, with three different ones open all along, and pays nothing', () => {
  let profile = newProfile('1');
  const seen = new Set();
  for (let swap = 0; swap < 60; swap++) {
    const ids = idsOf(profile);
    expect(new Set(ids).size).toBe(3);
    seen.add(ids[swap % 3]);
    profile = swapMission(profile, GAMES, ids[swap % 3]);
    expect(idsOf(profile).toSpliced(swap % 3, 1)).toEqual(ids.toSpliced(swap % 3, 1));
    expect(idsOf(profile)).not.toContain(ids[swap % 3]);
  }
  expect([seen.size, profile.goals.coins]).toEqual([GAMES.flatMap(({ missions }) => missions).length, 0]);
});

test('a streak forgives one missed day and not two, across a month and a leap day', () => {
  expect(onDays('2028-02-27', '2028-02-28', '2028-03-01').goals).toMatchObject({ streak: 3, coins: 60 });
  expect(onDays('2028-02-27', '2028-03-01').goals).toMatchObject({ streak: 1, coins: 20 });
  const { goals } = onDays('2026-12-30', '2026-12-31');
  expect(['2027-01-02', '2027-01-03'].map((day) => streakOn(goals, day))).toEqual([2, 0]);
});

test('a clock that is set back neither breaks a streak nor pays a day twice', () => {
  const days = ['2027-01-04', '2027-01-05'];
  expect(onDays(...days, '2026-06-01', ...days, '2027-01-06').goals).toEqual(
    onDays(...days, '2027-01-06').goals,
  );
});

test('days are counted as the calendar has them', () => {
  const day = fc.integer({ min: 0, max: 60_000 });
  const text = (number) => new Date(number * 86_400_000).toISOString().slice(0, 10);
  fc.assert(fc.property(day, day, (from, to) => daysBetween(text(from), text(to)) === to - from));
});

test('a look is paid for once, and cannot be worn unpaid', () => {
  const [usual, marsh, witch] = TORCH.choices;
  const rich = play(newProfile('1'), { coins: marsh.price + 5 }).profile;
  expect(wear(rich, TORCH, witch)).toBe(rich);
  expect(chosen(withSetting(rich, TORCH.key, witch.value), TORCH)).toBe(usual);
  const worn = [marsh, marsh, usual, marsh].reduce((profile, look) => wear(profile, TORCH, look), rich);
  expect([chosen(worn, TORCH), worn.goals.coins]).toEqual([marsh, 5]);
  const values = looksIn(CABINETS).flatMap(({ choices }) => choices.map(({ value }) => value));
  expect([looksIn(CABINETS).length, new Set(values).size]).toEqual([3, values.length]);
});

test('whatever figures a game hands in, the goals survive their file', () => {
  const figure = fc.double();
  const report = fc.record({ coins: figure, figures: fc.record({ dodged: figure }), date: fc.string() });
  fc.assert(
    fc.property(fc.array(report), (reports) => {
      const profile = reports.reduce((now, each) => play(now, each).profile, newProfile('1'));
      expect(parseProfile(formatProfile(profile)).value.goals).toEqual(profile.goals);
    }),
  );
});
