import type { Command } from 'commander';
import { MOST_MINUTES } from '../../classroom/rules/options.ts';
import { wholeOption } from '../../platform/terminal/options.ts';
import { QUIZ_LIMITS } from '../../questions/limits.ts';
import type { CheckFlags } from './check.ts';
import type { SimFlags } from './sim.ts';

export function addSummitCommands(program: Command): void {
  const summit = program
    .command('summit')
    .description('tools for Summit, the classroom quiz; host it with "serve --lan"');

  summit
    .command('check')
    .description('read a file of questions, and say what was found and what was skipped')
    .argument('<file>', "a sheet, typed questions, a Word document or another system's export")
    .option('--json', 'one JSON object')
    .option('--separator <text>', 'what stands between term and definition, in a file of cards')
    .option('--encoding <name>', 'of a text that is not UTF-8 or UTF-16, such as windows-1252')
    .option('--columns <roles>', 'what each column of a sheet holds, such as skip,question,option,option,key')
    .option('--reading <name=id...>', 'another reading of something that is in doubt')
    .action(async (file: string, flags: CheckFlags) => {
      const { checkFile } = await import('./check.ts');
      await checkFile(file, flags);
    });

  summit
    .command('sim')
    .description('play a model class, and print how long its games last and how often the last catch up')
    .option('--pupils <n>', 'in the class', wholeOption('--pupils', 1, 200))
    .option('--questions <n>', 'in the set', wholeOption('--questions', 1, QUIZ_LIMITS.questions))
    .option('--accuracy <percents>', 'of the weakest and the strongest, such as 50-95')
    .option('--weather <weather>', 'sunny, snow or blizzard')
    .option('--stride <tiles>', 'for a right answer, such as 2-4')
    .option('--checkpoints <tiles>', 'such as 25,50,75, or none')
    .option('--dangers <tiles>', 'the danger centres that are on, or none')
    .option('--shield-window <questions>', 'such as 1-10')
    .option('--tunnel-window <tiles>', 'such as 51-70')
    .option('--ending <ending>', 'first, firstThree, everyone or time')
    .option('--minutes <n>', 'end by time, after this long', wholeOption('--minutes', 1, MOST_MINUTES))
    .option('--roped', 'those who are behind climb further')
    .option('--games <n>', 'how many to play', wholeOption('--games', 1, 10_000), 100)
    .option('--seed <seed>', 'the first seed', '0')
    .option('--json', 'one JSON object')
    .action(async (flags: SimFlags) => {
      const { printForecast } = await import('./sim.ts');
      await printForecast(flags);
    });
}
