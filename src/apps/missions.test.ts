// Each mission is reached by a bot, through the real rules.
import { describe, expect, test } from 'vitest';
import { botPlan } from '../../test/support/bot.js';
import { plannedMoves, playGame } from '../../test/support/lanes.js';
import { dailySeed } from '../core/daily.ts';
import { LANES_CHALLENGE } from '../games/lanes/cabinet.ts';
import { dealSetup } from '../games/lanes/rules/track.ts';
import { RUSH } from '../games/lanes/runs.ts';
import { MAZE_CHALLENGE } from '../games/maze/cabinet.ts';
import { reportOf as matchReport, tallyOf } from '../games/maze/report.ts';
import { SPRINT } from '../games/maze/rules/locked.ts';
import { botTable } from '../games/maze/rules/survey.ts';
import { RUNNER_CHALLENGE } from '../games/runner/cabinet.ts';
import { newPlayback } from '../games/runner/rules/playback.ts';
import { RUNNER } from '../games/runner/runs.ts';
import { TRACT_CHALLENGE } from '../games/tract/cabinet.ts';
import { dealLevel } from '../games/tract/levels/deal/deal.ts';
import { DAILY_TIER } from '../games/tract/levels/dealt.ts';
import { LEVELS } from '../games/tract/levels/registry.ts';
import { flightTally } from '../games/tract/progress.ts';
import { fly } from '../games/tract/rules/autopilot/fly.ts';
import { makePilot } from '../games/tract/rules/autopilot/pilot.ts';
import { setupFor } from '../games/tract/rules/setup.ts';
import { isDone } from '../progress/goals.ts';
import { goalsOf, newProfile } from '../progress/profile.ts';
import { settle } from '../progress/settle.ts';
import { talliedReport } from '../shell/runs/game.ts';

const DAILY = dailySeed('2027-01-01');
const MOST_GAMES = 10;

/** It jumps at the last moment, which makes near misses. */
function run(mode) {
  const { setup, inputs } = botPlan(mode, DAILY, 2000, ({ last }) => last);
  const { run, playTo } = newPlayback(setup, inputs);
  playTo(Number.POSITIVE_INFINITY);
  return talliedReport(RUNNER, setup, run);
}

function rush(mode, metres) {
  const setup = dealSetup(mode, DAILY);
  return talliedReport(RUSH, setup, playGame(setup, plannedMoves(setup, metres)).run);
}

function sprint() {
  const { rounds, record } = botTable(['apprentice', 'novice'], '1', SPRINT);
  return { ...matchReport(record, 0, 'sprint'), ...tallyOf([...rounds, record], 0) };
}

function flight(level, tier, mode) {
  const { outcome } = fly(setupFor(level, tier), makePilot());
  const result = outcome.result === 'cleared' ? 'win' : 'forfeit';
  return {
    gameType: 'tract',
    mode,
    result,
    score: 0,
    playedMs: 0,
    ...flightTally(outcome, mode === 'daily'),
  };
}

// Only the first level of Tract, since a newcomer has no other.
describe.each([
  [RUNNER_CHALLENGE, [run('novice'), run('daily')]],
  [LANES_CHALLENGE, [rush('novice'), rush('daily', 5000)]],
  [MAZE_CHALLENGE, [sprint()]],
  [TRACT_CHALLENGE, [flight(LEVELS[0], 'novice', 'novice'), flight(dealLevel(DAILY), DAILY_TIER, 'daily')]],
])('game %#', (challenge, reports) => {
  test.each(challenge.missions)(`$figure $goal is reached within ${MOST_GAMES} games`, ({ figure, goal }) => {
    const id = `${challenge.gameType}/${figure}/${goal}`;
    let profile = { ...newProfile('1'), goals: { ...goalsOf(newProfile('1')), missions: { [id]: 0 } } };
    const done = Array.from({ length: MOST_GAMES }, (_, game) => {
      const settled = settle(profile, [challenge], reports[game % reports.length]);
      ({ profile } = settled);
      return settled.advance.missions.filter(isDone).map((mission) => mission.id);
    });
    expect(done.flat()).toContain(id);
  });
});
