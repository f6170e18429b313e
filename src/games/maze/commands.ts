import type { Command } from 'commander';
import { Refusal } from '../../core/refusal.ts';
import { TIERS, type Tier } from '../../core/tiers.ts';
import { nameOrRefuse } from '../../platform/rooms/names.ts';
import { requireWritable } from '../../platform/storage/files.ts';
import { refuseEarlyOptions, seedsFrom, tierOption, wholeOption } from '../../platform/terminal/options.ts';
import { warn } from '../../platform/terminal/output.ts';
import { requireTerminal } from '../../platform/terminal/session.ts';
import { freshSeed } from '../../platform/world.ts';
import type { Challenge } from '../../progress/challenge.ts';
import { playerName, withPlayerName } from '../../progress/player-name.ts';
import { launch, openHost } from '../../shell/terminal/launch.ts';
import { connectBot } from './bot-link.ts';
import type { Pair } from './rules/maze.ts';
import { LONGEST_TEXT } from './rules/record-file.ts';
import { DEFAULT_NAME } from './rules/texts.ts';
import { findFault } from './rules/verify.ts';
import { playDuel, type Sitting } from './terminal/game.ts';
import {
  printMazes,
  printSimulations,
  printSweep,
  printVerdict,
  readMatch,
  unsound,
} from './terminal/reports.ts';
import { resultScene } from './terminal/result-scene.ts';

interface PlayOptions {
  bot?: Tier;
  seed?: string;
  server?: string;
  join?: string;
  quick?: boolean;
  name?: string;
  record?: string;
}

interface SurveyOptions {
  seed: string;
  seeds: number;
  json?: boolean;
}

const MOST_MAZES = 1_000_000;
const SWEEP_SEEDS = 1024;
const SIM_SEEDS = 30;
const GOODBYE_MS = 1000;

function requireConsistent({ bot, seed, server, join, quick }: PlayOptions): void {
  if (server === undefined && (join !== undefined || quick))
    throw new Refusal('--join and --quick need --server.');
  if (server !== undefined && bot) throw new Refusal('Choose only one of --bot and --server.');
  if (server !== undefined && seed !== undefined)
    throw new Refusal('A server picks its own seeds, so leave out --seed.');
  if (join !== undefined && quick) throw new Refusal('Choose only one of --join and --quick.');
  if (seed && seed.length > LONGEST_TEXT)
    throw new Refusal(`A match's seed can have at most ${LONGEST_TEXT} characters.`);
}

async function rememberedName(challenges: readonly Challenge[]): Promise<string> {
  const { profile, notice } = await openHost(challenges);
  if (notice) warn(notice);
  return playerName(profile) || DEFAULT_NAME;
}

async function takeSeat(server: string, name: string, { join, quick }: PlayOptions): Promise<Sitting> {
  // Loaded late: a match against a bot does not need them.
  const { connectOnline } = await import('./online-link.ts');
  const { arcadeAddress } = await import('../../platform/rooms/seat-request.ts');
  const { seatNotes } = await import('./terminal/seat-notes.ts');
  const address = String(arcadeAddress(server));
  const { token, keep } = seatNotes(address, name);
  const order =
    join === undefined
      ? ({ kind: quick ? 'quick' : 'create' } as const)
      : ({ kind: 'join', code: join } as const);
  const link = await connectOnline({ server, name, order, token, onSeat: (seat) => keep(seat.token) });
  return { link, mode: 'online', server: address };
}

async function play(challenges: readonly Challenge[], options: PlayOptions): Promise<void> {
  const { bot = 'novice', seed, server, record: file } = options;
  const name = options.name === undefined ? undefined : nameOrRefuse(options.name);
  requireConsistent(options);
  if (file !== undefined) requireWritable(file);
  requireTerminal();
  const online =
    server === undefined
      ? undefined
      : await takeSeat(server, name ?? (await rememberedName(challenges)), options);
  const nextSeed = seed === undefined ? undefined : () => seed;
  try {
    await launch(challenges, (stage, host) => {
      if (name && name !== playerName(host.profile))
        void host.change((profile) => withPlayerName(profile, name));
      const sitting = online ?? { link: connectBot(bot, host.profile, nextSeed), mode: bot };
      return playDuel(stage, host, { ...sitting, file });
    });
  } finally {
    if (online) {
      online.link.close();
      // The profile is saved by now, and on a dead network the socket would wait long for its goodbye.
      setTimeout(() => process.exit(), GOODBYE_MS).unref();
    }
  }
}

/** With no tier named, each meets itself and the one below. */
function pairingsOf(bot: Tier | undefined, against: Tier | undefined): Pair<Tier>[] {
  const first = bot ?? against;
  if (first) return [[first, against ?? first]];
  return TIERS.flatMap((tier, index) =>
    TIERS.slice(Math.max(0, index - 1), index + 1).map((other) => [tier, other]),
  );
}

const withSeeds = (command: Command, count: number) =>
  command
    .option('--seeds <n>', 'how many mazes', wholeOption('--seeds', 1, MOST_MAZES), count)
    .option('--seed <seed>', 'the first seed', '0')
    .option('--json', 'one JSON object a line');

export function addMazeCommands(program: Command, challenges: readonly Challenge[]): void {
  const maze = program
    .command('maze')
    .description('play Maze Duel, against a bot or a person')
    .option('-d, --bot <tier>', `${TIERS.join(', ')} (default: novice)`, tierOption)
    .option('--seed <seed>', 'against a bot: play this maze, not a secret one')
    .option('--server <url>', 'open a room on this server')
    .option('--join <code>', 'join that room instead')
    .option('--quick', 'meet whoever else is waiting instead')
    .option('--name <name>', `what your rival sees (default: the last one given, or ${DEFAULT_NAME})`)
    .option('--record <file>', 'save the last finished match')
    .hook('preSubcommand', refuseEarlyOptions)
    .action((options: PlayOptions) => play(challenges, options));

  maze
    .command('show')
    .description('draw the maze that a seed deals')
    .option('--seed <seed>', 'any text; the same seed deals the same maze')
    .option('--count <k>', 'this seed and the next k-1', wholeOption('--count', 1, MOST_MAZES), 1)
    .option('--json', 'one JSON object a line')
    .action(({ seed = freshSeed(), count, json = false }: { seed?: string; count: number; json?: boolean }) =>
      printMazes(seedsFrom(seed, count), json),
    );

  withSeeds(
    maze.command('sweep').description('validate many mazes, and print their ranges'),
    SWEEP_SEEDS,
  ).action(({ seed, seeds, json = false }: SurveyOptions) => printSweep(seed, seeds, json));

  withSeeds(
    maze.command('sim').description('model match times, by playing bots against each other'),
    SIM_SEEDS,
  )
    .option('--bot <tier>', 'only this bot (default: each against itself and the one below)', tierOption)
    .option('--against <tier>', 'its rival (default: itself)', tierOption)
    .action(({ bot, against, seed, seeds, json = false }: SurveyOptions & { bot?: Tier; against?: Tier }) =>
      printSimulations(pairingsOf(bot, against), seed, seeds, json),
    );

  maze
    .command('verify <file>')
    .description("check a saved match: its seed's hash, its maze and every move")
    .option('--json', 'print the verdict as JSON')
    .action((file: string, { json = false }: { json?: boolean }) => printVerdict(file, json));

  maze
    .command('watch <file>')
    .description("show a saved match's routes on its maze")
    .action((file: string) => {
      const record = readMatch(file);
      const fault = findFault(record);
      if (fault) throw unsound(file, fault);
      return launch(challenges, (stage, host) => stage.show(resultScene(host, record, 0)));
    });
}
