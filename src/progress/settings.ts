import { at } from '../core/lists.ts';
import * as say from '../messages/compiled/progress.ts';
import { FULL_PACE } from './challenge.ts';
import type { Profile, SettingValue } from './profile.ts';

export interface Choice<Value extends SettingValue = SettingValue> {
  readonly value: Value;
  readonly label: string;
  /** The prestige that unlocks it. */
  readonly prestige?: number;
  /** The coins that buy it. It is owned by its value, which no other look may have. */
  readonly price?: number;
  /** A look's main colour and its second, as CSS has them. */
  readonly colours?: readonly [string, string];
}

export interface Setting<Value extends SettingValue = SettingValue> {
  /** Stored in profiles, so it never changes. */
  readonly key: string;
  readonly label: string;
  readonly help: string;
  /** For a look: what wears it. */
  readonly wearer?: 'hero' | 'ship' | 'torch';
  /** The first is the default. */
  readonly choices: readonly Choice<Value>[];
}

export const ON_BY_DEFAULT: readonly Choice<boolean>[] = [
  { value: true, label: say.on },
  { value: false, label: say.off },
];

/** Game speeds, in percent. */
export const PACES: readonly Choice<number>[] = [FULL_PACE, 85, 70, 50].map((value) => ({
  value,
  label: say.percent({ percent: value }),
}));

export const paceSetting = (key: string): Setting<number> => ({
  key,
  label: say.pace.label,
  help: say.pace.help,
  choices: PACES,
});

export const isUnlocked = (profile: Profile, { prestige = 0, price, value }: Choice): boolean =>
  profile.prestige >= prestige && (!price || profile.goals?.owned.includes(String(value)) === true);

/** A stored value that is unknown or locked reads as the default. */
export function chosen<Value extends SettingValue>(profile: Profile, setting: Setting<Value>): Choice<Value> {
  const stored = profile.settings[setting.key];
  return (
    setting.choices.find((choice) => choice.value === stored && isUnlocked(profile, choice)) ??
    at(setting.choices, 0)
  );
}

export function withSetting(profile: Profile, key: string, value: SettingValue): Profile {
  return { ...profile, settings: { ...profile.settings, [key]: value } };
}

const NAME_SETTING = 'player.name';

/** What other players see, in every game. Empty until one has been given. */
export const playerName = ({ settings }: Profile): string => String(settings[NAME_SETTING] ?? '');

export const withPlayerName = (profile: Profile, name: string): Profile =>
  withSetting(profile, NAME_SETTING, name);
