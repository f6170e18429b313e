import { type ComponentChild, type ComponentChildren, Fragment, render } from 'preact';
import { Refusal } from '../../core/refusal.ts';
import * as words from '../../messages/compiled/menus.ts';
import { onFileDropped } from '../../platform/browser/files.ts';
import { watchGamepads } from '../../platform/browser/gamepad.ts';
import { learnLayout } from '../../platform/browser/key-labels.ts';
import { steerMenus } from '../../platform/browser/menu-focus.ts';
import { wakeSoundOnGestures } from '../../platform/browser/sound.ts';
import { onDemand } from '../../platform/on-demand.ts';
import { chosen } from '../../progress/settings.ts';
import type { Host } from '../host.ts';
import { type Arcade, loadGame, type WebGame } from './arcade.ts';
import { Board } from './board.tsx';
import { Menus, pageTitle, Toast } from './frame.tsx';
import { isCalm, SOUND } from './preferences.ts';
import { parseRoute } from './routes.ts';

/** Runs the arcade in `root`, for as long as the page lives. */
export function startArcade(
  root: HTMLElement,
  host: Host,
  games: readonly WebGame[],
  signposts: Arcade['signposts'],
): void {
  const arcade: Arcade = { host, games, signposts, say, open: (file) => attempt(open(file)) };
  const board = () => <Board arcade={arcade} />;
  let screen: () => ComponentChildren = () => null;
  /** Counts screens, so that each starts afresh and a slow load cannot replace a later one. */
  let visit = 0;
  let currentGame: WebGame | undefined;
  let message: string | undefined;
  let dismissedNotice: string | undefined;
  let question: (() => ComponentChild) | undefined;
  let isDrawing = false;

  function draw(): void {
    // A screen may change the profile as it comes or goes, and a render inside a render leaves both on the page.
    if (isDrawing) queueMicrotask(draw);
    else renderPage();
  }

  function renderPage(): void {
    const sentence = message ?? (host.notice === dismissedNotice ? undefined : host.notice);
    document.documentElement.classList.toggle('calm', isCalm(host.profile));
    isDrawing = true;
    try {
      render(
        <>
          <Fragment key={visit}>{screen()}</Fragment>
          {question?.()}
          <Toast sentence={sentence} dismiss={dismiss} />
        </>,
        root,
      );
    } finally {
      isDrawing = false;
    }
  }

  function say(sentence: string): void {
    message = sentence;
    draw();
  }

  function dismiss(): void {
    if (message === undefined) dismissedNotice = host.notice;
    message = undefined;
    draw();
  }

  function ask(dialog: typeof question): void {
    question = dialog;
    draw();
  }

  function show(title: string, next: () => ComponentChild, fault?: string): void {
    [screen, message, question] = [next, fault, undefined];
    visit++;
    document.title = title ? words.pageTitle({ title }) : words.name;
    draw();
    scrollTo(0, 0);
  }

  function attempt(work: Promise<void>): void {
    work.catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      if (visit === 0) show('', () => <Menus arcade={arcade}>{board()}</Menus>);
      say(error.message);
    });
  }

  async function follow(): Promise<void> {
    const { hash } = location;
    history.replaceState(VISITED, '');
    const route = parseRoute(hash === OPENED_FILE ? '' : hash, games);
    currentGame = undefined;
    if ('page' in route) {
      const { page, fault } = route;
      const content = page ? await (await loadPages()).loadContent(arcade, page) : board;
      if (hash === location.hash)
        show(page && pageTitle(page), () => <Menus {...{ arcade, page }}>{content()}</Menus>, fault);
      return;
    }
    if ('side' in route) {
      const { side, query } = route;
      const Side = await onDemand(side.load(), side.title);
      if (hash === location.hash)
        show(side.title, () => <Side arcade={arcade} mode={side.id} query={query} />);
      return;
    }
    const { Screen } = await loadGame(route.game);
    if (hash !== location.hash) return;
    currentGame = route.game;
    show(route.game.challenge.title, () => (
      <Screen arcade={arcade} mode={route.mode.id} query={route.query} />
    ));
  }

  async function open(file: File): Promise<void> {
    const { openDocument, ImportDialog } = await loadPages();
    const opened = await openDocument(arcade, file, currentGame);
    if ('profile' in opened)
      return ask(() => <ImportDialog arcade={arcade} imported={opened} close={() => ask(undefined)} />);
    // An address of its own, so that Back leaves it.
    if (location.hash !== OPENED_FILE) history.pushState(VISITED, '', OPENED_FILE);
    currentGame = opened.game;
    show(opened.title, () => opened.screen);
  }

  host.onChange = draw;
  // A game that is at stake has put its own address back by now.
  addEventListener('hashchange', ({ newURL }) => newURL === location.href && attempt(follow()));
  onFileDropped(arcade.open);
  learnLayout(draw);
  watchGamepads();
  steerMenus(() => [...document.querySelectorAll<HTMLElement>('[data-back]')].at(-1)?.click());
  // The menus are silent, and so do without the code for sound.
  wakeSoundOnGestures(() => chosen(host.profile, SOUND).value && root.querySelector('canvas') !== null);
  attempt(follow());
}

const loadPages = () => onDemand(import('./pages.tsx'));

/** The state of each address that has been shown, by which Back is told from a new address. */
const VISITED = 'visited';

const OPENED_FILE = '#/replay';
