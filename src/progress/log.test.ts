import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RUNNER_CHALLENGE as RUNNER } from '../games/runner/cabinet.ts';
import { offerChallenge } from './discovery.ts';
import { logLines } from './log.ts';
import { LOG_LINES } from './profile.ts';
import { formatProfile, parseProfile } from './profile-file.ts';
import { settle } from './settle.ts';

const stored = (path) => readFileSync(`test/fixtures/${path}.json`, 'utf8');
const RELEASED = parseProfile(stored('format-1/home/profile')).value;
const CODED = parseProfile(stored('format-2/profile')).value;

const play = (profile, result) =>
  settle(profile, [RUNNER], { gameType: RUNNER.gameType, mode: 'master', result, score: 1, playedMs: 0 })
    .profile;

test('new entries are stored as codes, after the sentences of the first release', () => {
  const profile = ['loss', 'forfeit', 'win', 'win'].reduce(play, RELEASED);
  const { version, log } = JSON.parse(formatProfile(profile));
  expect([version, log.slice(0, RELEASED.log.length)]).toEqual([2, RELEASED.log]);
  const codes = log.slice(RELEASED.log.length).map(({ code }) => code);
  expect(codes).toEqual(['loss', 'forfeit', 'win', 'achievement', 'practice']);
  expect(parseProfile(formatProfile(profile)).value).toEqual(profile);
  expect(CODED.log).toEqual(profile.log);
});

test("a coded entry is shown in today's words, and any other as it was written", () => {
  const reworded = {
    ...RUNNER,
    log: { win: 'Won.', loss: 'Lost.', forfeit: 'Left.' },
    achievements: [{ id: 'gauntlet_master', title: 'Best' }],
  };
  expect(logLines(CODED, [reworded]).reverse()).toEqual([
    ...RELEASED.log,
    '> Lost.',
    '> Left.',
    '> Won. (+2 Prestige Ranks, +1 Fish Rank, +150% level XP)',
    '> Achievement unlocked: Best',
    '> Won. (practice)',
  ]);
  expect(logLines(CODED, []).reverse()).toEqual(CODED.log);
});

test('an odd entry is kept and shown as its text', () => {
  const values = { game: RUNNER.gameType };
  const log = [
    'constructor',
    { code: 'later', values, text: '__proto__' },
    { code: 'win', values: { ...values, prestigeRanks: '5' }, text: 'Won.' },
  ];
  const { value } = parseProfile(JSON.stringify({ ...JSON.parse(stored('format-2/profile')), log }));
  expect(logLines(value, [RUNNER])).toEqual(['Won.', '__proto__', 'constructor']);
  expect(JSON.parse(formatProfile(value)).log).toEqual(log);
});

test('a discovery is logged by its game', () => {
  const found = offerChallenge({ ...RELEASED, waiting: [], log: [] }, RUNNER);
  expect(logLines(found, [{ ...RUNNER, log: { discovery: 'Found.' } }])).toEqual(['> Found.']);
});

test('codes leave the log with their lines', () => {
  const profile = Array(LOG_LINES).fill('loss').reduce(play, CODED);
  expect([profile.log.length, Object.values(profile.logCodes).map(({ code }) => code)]).toEqual([
    100,
    ['loss'],
  ]);
});
