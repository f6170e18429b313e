import { playSound, type Sound } from '../../platform/browser/sound.ts';
import type { Profile } from '../../progress/profile.ts';
import { chosen, ON_BY_DEFAULT, type Setting } from '../../progress/settings.ts';

export const SOUND: Setting<boolean> = {
  key: 'web.sound',
  label: 'Sound',
  help: 'Nothing is told by sound alone.',
  choices: ON_BY_DEFAULT,
};

export const MOTION: Setting<'device' | 'full' | 'reduced'> = {
  key: 'web.motion',
  label: 'Motion',
  help: 'Reduced motion has no shake, parallax or particles.',
  choices: [
    { value: 'device', label: 'As this device' },
    { value: 'full', label: 'Full' },
    { value: 'reduced', label: 'Reduced' },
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
