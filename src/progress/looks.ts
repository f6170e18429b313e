// Looks are settings whose choices cost coins. No rule reads one, so none can give an advantage.

import { goalsOf, type Profile } from './profile.ts';
import { type Choice, chosen, isUnlocked, type Setting, withSetting } from './settings.ts';

/** A look is put on among the goals, and not among the settings. */
export const isLook = ({ wearer }: Setting): boolean => wearer !== undefined;

export const looksIn = (games: readonly { readonly settings: readonly Setting[] }[]): Setting[] =>
  [...new Set(games.flatMap(({ settings }) => settings))].filter(isLook);

export const canBuy = (profile: Profile, choice: Choice): boolean =>
  !isUnlocked(profile, choice) && goalsOf(profile).coins >= (choice.price ?? Number.POSITIVE_INFINITY);

/** The looks that coins would buy now. */
export const affordable = (profile: Profile, looks: readonly Setting[]): Choice[] =>
  looks.flatMap(({ choices }) => choices.filter((choice) => canBuy(profile, choice)));

/** Puts a look on, paying for it first if it is not yet owned. One that cannot be had changes nothing. */
export function wear(profile: Profile, { key }: Setting, choice: Choice): Profile {
  const worn = withSetting(profile, key, choice.value);
  if (!canBuy(profile, choice)) return isUnlocked(profile, choice) ? worn : profile;
  const { coins, owned, ...rest } = goalsOf(profile);
  return {
    ...worn,
    goals: { ...rest, coins: coins - (choice.price ?? 0), owned: [...owned, String(choice.value)] },
  };
}

/** Of the look that is worn, as 0xRRGGBB. Undefined for the usual one, which a game draws in its own colours. */
export function coloursOf(profile: Profile, setting: Setting): readonly [number, number] | undefined {
  const choice = chosen(profile, setting);
  const numberOf = (colour: string) => Number.parseInt(colour.slice(1), 16);
  const { colours } = choice;
  return colours && choice !== setting.choices[0] ? [numberOf(colours[0]), numberOf(colours[1])] : undefined;
}
