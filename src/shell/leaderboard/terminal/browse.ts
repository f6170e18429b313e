// The leaderboard on the terminal: its list, and the posting, watching and racing that it leads to.
import { Refusal } from '../../../core/refusal.ts';
import type { Replay } from '../../../core/replay.ts';
import type { Order } from '../../../games/runner/attempt.ts';
import type { Setup } from '../../../games/runner/rules/run.ts';
import { playRuns, watchReplay } from '../../../games/runner/terminal/game.ts';
import { GREEN, RED } from '../../../platform/terminal/grid.ts';
import type { Stage } from '../../../platform/terminal/stage.ts';
import { playerName } from '../../../progress/player-name.ts';
import { paceMark } from '../../../progress/records.ts';
import type { Host } from '../../host.ts';
import type { Line } from '../../terminal/widgets.ts';
import { fetchBoard, fetchRun } from '../client.ts';
import { ownEntry, paceOf, postAs, raceAgainst, scoreIn, unpostedRun } from '../player.ts';
import { addDays, type Board, type Placing } from '../protocol.ts';
import { placingText } from '../texts.ts';
import { type ListAction, type Listing, listScene, nameScene, waitFor } from './scenes.ts';

export interface Visit {
  readonly stage: Stage;
  readonly host: Host;
  readonly url: string;
  /** From `--name`. */
  readonly name: string | undefined;
}

function faultLine(error: unknown): Line {
  if (!(error instanceof Refusal)) throw error;
  return { text: error.message, style: RED };
}

/** Asks for the name, again after each refusal, until the run is posted or the player thinks better of it. */
async function offerToPost(visit: Visit, replay: Replay<Setup>): Promise<Placing | undefined> {
  const { stage, host, url } = visit;
  const run = `Your score: ${scoreIn(replay)}${paceMark(paceOf(host.profile, replay))}`;
  let suggested = visit.name ?? playerName(host.profile);
  let fault: Line | undefined;
  for (;;) {
    const name = await stage.show(nameScene(run, suggested, fault));
    if (name === undefined) return undefined;
    try {
      return await waitFor(stage, 'The server is playing your run.', (signal) =>
        postAs({ url, signal }, host, name, replay),
      );
    } catch (error) {
      [suggested, fault] = [name, faultLine(error)];
    }
  }
}

async function load({ stage, host, url }: Visit, listing: Listing, date: string): Promise<void> {
  listing.board = await waitFor(stage, 'Fetching the leaderboard.', (signal) =>
    fetchBoard({ url, signal }, date),
  );
  listing.selected = placeOf(host, listing.board);
}

function placeOf(host: Host, board: Board): number {
  const own = ownEntry(host.profile, board);
  return own ? board.entries.indexOf(own) : 0;
}

async function showPlacing(visit: Visit, listing: Listing, placing: Placing | undefined): Promise<void> {
  if (placing) listing.message = { text: placingText(placing), style: GREEN };
  await load(visit, listing, placing?.date ?? listing.board.date);
}

/** Plays until the player leaves or posts, either of which comes back to the list. */
async function play(visit: Visit, listing: Listing, order: Order): Promise<void> {
  let placing: Placing | undefined;
  await playRuns(visit.stage, visit.host, order, {
    async post(replay) {
      placing = await offerToPost(visit, replay);
      return placing ? 'leave' : 'stay';
    },
  });
  await visit.host.idle();
  await showPlacing(visit, listing, placing);
}

async function act(visit: Visit, listing: Listing, action: ListAction): Promise<void> {
  const { stage, host, url } = visit;
  const { date, today, entries } = listing.board;
  const entry = entries[listing.selected];
  const unposted = action === 'post' && unpostedRun(host, listing.board);
  if (unposted) await showPlacing(visit, listing, await offerToPost(visit, unposted));
  if (action === 'play') await play(visit, listing, { mode: 'daily' });
  if (action === 'earlier') await load(visit, listing, addDays(date, -1));
  if (action === 'later') await load(visit, listing, date < today ? addDays(date, 1) : today);
  if (!entry || (action !== 'watch' && action !== 'race')) return;
  const replay = await waitFor(stage, 'Fetching the run.', (signal) =>
    fetchRun({ url, signal }, date, entry),
  );
  await (action === 'watch'
    ? watchReplay(stage, host, replay)
    : play(visit, listing, raceAgainst(entry, replay)));
}

/** Shows the list until the player leaves it. With a `placing`, `board` is out of date and is fetched anew. */
export async function browse(visit: Visit, board: Board, placing?: Placing): Promise<void> {
  const { stage, host } = visit;
  const listing: Listing = { board, selected: placeOf(host, board), message: undefined };
  const tell = (error: unknown) => {
    listing.message = faultLine(error);
  };
  if (placing) await showPlacing(visit, listing, placing).catch(tell);
  for (;;) {
    const unposted =
      listing.board.date === listing.board.today ? unpostedRun(host, listing.board) : undefined;
    const action = await stage.show(
      listScene(listing, ownEntry(host.profile, listing.board), unposted && scoreIn(unposted)),
    );
    if (action === 'back') return;
    listing.message = undefined;
    await act(visit, listing, action).catch(tell);
  }
}

/** For the overlay of a daily run: posts it, shows where it came, and returns to the overlay. */
export const postThenBrowse = (visit: Visit, board: Board) => async (replay: Replay<Setup>) => {
  const placing = await offerToPost(visit, replay);
  if (placing) await browse(visit, board, placing);
  return 'stay' as const;
};
