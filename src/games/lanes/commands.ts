// Only the words of the commands: what they do is loaded when one is run, so that no start pays for it.
import type { Command } from 'commander';
import { TIERS } from '../../core/tiers.ts';
import { tierOption, wholeOption } from '../../platform/terminal/options.ts';
import type { ReplayReader } from '../../shell/terminal/replay-commands.ts';
import { GAME_ID, TITLE } from './rules/identity.ts';
import type { CourseFlags, SweepFlags } from './terminal/reports.ts';

const MOST_SEEDS = 1_000_000;
const LONGEST_STRETCH = 1_000_000;

export function addLanesCommands(program: Command): void {
  const lanes = program
    .command('lanes')
    .description(`the tracks of ${TITLE}, and their proofs; play it in a browser with "serve"`);
  const tool = (name: string, description: string, tiers: string, length: number) =>
    lanes
      .command(name)
      .description(description)
      .option('-d, --difficulty <tier>', `${TIERS.join(', ')} (default: ${tiers})`, tierOption)
      .option(
        '--length <metres>',
        `how much of the track (default: a whole tier, or ${length})`,
        wholeOption('--length', 1, LONGEST_STRETCH),
      )
      .setOptionValue('endlessLength', length)
      .option('--json', 'one JSON object a line');

  tool('course', 'print a track with the plan that wins it', 'the endless track', 1000)
    .option('--seed <seed>', 'any text; the same seed deals the same track')
    .option('--count <k>', 'this seed and the next k-1', wholeOption('--count', 1, MOST_SEEDS), 1)
    .action(async (flags: CourseFlags) => (await import('./terminal/reports.ts')).printCourses(flags));

  tool('sweep', 'prove many tracks, and print their statistics', 'each, and the endless track', 4000)
    .option('--seed <seed>', 'the first seed', '0')
    .option('--seeds <n>', 'tracks of each kind', wholeOption('--seeds', 1, MOST_SEEDS), 20)
    .action(async (flags: SweepFlags) => (await import('./terminal/reports.ts')).printSweeps(flags));
}

export const LANES_REPLAYS: ReplayReader = {
  game: GAME_ID,
  open: async (replay, name) => (await import('./terminal/replays.ts')).openReplay(replay, name),
};
