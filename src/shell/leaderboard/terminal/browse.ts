// The leaderboard on the terminal: its list, and the posting, watching and racing that it leads to.

import { reasonIn } from '../../../core/refusal.ts';
import type { Replay } from '../../../core/replay.ts';
import { GREEN, RED } from '../../../platform/terminal/grid.ts';
import type { Terminal } from '../../../platform/terminal/terminal.ts';
import { paceMark } from '../../../progress/high-scores.ts';
import { playerName } from '../../../progress/settings.ts';
import type { Host } from '../../host.ts';
import type { Line } from '../../terminal/widgets.ts';
import { asRival, fetchBoard, fetchRun, ownEntry, postRun, unpostedRun } from '../client.ts';
import { type RankedGame, type Rival, scoreIn } from '../game.ts';
import { addDays, type Board, type Placing } from '../protocol.ts';
import { placingText } from '../texts.ts';
import { type ListAction, type Listing, listScene, nameScene, waitFor } from './scenes.ts';

/** Offers a finished daily run for posting, and says whether play goes on after it. */
type Poster = (replay: Replay) => Promise<'stay' | 'leave'>;

/** For a game that plays in a terminal. Any other is only listed and posted to. */
export interface TerminalLeaderboard<Setup = unknown> extends RankedGame<Setup> {
  watch(terminal: Terminal, host: Host, replay: Replay<Setup>): Promise<void>;
  /** Plays the daily course, or the rival's, until the player leaves. */
  play(terminal: Terminal, host: Host, post: Poster, rival?: Rival<Setup>): Promise<void>;
}

interface Visit {
  readonly game: TerminalLeaderboard;
  readonly terminal: Terminal;
  readonly host: Host;
  readonly url: string;
  /** From `--name`. */
  readonly name: string | undefined;
}

const faultLine = (error: unknown): Line => ({ text: reasonIn(error), style: RED });

/** Asks for the name, again after each refusal, until the run is posted or the player thinks better of it. */
async function offerToPost(visit: Visit, replay: Replay): Promise<Placing | undefined> {
  const { game, terminal, host } = visit;
  const run = `Your score: ${scoreIn(replay)}${paceMark(game.paceOf(host.profile, replay))}`;
  let suggested = visit.name ?? playerName(host.profile);
  let fault: Line | undefined;
  for (;;) {
    const name = await terminal.show(nameScene(run, suggested, fault));
    if (name === undefined) return undefined;
    try {
      return await waitFor(terminal, 'The server is playing your run.', (signal) =>
        postRun({ ...visit, signal }, host, name, replay),
      );
    } catch (error) {
      [suggested, fault] = [name, faultLine(error)];
    }
  }
}

async function load(visit: Visit, listing: Listing, date: string): Promise<void> {
  listing.board = await waitFor(visit.terminal, 'Fetching the leaderboard.', (signal) =>
    fetchBoard({ ...visit, signal }, date),
  );
  listing.selected = placeOf(visit, listing.board);
}

function placeOf({ game, host }: Visit, board: Board): number {
  const own = ownEntry(game, host.profile, board);
  return own ? board.entries.indexOf(own) : 0;
}

async function showPlacing(visit: Visit, listing: Listing, placing: Placing | undefined): Promise<void> {
  if (placing) listing.message = { text: placingText(placing), style: GREEN };
  await load(visit, listing, placing?.date ?? listing.board.date);
}

/** Plays until the player leaves or posts, either of which comes back to the list. */
async function play(visit: Visit, listing: Listing, rival?: Rival): Promise<void> {
  let placing: Placing | undefined;
  const post: Poster = async (replay) => {
    placing = await offerToPost(visit, replay);
    return placing ? 'leave' : 'stay';
  };
  await visit.game.play(visit.terminal, visit.host, post, rival);
  await visit.host.idle();
  await showPlacing(visit, listing, placing);
}

async function act(visit: Visit, listing: Listing, action: ListAction): Promise<void> {
  const { game, terminal, host } = visit;
  const { date, today, entries } = listing.board;
  const entry = entries[listing.selected];
  const unposted = action === 'post' && unpostedRun(game, host, listing.board);
  if (unposted) await showPlacing(visit, listing, await offerToPost(visit, unposted));
  if (action === 'play') await play(visit, listing);
  if (action === 'earlier') await load(visit, listing, addDays(date, -1));
  if (action === 'later') await load(visit, listing, date < today ? addDays(date, 1) : today);
  if (!entry || (action !== 'watch' && !(action === 'race' && game.canRace))) return;
  const replay = await waitFor(terminal, 'Fetching the run.', (signal) =>
    fetchRun({ ...visit, signal }, date, entry),
  );
  await (action === 'watch'
    ? game.watch(terminal, host, replay)
    : play(visit, listing, asRival(game, entry, replay)));
}

/** Shows the list until the player leaves it. With a `placing`, `board` is out of date and is fetched anew. */
export async function browse(visit: Visit, board: Board, placing?: Placing): Promise<void> {
  const { game, terminal, host } = visit;
  const listing: Listing = { game, board, selected: placeOf(visit, board), message: undefined };
  const tell = (error: unknown) => {
    listing.message = faultLine(error);
  };
  if (placing) await showPlacing(visit, listing, placing).catch(tell);
  for (;;) {
    const unposted =
      listing.board.date === listing.board.today ? unpostedRun(game, host, listing.board) : undefined;
    const action = await terminal.show(
      listScene(listing, ownEntry(game, host.profile, listing.board), unposted && scoreIn(unposted)),
    );
    if (action === 'back') return;
    listing.message = undefined;
    await act(visit, listing, action).catch(tell);
  }
}

/** For the overlay of a daily run: posts it, shows where it came, and returns to the overlay. */
export const postThenBrowse =
  (visit: Visit, board: Board): Poster =>
  async (replay) => {
    const placing = await offerToPost(visit, replay);
    if (placing) await browse(visit, board, placing);
    return 'stay';
  };
