import type { Command } from 'commander';
import { valueOrRefuse } from '../../core/document.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Replay } from '../../core/replay.ts';
import { alteredReplay, parseReplay, REPLAY_FILE, unknownGame } from '../../core/replay-file.ts';
import { readText } from '../../platform/storage/files.ts';
import { printJson, printLines } from '../../platform/terminal/output.ts';
import type { Terminal } from '../../platform/terminal/terminal.ts';
import type { Cabinet } from '../cabinet.ts';
import type { Host } from '../host.ts';
import { launch } from './launch.ts';

interface OpenReplay {
  /** The game's, and then what was played. */
  readonly titles: readonly string[];
  /** The game's own fields for `--json`. */
  readonly details: object;
  /** Where it differs from its record when played again; undefined if nowhere. */
  readonly mismatch: string | undefined;
  /** Whether its setup is one that this release deals. */
  isStandard(): boolean;
  /** What to say if it is not. */
  readonly caveat?: string;
  /** Absent for a game that the terminal cannot draw. */
  watch?(terminal: Terminal, host: Host): Promise<void>;
}

export interface ReplayReader {
  readonly game: string;
  /** `name` is for messages. */
  open(replay: Replay, name: string): OpenReplay | Promise<OpenReplay>;
}

const OTHER_COURSE = 'Its course or tuning is not what this release deals for that seed.';
const IN_BROWSER = 'which is drawn in the browser: run "gauntlet serve", and drop the file on the arcade.';

export function addReplayCommands(
  program: Command,
  games: readonly Cabinet[],
  readers: readonly ReplayReader[],
): void {
  async function open(file: string): Promise<OpenReplay & { replay: Replay }> {
    const replay = valueOrRefuse(parseReplay(valueOrRefuse(readText(file, REPLAY_FILE), file)), file);
    const reader =
      readers.find(({ game }) => game === replay.game) ?? valueOrRefuse(unknownGame(replay), file);
    return { replay, ...(await reader.open(replay, file)) };
  }

  const replays = program
    .command('replay')
    .description('check or watch a recorded run')
    .action(() => {
      throw new Refusal(
        'Say what to do with the replay: gauntlet replay verify FILE, or gauntlet replay watch FILE.',
      );
    });

  replays
    .command('verify <file>')
    .description('play a replay again and compare it with its record')
    .option('--json', 'print the verdict as JSON')
    .action(async (file: string, { json }: { json?: boolean }) => {
      const { replay, titles, details, mismatch, isStandard, caveat = OTHER_COURSE } = await open(file);
      const { game, ticks, outcome } = replay;
      if (mismatch) {
        if (json) await printJson({ valid: false, game, ...details, reason: mismatch });
        throw alteredReplay(file, mismatch);
      }
      const standard = isStandard();
      const claims = Object.entries(outcome as object)
        .sort()
        .map(([field, value]) => `${field} ${value}`);
      await (json
        ? printJson({ valid: true, game, ...details, standard, ticks, outcome })
        : printLines([
            `Verified: ${titles.join(', ')}: ${claims.join(', ')}, in ${ticks} ticks.`,
            ...(standard ? [] : [caveat]),
          ]));
    });

  replays
    .command('watch <file>')
    .description('watch a replay')
    .action(async (file: string) => {
      const { titles, mismatch, watch } = await open(file);
      if (mismatch) throw alteredReplay(file, mismatch);
      if (watch) return launch(games, watch);
      throw new Refusal(`${file} is a replay of ${titles[0]}, ${IN_BROWSER}`);
    });
}
