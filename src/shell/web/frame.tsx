import type { FunctionComponent } from 'preact';
import { xpForNextLevel } from '../../progress/rewards.ts';
import { AchievementsPage } from './achievements.tsx';
import type { Arcade } from './arcade.ts';
import { Board } from './board.tsx';
import { Meter } from './parts.tsx';
import { PixelText } from './pixel-text.tsx';
import { ProfilePage } from './profile.tsx';
import { PAGES, type Page } from './routes.ts';
import { SettingsPage } from './settings.tsx';

const CONTENTS: Readonly<Record<Page, readonly [string, FunctionComponent<{ arcade: Arcade }>]>> = {
  '': ['Play', Board],
  profile: ['Profile', ProfilePage],
  achievements: ['Achievements', AchievementsPage],
  settings: ['Settings', SettingsPage],
};

export function Menus({ arcade, page }: { arcade: Arcade; page: Page }) {
  const { level, xp } = arcade.host.profile;
  const [, Content] = CONTENTS[page];
  return (
    <div class="menus">
      <header>
        <a class="logo" href="#/" data-back>
          <PixelText text="Gauntlet" />
        </a>
        <nav aria-label="Arcade">
          {PAGES.map((name) => (
            <a key={name} href={`#/${name}`} aria-current={name === page ? 'page' : undefined}>
              {CONTENTS[name][0]}
            </a>
          ))}
        </nav>
        <div class="level">
          Level {level}
          <Meter label="Experience toward the next level" value={xp} most={xpForNextLevel(level)} />
        </div>
      </header>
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
