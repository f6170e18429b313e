// Only the words of the commands: what they do is loaded when one is run, so that no start pays for it.
import type { Command } from 'commander';

export function addTractCommands(program: Command): void {
  const tract = program.command('tract').description("tools for Tract's levels; the game is in the browser");
  const tool = (name: string, description: string) =>
    tract
      .command(name)
      .description(description)
      .argument('[level]', 'an id, a short form such as L2, or a file (default: all five)')
      .option('--json', 'one JSON object a line');

  tool('check', 'check a level against the schema and the laws').action(
    async (level: string | undefined, { json = false }: { json?: boolean }) => {
      const { printChecks } = await import('./terminal/check.ts');
      await printChecks(level, json);
    },
  );

  tool('sim', "model a level's pressure, beat by beat, and its times").action(
    async (level: string | undefined, { json = false }: { json?: boolean }) => {
      const { printPacing } = await import('./terminal/sim.ts');
      await printPacing(level, json);
    },
  );
}
