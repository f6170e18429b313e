import type { Profile } from '../../../progress/profile.ts';
import { chosen, ON_BY_DEFAULT, type Setting } from '../../../progress/settings.ts';
import { OUTFIT } from '../../../shell/runs/hero.ts';
import type { FieldStyle } from './field-view.ts';

export const SCENERY: Setting<boolean> = {
  key: 'runner.scenery',
  label: 'Scenery',
  help: 'With it off, only the traps move.',
  choices: ON_BY_DEFAULT,
};

export function fieldStyleOf(profile: Profile): FieldStyle {
  return { outfit: chosen(profile, OUTFIT).value, scenery: chosen(profile, SCENERY).value };
}
