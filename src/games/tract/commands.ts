// Only declares the commands. Their code is loaded when one is run, to keep every other start fast.

import { type Command, Option } from 'commander';
import { dailySeed } from '../../core/daily.ts';
import { Refusal } from '../../core/refusal.ts';
import { TIERS } from '../../core/tiers.ts';
import { tierOption, wholeOption } from '../../platform/terminal/options.ts';
import { today } from '../../platform/world.ts';
import type { ReplayReader } from '../../shell/terminal/replay-commands.ts';
import { GAME_ID } from './rules/identity.ts';
import type { FlyFlags } from './terminal/fly.ts';

const USUAL_NOISE = '0.6';
const MOST_RUNS = 1000;

const tiersOption = (name: string) => (name.trim().toLowerCase() === 'all' ? 'all' : tierOption(name));

function noiseOption(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= 1) return Number(text);
  throw new Refusal(`--noise takes a number from 0 to 1, not "${text}" (a level goes before it).`);
}

/** For a command that flies for under a second: the compiler's inlining would cost a quarter more than it saves. */
const compileQuickly = () => process.getBuiltinModule('node:v8').setFlagsFromString('--no-turbo-inlining');

export function addTractCommands(program: Command): void {
  const tract = program
    .command('tract')
    .description(`tools for Tract's levels; play it in a browser with "serve"`);
  const tool = (name: string, description: string) =>
    tract
      .command(name)
      .description(description)
      .argument('[level]', 'an id, a short form such as L2, or a file (default: all five)')
      .option('--json', 'one JSON object a line');

  tool('check', 'check a level against the schema and the laws').action(
    async (level: string | undefined, { json = false }: { json?: boolean }) => {
      const { printChecks } = await import('./terminal/check.ts');
      compileQuickly();
      await printChecks(level, json);
    },
  );

  tool('sim', "model a level's pressure, beat by beat, and its times").action(
    async (level: string | undefined, { json = false }: { json?: boolean }) => {
      const { printPacing } = await import('./terminal/sim.ts');
      await printPacing(level, json);
    },
  );

  tract
    .command('deal')
    .description('compose a level that keeps every law, and that the autopilot clears on Master')
    .option('--seed <seed>', "any text; the same seed deals the same level (default: today's)")
    .option('--json', 'print the level itself, on one line')
    .action(async ({ seed = dailySeed(today()), json = false }: { seed?: string; json?: boolean }) => {
      const { printDeal } = await import('./terminal/sim.ts');
      compileQuickly();
      await printDeal(seed, json);
    });
  tool('fly', 'have the autopilot fly a level through the real rules')
    .option('-d, --difficulty <tier>', `${TIERS.join(', ')}, or all (default: novice)`, tiersOption)
    .option('--record <file>', 'save the flight as a replay')
    .addOption(
      new Option('--noise [amount]', 'a clumsier pilot, from 0 to 1: prints deaths per checkpoint')
        .preset(USUAL_NOISE)
        .argParser(noiseOption),
    )
    .option('--runs <k>', 'with --noise, how many flights', wholeOption('--runs', 1, MOST_RUNS))
    .option('--seed <seed>', 'with --noise, any text; the same seed makes the same slips')
    .action(async (level: string | undefined, flags: FlyFlags) => {
      const { printFlights } = await import('./terminal/fly.ts');
      await printFlights(level, flags);
    });
}

export const TRACT_REPLAYS: ReplayReader = {
  game: GAME_ID,
  open: async (replay, name) => (await import('./terminal/replays.ts')).openReplay(replay, name),
};
