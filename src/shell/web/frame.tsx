import type { FunctionComponent } from 'preact';
import { xpForNextLevel } from '../../progress/rewards.ts';
import type { Arcade } from './arcade.ts';
import { Meter } from './parts.tsx';
import { PixelText } from './pixel-text.tsx';
import { PAGES, type Page } from './routes.ts';

export const PAGE_TITLES: Readonly<Record<Page, string>> = {
  '': 'Play',
  profile: 'Profile',
  achievements: 'Achievements',
  settings: 'Settings',
};

interface MenusProps {
  readonly arcade: Arcade;
  readonly page: Page;
  readonly Content: FunctionComponent<{ arcade: Arcade }>;
}

function goToGame(title: string): void {
  const card = document.querySelector(`section[aria-label="${title}"]`);
  if (!card && location.hash !== '#/') {
    // On a game's side screen, such as its leaderboard, the board must be shown first.
    addEventListener('hashchange', () => goToGame(title), { once: true });
    location.hash = '#/';
  }
  card?.querySelector('a')?.focus();
  card?.scrollIntoView();
}

/** One game fills the first screen of the board, so this shows that there are more. */
function GameIndex({ arcade: { games, signposts } }: { arcade: Arcade }) {
  return (
    <section class="actions index" aria-label="Games">
      {[...games.map((game) => game.challenge), ...signposts].map(({ title }) => (
        <button key={title} type="button" onClick={() => goToGame(title)}>
          {title}
        </button>
      ))}
    </section>
  );
}

export function Menus({ arcade, page, Content }: MenusProps) {
  const { level, xp } = arcade.host.profile;
  return (
    <div class="menus">
      <header>
        <a class="logo" href="#/" data-back>
          <PixelText text="Gauntlet" />
        </a>
        <nav aria-label="Arcade">
          {PAGES.map((name) => (
            <a key={name} href={`#/${name}`} aria-current={name === page ? 'page' : undefined}>
              {PAGE_TITLES[name]}
            </a>
          ))}
        </nav>
        <div class="level">
          Level {level}
          <Meter label="Experience toward the next level" value={xp} most={xpForNextLevel(level)} />
        </div>
      </header>
      {page === '' && <GameIndex arcade={arcade} />}
      <main>
        <Content arcade={arcade} />
      </main>
    </div>
  );
}

export function Toast({ sentence, dismiss }: { sentence: string | undefined; dismiss(): void }) {
  if (!sentence) return null;
  return (
    <aside class="toast" aria-label="Message">
      <p role="alert">{sentence}</p>
      <button type="button" class="quiet" onClick={dismiss}>
        Dismiss
      </button>
    </aside>
  );
}
