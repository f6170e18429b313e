// The leaderboard's page, and the watching and racing that it leads to. None of it loads until it is opened.
import '../../web/pages.css';
import './leaderboard.css';
import type { ComponentChild } from 'preact';
import { useCallback, useMemo, useState } from 'preact/hooks';
import { Refusal } from '../../../core/refusal.ts';
import { DAILY_GHOST } from '../../../games/runner/best-runs.ts';
import { RUNNER_CONTROLS } from '../../../games/runner/web/controls.ts';
import { openEntry } from '../../../games/runner/web/leaderboard.tsx';
import type { Arcade, ScreenProps } from '../../web/arcade.ts';
import { Menus } from '../../web/frame.tsx';
import { useLifetime } from '../../web/parts.tsx';
import { PixelText } from '../../web/pixel-text.tsx';
import { fetchBoard, NoAnswer, NoLeaderboard } from '../client.ts';
import { ownEntry, unpostedRun } from '../player.ts';
import { addDays, type Board, firstDayKept, type Placing } from '../protocol.ts';
import { BOARD_TITLE, emptyText, PROOF_NOTE, placingText } from '../texts.ts';
import { boardLink, SERVER } from './places.ts';
import { PostForm } from './post-form.tsx';
import { Standings } from './standings.tsx';

const DAILY_LINK = `#/${RUNNER_CONTROLS.path}/daily`;

const DAY_NAMES = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

function Days({ board: { date, today } }: { board: Board }) {
  const step = (label: string, days: number, exists: boolean) =>
    exists ? (
      <a class="button" href={boardLink({ date: addDays(date, days) })}>
        {label}
      </a>
    ) : (
      <button type="button" disabled>
        {label}
      </button>
    );
  return (
    <div class="days">
      {step('Earlier', -1, date > firstDayKept(today))}
      <time dateTime={date}>{date === today ? 'Today' : DAY_NAMES.format(new Date(date))}</time>
      {step('Later', 1, date < today)}
    </div>
  );
}

function Fault({ refusal }: { refusal: Refusal }) {
  const isAbsent = refusal instanceof NoLeaderboard;
  const isSilent = refusal instanceof NoAnswer;
  return (
    <section class="panel vacant">
      {isAbsent ? (
        <p role="alert">
          Leaderboards need <code>gauntlet serve</code>, and this page comes from a host that does not run it.
          Everything else plays without it, and your best daily run is kept.
        </p>
      ) : (
        <p role="alert">
          {refusal.message}
          {isSilent &&
            ' It may be stopped, or this device offline. Your best daily run is kept, to post later.'}
        </p>
      )}
      <div class="actions">
        <a class="button primary" href={DAILY_LINK}>
          Run today's course
        </a>
        {isAbsent || isSilent ? (
          <button type="button" onClick={() => dispatchEvent(new HashChangeEvent('hashchange'))}>
            Try again
          </button>
        ) : (
          <a class="button" href={boardLink({})}>
            Today's leaderboard
          </a>
        )}
      </div>
    </section>
  );
}

function Day({ arcade, first, wantsToPost }: { arcade: Arcade; first: Board; wantsToPost: boolean }) {
  const { host } = arcade;
  const [board, setBoard] = useState(first);
  const [placing, setPlacing] = useState<Placing>();
  // An import, or a run in another tab, changes which run is the player's.
  const stored = host.replays.read(DAILY_GHOST);
  const run = useMemo(
    () => (wantsToPost || board.date === board.today ? unpostedRun(host, board) : undefined),
    [host.profile, stored],
  );
  const own = ownEntry(host.profile, board);

  async function showPlacing(posted: Placing): Promise<void> {
    // The score is in, even if the list cannot be refreshed.
    setBoard(await fetchBoard(SERVER, posted.date).catch(() => board));
    setPlacing(posted);
    document.querySelector<HTMLElement>('.invitation a')?.focus();
  }

  const standing = own
    ? `Your best is posted: number ${own.rank} of ${board.entries.length}.`
    : wantsToPost && !run && 'No run of this day is kept in this browser, so there is none to post.';
  return (
    <>
      <Days board={board} />
      <aside aria-label="Your run">
        {run && !placing && (
          <PostForm {...{ host, board, run }} takesFocus={wantsToPost} onPosted={showPlacing} />
        )}
        <div class="panel invitation">
          <p role="status">{placing ? placingText(placing) : !run && standing}</p>
          <a class={run && !placing ? 'button' : 'button primary'} href={DAILY_LINK}>
            Run today's course
          </a>
          <p class="small">One course a day, the same for everyone, new at midnight UTC.</p>
        </div>
        <p class="small">The server plays every run itself. {PROOF_NOTE}</p>
      </aside>
      {board.entries.length > 0 ? (
        <Standings board={board} own={own} />
      ) : (
        <p class="panel vacant">{emptyText(board)}</p>
      )}
    </>
  );
}

/** What the link asks for: a day's list, or a whole screen with one of its runs. */
async function open({
  arcade,
  query,
}: ScreenProps): Promise<{ board: Board } | { screen: () => ComponentChild }> {
  const board = await fetchBoard(SERVER, query.get('date') ?? undefined);
  // The run that has only just ended may still be on its way to the shelf.
  await arcade.host.idle();
  const id = query.get('watch') ?? query.get('race');
  if (id === null) return { board };
  const entry = board.entries.find((listed) => listed.id === id);
  if (!entry) throw new Refusal('That run is no longer on the leaderboard.');
  return { screen: await openEntry(arcade, board, entry, query.has('race')) };
}

export function LeaderboardScreen(props: ScreenProps) {
  const { arcade, query } = props;
  const [opened, setOpened] = useState<Awaited<ReturnType<typeof open>> | Refusal>();
  useLifetime(() => {
    open(props).then(setOpened, (error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      setOpened(error);
    });
  });
  const Content = useCallback(
    () => (
      <div class="leaderboard">
        <h1>
          <PixelText text={BOARD_TITLE} />
        </h1>
        {!opened && <p class="panel vacant">Fetching the scores…</p>}
        {opened instanceof Refusal && <Fault refusal={opened} />}
        {opened && 'board' in opened && (
          <Day arcade={arcade} first={opened.board} wantsToPost={query.has('post')} />
        )}
      </div>
    ),
    [opened],
  );
  return opened && 'screen' in opened ? opened.screen() : <Menus arcade={arcade} page="" Content={Content} />;
}
