import type { Command } from 'commander';
import { dailySeed } from '../../core/daily.ts';
import { valueOrRefuse } from '../../core/document.ts';
import { Refusal } from '../../core/refusal.ts';
import { findMismatch } from '../../core/replay.ts';
import { formatReplay } from '../../core/replay-file.ts';
import { TIERS, type Tier } from '../../core/tiers.ts';
import { requireWritable, writeText } from '../../platform/storage/files.ts';
import { refuseEarlyOptions, seedsFrom, tierOption, wholeOption } from '../../platform/terminal/options.ts';
import { freshSeed, today } from '../../platform/world.ts';
import type { Cabinet } from '../../shell/cabinet.ts';
import {
  addLeaderboardCommand,
  type PostingOptions,
  postingOf,
  withPostingOptions,
} from '../../shell/leaderboard/terminal/options.ts';
import { modeTitle } from '../../shell/runs/game.ts';
import { launch } from '../../shell/terminal/launch.ts';
import type { ReplayReader } from '../../shell/terminal/replay-commands.ts';
import { TITLE } from './rules/identity.ts';
import { isStandard } from './rules/recording.ts';
import { parseRunReplay } from './rules/replay-schema.ts';
import { isEndlessMode, type Mode, RUNNER_RULES } from './rules/run.ts';
import { playRuns, watchReplay } from './terminal/game.ts';
import { printCourses, printSweep } from './terminal/reports.ts';

interface CourseOptions {
  difficulty?: Tier;
  seed?: string;
  endless?: boolean;
  daily?: boolean;
}

type ListingOptions = CourseOptions & { count: number; length?: number; json?: boolean };
type SweepOptions = { difficulty?: Tier; seed: string; seeds: number; json?: boolean };

const loadLeaderboard = async () => (await import('./terminal/leaderboard.ts')).RUNNER_LEADERBOARD;

const MOST_COURSES = 1_000_000;
const LONGEST_STRETCH = 1_000_000;
const DEFAULT_STRETCH = 1000;

function modeOf({ difficulty, seed, endless, daily }: CourseOptions): Mode {
  if ([difficulty, endless, daily].filter(Boolean).length > 1) {
    throw new Refusal('Choose only one of --difficulty, --endless and --daily.');
  }
  if (daily && seed !== undefined)
    throw new Refusal('The daily course takes its seed from the date, so leave out --seed.');
  return daily ? 'daily' : endless ? 'endless' : (difficulty ?? 'novice');
}

const withTier = (command: Command, fallback: string) =>
  command.option('-d, --difficulty <tier>', `${TIERS.join(', ')} (default: ${fallback})`, tierOption);

const withCourseOptions = (command: Command) =>
  withTier(command, 'novice')
    .option('--seed <seed>', 'any text; the same seed deals the same course')
    .option('--endless', 'the track with no end')
    .option('--daily', "today's endless track, the same for everyone");

export function addRunnerCommands(program: Command, games: readonly Cabinet[]): void {
  const run = withCourseOptions(
    program.command('run').description('play Gauntlet Run, from the start line'),
  ).option('--record <file>', 'save the last finished run as a replay');
  withPostingOptions(run)
    .hook('preSubcommand', refuseEarlyOptions)
    .action(async ({ record, ...options }: CourseOptions & PostingOptions & { record?: string }) => {
      const request = { mode: modeOf(options), seed: options.seed };
      if (record !== undefined) requireWritable(record);
      const posting = await postingOf(loadLeaderboard, options);
      await launch(games, (terminal, host) =>
        playRuns(terminal, host, request, {
          post: posting?.(terminal, host),
          onDecided(replay) {
            if (record === undefined) return;
            if (!replay) throw new Refusal(`That run was too long to record in ${record}.`);
            writeText(record, formatReplay(replay));
          },
        }),
      );
    });

  addLeaderboardCommand(run, loadLeaderboard, games);

  withCourseOptions(run.command('course').description('print a course with its jump windows'))
    .option('--count <k>', 'this seed and the next k-1', wholeOption('--count', 1, MOST_COURSES), 1)
    .option(
      '--length <columns>',
      `how much of an endless track (default: ${DEFAULT_STRETCH})`,
      wholeOption('--length', 1, LONGEST_STRETCH),
    )
    .option('--json', 'one JSON object a line')
    .action(({ count, length, json = false, ...options }: ListingOptions) => {
      const mode = modeOf(options);
      if (length !== undefined && !isEndlessMode(mode))
        throw new Refusal('--length goes with --endless or --daily.');
      const seed = mode === 'daily' ? dailySeed(today()) : (options.seed ?? freshSeed());
      return printCourses(mode, seedsFrom(seed, count), length ?? DEFAULT_STRETCH, json);
    });

  withTier(run.command('sweep').description('prove many courses a tier, and print their statistics'), 'all')
    .option('--seeds <n>', 'courses a tier', wholeOption('--seeds', 1, MOST_COURSES), 500)
    .option('--seed <seed>', 'the first seed', '0')
    .option('--json', 'one JSON object a tier')
    .action(({ difficulty, seed, seeds, json = false }: SweepOptions) =>
      printSweep(difficulty ? [difficulty] : TIERS, seed, seeds, json),
    );
}

export const RUNNER_REPLAYS: ReplayReader = {
  game: RUNNER_RULES.id,
  open(stored, name) {
    const replay = valueOrRefuse(parseRunReplay(stored), name);
    const { mode, seed } = replay.setup;
    return {
      titles: [TITLE, modeTitle(mode), `seed ${seed}`],
      details: { mode, seed },
      mismatch: findMismatch(RUNNER_RULES, replay),
      isStandard: () => isStandard(replay),
      watch: (terminal, host) => watchReplay(terminal, host, replay),
    };
  },
};
