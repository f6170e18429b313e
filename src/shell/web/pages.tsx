// The pages behind the board, which load when one of them is first needed.
import { GoalsPage } from './goals.tsx';
import './pages.css';
import { AchievementsPage } from './achievements.tsx';
import { type Arcade, loadCabinets } from './arcade.ts';
import { ProfilePage } from './profile.tsx';
import type { Page } from './routes.ts';
import { SettingsPage } from './settings.tsx';

export { openDocument } from './documents.ts';
export { ImportDialog } from './transfer.tsx';

const CONTENTS = {
  goals: GoalsPage,
  profile: ProfilePage,
  achievements: AchievementsPage,
  settings: SettingsPage,
};

export async function loadContent(arcade: Arcade, page: Exclude<Page, ''>) {
  const [games] = await Promise.all([loadCabinets(arcade.games), arcade.host.booking()]);
  // A first visit has had only a stand-in for its profile.
  await arcade.host.refresh();
  const Content = CONTENTS[page];
  return () => <Content arcade={{ ...arcade, games }} />;
}
