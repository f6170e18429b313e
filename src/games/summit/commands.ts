import type { Command } from 'commander';
import type { CheckFlags } from './check.ts';

export function addSummitCommands(program: Command): void {
  const summit = program.command('summit').description('tools for Summit, the classroom quiz');

  summit
    .command('check')
    .description('read a file of questions, and say what was found and what was skipped')
    .argument('<file>', 'from Kahoot, Blooket, Gimkit, Quizizz, Quizlet, Moodle or your own spreadsheet')
    .option('--json', 'one JSON object')
    .option('--separator <text>', 'what stands between term and definition, in a file of cards')
    .action(async (file: string, flags: CheckFlags) => {
      const { checkFile } = await import('./check.ts');
      await checkFile(file, flags);
    });
}
