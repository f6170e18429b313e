// Only the words of the commands: what they do is loaded when one is run, so that no start pays for it.

import type { Command } from 'commander';
import { TIERS, type Tier } from '../../core/tiers.ts';
import { defaultName } from '../../messages/compiled/maze.ts';
import { refuseEarlyOptions, seedsFrom, tierOption, wholeOption } from '../../platform/terminal/options.ts';
import { freshSeed } from '../../platform/world.ts';
import type { Cabinet } from '../../shell/cabinet.ts';
import type { Pair } from './rules/maze.ts';
import type { ReportFlags } from './terminal/reports.ts';
import type { PlayOptions } from './terminal/scene-commands.ts';

interface SurveyOptions extends ReportFlags {
  seed: string;
  seeds: number;
}

const MOST_MAZES = 1_000_000;
const SWEEP_SEEDS = 1024;
const SIM_SEEDS = 30;

const loadScenes = () => import('./terminal/scene-commands.ts');
const loadReports = () => import('./terminal/reports.ts');

/** With no tier named, each meets itself and the one below. */
function pairingsOf(bot: Tier | undefined, against: Tier | undefined): Pair<Tier>[] {
  const first = bot ?? against;
  if (first) return [[first, against ?? first]];
  return TIERS.flatMap((tier, index) =>
    TIERS.slice(Math.max(0, index - 1), index + 1).map((other) => [tier, other]),
  );
}

const SPRINT_FLAG = ['--sprint', 'small mazes with a flame in the middle, best of three'] as const;

const withSeeds = (command: Command, count: number) =>
  command
    .option('--seeds <n>', 'how many mazes', wholeOption('--seeds', 1, MOST_MAZES), count)
    .option('--seed <seed>', 'the first seed', '0')
    .option(...SPRINT_FLAG)
    .option('--json', 'one JSON object a line');

export function addMazeCommands(program: Command, games: readonly Cabinet[]): void {
  const maze = program
    .command('maze')
    .description('play Maze Duel, against a bot or a person')
    .option('-d, --bot <tier>', `${TIERS.join(', ')} (default: novice)`, tierOption)
    .option('--seed <seed>', 'against a bot: play this maze, not a secret one')
    .option(...SPRINT_FLAG)
    .option('--server <url>', 'open a room on this server')
    .option('--join <code>', 'join that room instead')
    .option('--quick', 'meet whoever else is waiting instead')
    .option('--name <name>', `what your rival sees (default: the last one given, or ${defaultName})`)
    .option('--record <file>', 'save the last finished match')
    .hook('preSubcommand', refuseEarlyOptions)
    .action(async (options: PlayOptions) => (await loadScenes()).play(games, options));

  maze
    .command('show')
    .description('draw the maze that a seed deals')
    .option('--seed <seed>', 'any text; the same seed deals the same maze')
    .option(...SPRINT_FLAG)
    .option('--count <k>', 'this seed and the next k-1', wholeOption('--count', 1, MOST_MAZES), 1)
    .option('--json', 'one JSON object a line')
    .action(async ({ seed = freshSeed(), count, ...flags }: ReportFlags & { seed?: string; count: number }) =>
      (await loadReports()).printMazes(seedsFrom(seed, count), flags),
    );

  withSeeds(
    maze.command('sweep').description('validate many mazes, and print their ranges'),
    SWEEP_SEEDS,
  ).action(async ({ seed, seeds, ...flags }: SurveyOptions) =>
    (await loadReports()).printSweep(seed, seeds, flags),
  );

  withSeeds(
    maze.command('sim').description('model match times, by playing bots against each other'),
    SIM_SEEDS,
  )
    .option('--bot <tier>', 'only this bot (default: each against itself and the one below)', tierOption)
    .option('--against <tier>', 'its rival (default: itself)', tierOption)
    .action(async ({ bot, against, seed, seeds, ...flags }: SurveyOptions & { bot?: Tier; against?: Tier }) =>
      (await loadReports()).printSimulations(pairingsOf(bot, against), seed, seeds, flags),
    );

  maze
    .command('verify <file>')
    .description("check a saved match: its seed's hash, its maze and every move")
    .option('--json', 'print the verdict as JSON')
    .action(async (file: string, { json = false }: { json?: boolean }) =>
      (await loadReports()).printVerification(file, json),
    );

  maze
    .command('watch <file>')
    .description("show a saved match's routes on its maze")
    .action(async (file: string) => (await loadScenes()).watch(games, file));
}
