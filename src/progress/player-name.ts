import type { Profile } from './profile.ts';
import { withSetting } from './settings.ts';

const KEY = 'player.name';

/** What other players see, in every game. Empty until one has been given. */
export const playerName = ({ settings }: Profile): string => String(settings[KEY] ?? '');

export const withPlayerName = (profile: Profile, name: string): Profile => withSetting(profile, KEY, name);
