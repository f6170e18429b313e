// The pages behind the board, which load when one of them is first needed.
import { GoalsPage } from './goals.tsx';
import './pages.css';
import type { FunctionComponent } from 'preact';
import { AchievementsPage } from './achievements.tsx';
import type { Arcade } from './arcade.ts';
import { ProfilePage } from './profile.tsx';
import type { Page } from './routes.ts';
import { SettingsPage } from './settings.tsx';

export { openDocument } from './documents.ts';
export { ImportDialog } from './transfer.tsx';

export const CONTENTS: Readonly<Record<Exclude<Page, ''>, FunctionComponent<{ arcade: Arcade }>>> = {
  goals: GoalsPage,
  profile: ProfilePage,
  achievements: AchievementsPage,
  settings: SettingsPage,
};
