import * as say from '../../messages/compiled/menus.ts';
import { playSound, type Sound } from '../../platform/browser/sound.ts';
import type { Profile } from '../../progress/profile.ts';
import { chosen, ON_BY_DEFAULT, type Setting } from '../../progress/settings.ts';

export const SOUND: Setting<boolean> = {
  key: 'web.sound',
  ...say.sound,
  choices: ON_BY_DEFAULT,
};

export const MOTION: Setting<'device' | 'full' | 'reduced'> = {
  key: 'web.motion',
  label: say.motion.label,
  help: say.motion.help,
  choices: [
    { value: 'device', label: say.motion.device },
    { value: 'full', label: say.motion.full },
    { value: 'reduced', label: say.motion.reduced },
  ],
};

const deviceAsksCalm = matchMedia('(prefers-reduced-motion: reduce)');

export function isCalm(profile: Profile): boolean {
  const { value } = chosen(profile, MOTION);
  return value === 'device' ? deviceAsksCalm.matches : value === 'reduced';
}

export function sound(profile: Profile, effect: Sound, rate?: number): void {
  if (chosen(profile, SOUND).value) playSound(effect, rate);
}
