// What is to be flown, and how a link asks for it.

import type { TimedInput } from '../../../core/inputs.ts';
import { Refusal } from '../../../core/refusal.ts';
import type { Replay } from '../../../core/replay.ts';
import type { Tier } from '../../../core/tiers.ts';
import * as say from '../../../messages/compiled/tract-cards.ts';
import type { Profile } from '../../../progress/profile.ts';
import type { Rival } from '../../../shell/leaderboard/game.ts';
import { racingText } from '../../../shell/leaderboard/rivalry.ts';
import { type Terms, termsOf } from '../../../shell/terms.ts';
import { TRACT_CHALLENGE } from '../cabinet.ts';
import { LEVELS } from '../levels/registry.ts';
import { isOpen } from '../progress.ts';
import type { Level } from '../rules/level.ts';
import { type Setup, setupFor } from '../rules/setup.ts';
import { makeWorld } from '../rules/world.ts';
import { TRACT_CONTROLS } from './controls.ts';

export interface FlightPlan {
  readonly setup: Setup;
  /** Who flies it: the player, the autopilot, or a replay's record. */
  readonly pilot: 'player' | 'autopilot' | { readonly inputs: readonly TimedInput[]; readonly hash: string };
  readonly showsFigures?: boolean;
  /** Whose replay it is. */
  readonly caption?: string;
  /** Of the daily tube that this is. */
  readonly day?: string | undefined;
  /** Takes the place of the player's own ghost. */
  readonly rival?: Rival<Setup>;
}

export const replayPlan = ({ setup, inputs, hashes }: Replay<Setup>): FlightPlan => ({
  setup,
  pilot: { inputs, hash: hashes.at(-1) ?? '' },
});

/** Only the player's own flight through the whole of an open level, or a daily tube, pays or is saved. */
export const counts = (profile: Profile, { setup: { level, from }, pilot, day }: FlightPlan): boolean =>
  pilot === 'player' &&
  from === 0 &&
  (day !== undefined || (LEVELS.includes(level) && isOpen(profile, level)));

export function termsOfPlan(profile: Profile, plan: FlightPlan): Terms {
  if (typeof plan.pilot === 'object')
    return { text: plan.caption ?? say.verified({ hash: plan.pilot.hash }) };
  if (plan.rival) return { text: racingText(plan.rival) };
  if (plan.day) return { text: say.dailyTerms };
  if (!counts(profile, plan)) return { text: say.unsaved };
  const terms = termsOf(profile, TRACT_CHALLENGE, plan.setup.tier);
  return terms.pays ? terms : { text: say.medalsOnly };
}

export const addressOf = (tier: Tier, level?: Level): string =>
  `#/${TRACT_CONTROLS.path}/${tier}${level ? `?lvl=${level.id}` : ''}`;

const excerpt = (text: string) => text.slice(0, 40);

function switchOf(query: URLSearchParams, name: string): boolean {
  const value = query.get(name) ?? '0';
  if (value !== '0' && value !== '1') throw new Refusal(say.badLink.switch({ name, found: excerpt(value) }));
  return value === '1';
}

function startOf(text: string, level: Level): number {
  const { length } = makeWorld(level.segments);
  if (/^\d+(\.\d+)?$/.test(text) && Number(text) <= length) return Number(text);
  throw new Refusal(say.badLink.start({ length, level: level.id, found: excerpt(text) }));
}

/** Undefined for a link to the map. Throws a Refusal that says what is wrong with a bad one. */
export function planOf(query: URLSearchParams, tier: Tier): FlightPlan | undefined {
  if (!['lvl', 's', 'dbg', 'fly'].some((name) => query.has(name))) return undefined;
  const id = query.get('lvl');
  const level = LEVELS.find((candidate) => candidate.id.toLowerCase() === id?.toLowerCase());
  if (!level) {
    const values = { found: excerpt(id ?? ''), levels: LEVELS.map((known) => known.id).join(', ') };
    throw new Refusal(say.badLink[id === null ? 'noLevel' : 'unknownLevel'](values));
  }
  return {
    setup: setupFor(level, tier, startOf(query.get('s') ?? '0', level)),
    pilot: switchOf(query, 'fly') ? 'autopilot' : 'player',
    showsFigures: switchOf(query, 'dbg'),
  };
}
