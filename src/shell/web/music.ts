import * as say from '../../messages/compiled/menus.ts';
import { off } from '../../messages/compiled/progress.ts';
import { playMusic, type Theme } from '../../platform/browser/music/player.ts';
import { loadSound, runningAudio } from '../../platform/browser/sound.ts';
import { chosen, type Setting } from '../../progress/settings.ts';
import type { Host } from '../host.ts';
import { SOUND } from './preferences.ts';

/** Each value is a percentage of full volume. */
export const MUSIC: Setting<number> = {
  key: 'web.music',
  label: say.music.label,
  help: say.music.help,
  choices: [
    { value: 50, label: say.music.medium },
    { value: 100, label: say.music.loud },
    { value: 25, label: say.music.quiet },
    { value: 0, label: off },
  ],
};

export function accompany(host: Host, theme: Theme, signal: AbortSignal): void {
  // A match starts by itself, after a gesture in the menus.
  if (navigator.userActivation?.hasBeenActive && chosen(host.profile, SOUND).value)
    loadSound().catch(() => {});
  const volume = () => (chosen(host.profile, SOUND).value ? chosen(host.profile, MUSIC).value / 100 : 0);
  playMusic(theme, runningAudio, volume, signal);
}
