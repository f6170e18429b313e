// The leaderboard's command and options, for a game to add to its own. Every start loads this file.
import type { Command } from 'commander';
import { Refusal } from '../../../core/refusal.ts';
import type { Cabinet } from '../../cabinet.ts';
import type { RankedGame } from '../game.ts';
import type { TerminalLeaderboard } from './browse.ts';

export interface PostingOptions {
  daily?: boolean;
  server?: string;
  name?: string;
}

export const withPostingOptions = (command: Command): Command =>
  command
    .option('--server <url>', "with --daily, offer to post scores to this arcade's leaderboard")
    .option('--name <name>', 'the name to post under');

/** Undefined if the options ask for no posting. */
export async function postingOf(
  load: () => Promise<TerminalLeaderboard>,
  { daily, server, name }: PostingOptions,
) {
  if (server === undefined && name === undefined) return undefined;
  if (server === undefined) throw new Refusal('--name goes with --server.');
  if (!daily) throw new Refusal('Only the daily course has a leaderboard, so add --daily.');
  return (await import('./commands.ts')).connectPosting(await load(), { server, name });
}

export function addLeaderboardCommand(
  parent: Command,
  load: () => Promise<RankedGame>,
  games: readonly Cabinet[],
): void {
  parent
    .command('leaderboard')
    .description("show a day's verified scores, to watch or race, or post a replay")
    .requiredOption('--server <url>', 'the address that "gauntlet serve" prints')
    .option('--date <date>', 'YYYY-MM-DD (default: today, in UTC)')
    .option('--post <file>', 'post this replay of a daily run')
    .option('--name <name>', 'the name to post under (default: the last one used)')
    .option('--json', 'one JSON object a line')
    .action(async (options) => (await import('./commands.ts')).runLeaderboard(await load(), games, options));
}
