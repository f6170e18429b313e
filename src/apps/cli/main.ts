import { Command, CommanderError } from 'commander';
import { FailedCheck, Refusal } from '../../core/refusal.ts';
import { LANES_CABINET } from '../../games/lanes/cabinet.ts';
import { addLanesCommands, LANES_REPLAYS } from '../../games/lanes/commands.ts';
import { addMazeCommands } from '../../games/maze/commands.ts';
import { MAZE_IN_TERMINAL } from '../../games/maze/terminal/game.ts';
import { addRunnerCommands, RUNNER_REPLAYS } from '../../games/runner/commands.ts';
import { RUNNER_IN_TERMINAL } from '../../games/runner/terminal/game.ts';
import { addSummitCommands } from '../../games/summit/commands.ts';
import { TRACT_CABINET } from '../../games/tract/cabinet.ts';
import { addTractCommands, TRACT_REPLAYS } from '../../games/tract/commands.ts';
import { warn } from '../../platform/terminal/output.ts';
import type { Cabinet } from '../../shell/cabinet.ts';
import { runArcade } from '../../shell/terminal/arcade.ts';
import { launch } from '../../shell/terminal/launch.ts';
import { addProfileCommands } from '../../shell/terminal/profile-commands.ts';
import { addReplayCommands } from '../../shell/terminal/replay-commands.ts';
import { addServeCommand } from './serve.ts';
import { asOneSentence, refuseStrayWords } from './usage.ts';

declare const PACKAGE_VERSION: string;

/** A terminal sets no mission, and offers no look, of a game that only a browser can play. */
const listed = ({ challenge, ...cabinet }: Cabinet): Cabinet => ({
  ...cabinet,
  challenge: { ...challenge, missions: [] },
  settings: [],
});

const games = [RUNNER_IN_TERMINAL, MAZE_IN_TERMINAL, listed(TRACT_CABINET), listed(LANES_CABINET)];

const program = new Command('gauntlet')
  .description(
    'An arcade that never deals what cannot be won. With no command, it opens the challenge board.',
  )
  .version(PACKAGE_VERSION)
  .helpCommand(true)
  .enablePositionalOptions()
  .exitOverride()
  .configureOutput({ outputError: (text) => warn(asOneSentence(text)) })
  .action(() => launch(games, (terminal, host) => runArcade(terminal, host, games)));

addRunnerCommands(program, games);
addMazeCommands(program, games);
addSummitCommands(program);
addTractCommands(program);
addLanesCommands(program);
addReplayCommands(program, games, [RUNNER_REPLAYS, TRACT_REPLAYS, LANES_REPLAYS]);
addProfileCommands(program, games);
addServeCommand(program);
refuseStrayWords(program);

function fail(error: unknown): void {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (error instanceof Refusal) {
    warn(error.message);
    process.exitCode = error instanceof FailedCheck ? 1 : 2;
  } else {
    // A reader such as `head` has seen enough.
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') process.exit(0);
    warn(
      `Gauntlet stopped on an unexpected error: ${error instanceof Error ? error.message : String(error)}`,
    );
    process.exit(1);
  }
}

process.on('uncaughtException', fail);
program.parseAsync().catch(fail);
