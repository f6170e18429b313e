import { TIERS, type Tier, tierTitle } from '../../core/tiers.ts';
import {
  type Achievement,
  type Challenge,
  type GameReport,
  payingTier,
  winsAchievement,
} from '../../progress/challenge.ts';
import { TICK_MS } from './rules/field.ts';
import type { Game } from './rules/game.ts';
import { TITLE } from './rules/identity.ts';
import { scoreOf } from './rules/modes.ts';
import { TIER_PLANS } from './rules/tuning.ts';
import { RETREAT } from './texts.ts';

const tier = (name: Tier, character: string) =>
  payingTier(name, `${TIER_PLANS[name].obstacleCount} traps, ${character}`);

const tierAchievement = (name: Tier) =>
  winsAchievement(
    `gauntlet_${name}`,
    `Gauntlet ${tierTitle(name)}`,
    `Win a Gauntlet Run on ${tierTitle(name)}`,
    [name],
  );

const endlessAchievement = (id: string, title: string, goal: number): Achievement => ({
  id,
  title,
  description: `Score ${goal} in Endless or a daily run`,
  modes: ['endless', 'daily'],
  counts: 'best',
  goal,
});

export const RUNNER_CHALLENGE: Challenge = {
  gameType: 'dino_run',
  title: TITLE,
  icon: '!',
  weight: 20,
  flavor: 'The ground trembles as a hidden corridor reveals a deadly obstacle course...',
  description:
    'The dungeon wall splits apart, revealing a narrow corridor lined with deadly traps. Rusted spikes jut ' +
    'from the floor, pendulum blades swing overhead, and stone pillars block the path. A faded inscription ' +
    'carved above the entrance reads: "Only the swift survive the Gauntlet. Run, dodge, and leap -- or ' +
    'perish." A faint breeze carries the scent of old stone and danger.',
  tiers: {
    novice: tier('novice', 'ground only'),
    apprentice: tier('apprentice', 'mixed'),
    journeyman: tier('journeyman', 'fast'),
    master: tier('master', 'gauntlet'),
  },
  log: {
    discovery: 'A hidden gauntlet corridor opens before you!',
    win: 'You conquered the Gauntlet Run!',
    loss: 'You stumble in the gauntlet. The traps reset behind you.',
    forfeit: RETREAT,
  },
  achievements: [
    ...TIERS.map(tierAchievement),
    winsAchievement('trap_dodger', 'Trap Dodger', 'Win 10 Gauntlet Runs at any difficulty', TIERS, 10),
    endlessAchievement('long_hall', 'The Long Hall', 1000),
    endlessAchievement('no_way_out', 'No Way Out', 5000),
  ],
};

/** A run that is not decided counts as forfeited. */
export function reportOf({ setup, run }: Game): GameReport {
  return {
    gameType: RUNNER_CHALLENGE.gameType,
    mode: setup.mode,
    result: run.result ?? 'forfeit',
    score: scoreOf(run),
    playedMs: run.tick * TICK_MS,
    seed: setup.seed,
  };
}
