import type { ComponentChildren } from 'preact';
import * as goals from '../../messages/compiled/goals.ts';
import * as say from '../../messages/compiled/menus.ts';
import { figureText } from '../../messages/format.ts';
import { goalsOf } from '../../progress/profile.ts';
import { xpForNextLevel } from '../../progress/rewards.ts';
import type { Arcade } from './arcade.ts';
import { Button, Meter } from './parts.tsx';
import { PixelText } from './pixel-text.tsx';
import { PAGES, type Page } from './routes.ts';

export const pageTitle = (page: Page): string => (page === 'goals' ? goals.title : say.pages[page || 'play']);

interface MenusProps {
  readonly arcade: Arcade;
  readonly page?: Page;
  readonly children: ComponentChildren;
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
    <section class="actions index" aria-label={say.games}>
      {[...games.map((game) => game.challenge), ...signposts].map(({ title }) => (
        <Button key={title} label={title} onClick={() => goToGame(title)} />
      ))}
    </section>
  );
}

export function Menus({ arcade, page = '', children }: MenusProps) {
  const { level, xp } = arcade.host.profile;
  const { coins } = goalsOf(arcade.host.profile);
  return (
    <div class="menus">
      <header>
        <a class="logo" href="#/" data-back>
          <PixelText text={say.name} />
        </a>
        <nav aria-label={say.arcade}>
          {PAGES.filter((name) => name !== 'goals').map((name) => (
            <a key={name} href={`#/${name}`} aria-current={name === page ? 'page' : undefined}>
              {pageTitle(name)}
            </a>
          ))}
        </nav>
        <a class="purse" href="#/goals" aria-label={`${goals.title}: ${goals.coins({ coins })}`}>
          <i />
          {figureText(coins)}
        </a>
        <div class="level">
          {say.level({ level })}
          <Meter label={say.experience} value={xp} most={xpForNextLevel(level)} />
        </div>
      </header>
      {page === '' && <GameIndex arcade={arcade} />}
      <main>
        {page && (
          <h1>
            <PixelText text={pageTitle(page)} />
          </h1>
        )}
        {children}
      </main>
    </div>
  );
}

export function Toast({ sentence, dismiss }: { sentence: string | undefined; dismiss(): void }) {
  if (!sentence) return null;
  return (
    <aside class="toast" aria-label={say.message}>
      <p role="alert">{sentence}</p>
      <Button class="quiet" label={say.dismiss} onClick={dismiss} />
    </aside>
  );
}
