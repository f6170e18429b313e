// The leaderboard's page, and the watching and racing that it leads to. None of it loads until it is opened.
import { Button, useLifetime } from '../../web/parts.tsx';
import '../../web/pages.css';
import './leaderboard.css';
import type { ComponentChild, FunctionComponent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Refusal } from '../../../core/refusal.ts';
import type { Replay } from '../../../core/replay.ts';
import * as codes from '../../../messages/compiled/codes/leaderboard.ts';
import * as say from '../../../messages/compiled/leaderboard.ts';
import { expectCodes } from '../../../messages/format.ts';
import { NoAnswer } from '../../../platform/http/client.ts';
import type { Arcade, ScreenProps } from '../../web/arcade.ts';
import { ignoreDoubleTaps } from '../../web/double-taps.ts';
import { Menus } from '../../web/frame.tsx';
import { PixelText } from '../../web/pixel-text.tsx';
import { asRival, fetchBoard, fetchRun, ownEntry, postRun, unpostedRun } from '../client.ts';
import type { RankedGame, Rival } from '../game.ts';
import { addDays, type Board, firstDayKept, type Placing } from '../protocol.ts';
import { emptyText, entryValues, placingText } from '../texts.ts';
import { LEADERBOARD, leaderboardLink } from './links.ts';
import { PostForm } from './post-form.tsx';
import { Standings } from './standings.tsx';

expectCodes(codes.TABLE);

interface WatchProps<Setup> {
  readonly arcade: Arcade;
  readonly replay: Replay<Setup>;
  readonly caption: string;
  /** The links that lead on from it. */
  readonly children: VNode;
}

export interface WebLeaderboard<Setup = unknown> extends RankedGame<Setup> {
  /** The `WebGame`'s path. Its mode `daily` plays today's course. */
  readonly path: string;
  watch(props: WatchProps<Setup>): ComponentChild;
  race?(arcade: Arcade, rival: Rival<Setup>): ComponentChild;
}

interface GameProps {
  readonly game: WebLeaderboard;
}

/** The server is the page's own folder, whatever sub-path that is. */
const here = (game: RankedGame) => ({ game, url: new URL('.', location.href).href });

function Days({ game, board: { date, today } }: GameProps & { board: Board }) {
  const step = (label: string, days: number, exists: boolean) =>
    exists ? (
      <a class="button" href={leaderboardLink(game.path, { date: addDays(date, days) })}>
        {label}
      </a>
    ) : (
      <Button disabled label={label} />
    );
  return (
    <div class="days">
      {step(say.earlier, -1, date > firstDayKept(today))}
      <time dateTime={date}>{date === today ? say.today : say.day({ date: new Date(date) })}</time>
      {step(say.later, 1, date < today)}
    </div>
  );
}

function Fault({ game, refusal }: GameProps & { refusal: Refusal }) {
  const failure = refusal instanceof NoAnswer && refusal.failure;
  return (
    <section class="panel vacant">
      <p role="alert">
        {failure === 'foreign' ? say.needsServer({ code: (text) => <code>{text}</code> }) : refusal.message}{' '}
        {(failure === 'unreachable' || failure === 'timeout') && say.mayBeStopped}
      </p>
      <div class="actions">
        <a class="button primary" href={`#/${game.path}/daily`}>
          {say.playDaily}
        </a>
        {failure ? (
          <Button
            label={say.tryAgain}
            onClick={() => dispatchEvent(new HashChangeEvent('hashchange', { newURL: location.href }))}
          />
        ) : (
          <a class="button" href={leaderboardLink(game.path, {})}>
            {say.todaysBoard}
          </a>
        )}
      </div>
    </section>
  );
}

function Day({ game, arcade: { host }, query, first }: GameProps & ScreenProps & { first: Board }) {
  const wantsToPost = query.has('post');
  const [board, setBoard] = useState(first);
  const [placing, setPlacing] = useState<Placing>();
  const run = wantsToPost || board.date === board.today ? unpostedRun(game, host, board) : undefined;
  const own = ownEntry(game, host.profile, board);
  useLifetime(ignoreDoubleTaps);

  async function post(name: string, replay: Replay): Promise<void> {
    const posted = await postRun(here(game), host, name, replay);
    // The score is in, even if the list cannot be refreshed.
    setBoard(await fetchBoard(here(game), posted.date).catch(() => board));
    setPlacing(posted);
    document.querySelector<HTMLElement>('.invitation a')?.focus();
  }

  const standing = own
    ? say.posted({ rank: own.rank, players: board.entries.length })
    : wantsToPost && !run && say.noRun;
  return (
    <>
      <Days game={game} board={board} />
      <aside aria-label={say.yourRun}>
        {run && !placing && <PostForm {...{ game, host, board, run, post }} takesFocus={wantsToPost} />}
        <div class="panel invitation">
          <p role="status">{placing ? placingText(placing) : !run && standing}</p>
          <a class={run && !placing ? 'button' : 'button primary'} href={`#/${game.path}/daily`}>
            {say.playDaily}
          </a>
          <p class="small">{say.oneCourse}</p>
        </div>
        <p class="small">
          {say.serverPlays} {say.proof}
        </p>
      </aside>
      {board.entries.length > 0 ? (
        <Standings game={game} board={board} own={own} />
      ) : (
        <p class="panel vacant">{emptyText(board)}</p>
      )}
    </>
  );
}

/** What the link asks for: a day's list, or a whole screen with one of its runs. */
type Opened = { board: Board } | { screen: () => ComponentChild };

async function open({ game, arcade, query }: GameProps & ScreenProps): Promise<Opened> {
  const board = await fetchBoard(here(game), query.get('date') ?? undefined);
  // The run that has only just ended may still be being saved.
  await arcade.host.idle();
  const id = query.get('watch') ?? query.get('race');
  if (id === null) return { board };
  const entry = board.entries.find((listed) => listed.id === id);
  if (!entry) throw new Refusal(codes.runGone);
  const { date } = board;
  const replay = await fetchRun(here(game), date, entry);
  const rival = query.has('race') && asRival(game, entry, replay);
  if (rival) return { screen: () => game.race?.(arcade, rival) };
  const children = (
    <>
      {game.race && (
        <a class="button" href={leaderboardLink(game.path, { date, race: id })}>
          {say.race}
        </a>
      )}
      <a class="button" href={leaderboardLink(game.path, { date })} data-back>
        {LEADERBOARD.title}
      </a>
    </>
  );
  return { screen: () => game.watch({ arcade, replay, caption: say.caption(entryValues(entry)), children }) };
}

function LeaderboardScreen(props: GameProps & ScreenProps) {
  const { game, arcade } = props;
  const [opened, setOpened] = useState<Opened | Refusal>();
  useLifetime(() => {
    open(props).then(setOpened, (error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      setOpened(error);
    });
  });
  if (opened && 'screen' in opened) return opened.screen();
  return (
    <Menus arcade={arcade}>
      <div class="leaderboard">
        <h1>
          <small>{arcade.games.find(({ path }) => path === game.path)?.challenge.title}</small>{' '}
          <PixelText text={say.title} />
        </h1>
        {!opened && <p class="panel vacant">{say.fetching}</p>}
        {opened instanceof Refusal && <Fault game={game} refusal={opened} />}
        {opened && 'board' in opened && <Day {...props} first={opened.board} />}
      </div>
    </Menus>
  );
}

/** For a game's `sideScreens`. */
export const leaderboardScreen =
  (game: WebLeaderboard): FunctionComponent<ScreenProps> =>
  (props) => <LeaderboardScreen {...props} game={game} />;
