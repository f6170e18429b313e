import { gameTimeLeft } from '../../../classroom/rules/clock.ts';
import { announce, type Change } from '../../../classroom/rules/feed.ts';
import { type Game, headcount, type Pupil, presentPupils } from '../../../classroom/rules/lesson.ts';
import { dealTeams } from '../../../classroom/rules/roster.ts';
import { sameData } from '../../../core/hash.ts';
import { canFall, strike } from './avalanche.ts';
import { placeCompass, suitsCompass } from './climbing.ts';
import type { Event } from './events.ts';
import { SUMMIT_TILE, within, zoneOf } from './mountain.ts';
import type { Options } from './options.ts';

export function changeOptions(change: Change, wanted: Partial<Options>): void {
  const { game } = change;
  const changed = (Object.keys(wanted) as (keyof Options)[])
    .filter((key) => !sameData(wanted[key], game.options[key]))
    .sort();
  if (changed.length === 0) return;
  game.options = { ...game.options, ...wanted };
  if (changed.includes('teams')) dealTeams(game);
  for (const pupil of presentPupils(game)) {
    const isCovered =
      pupil.compass === 'ahead' &&
      pupil.tile < pupil.compassTile &&
      !suitsCompass(game.options, pupil.compassTile);
    if (isCovered) pupil.compassTile = placeCompass(game, pupil.tile);
  }
  announce(change, { type: 'optionsChanged', changed });
}

/** Those who stand in the zone, less any who already face an avalanche or have nowhere to fall. */
export function pupilsInPath(game: Game, centre: number): Pupil[] {
  const zone = zoneOf(centre, game.options.weather);
  const isFacingOne = (pupil: Pupil) => pupil.steps.some((step) => step.kind === 'shield');
  return presentPupils(game).filter(
    (pupil) => within(zone, pupil.tile) && canFall(game, pupil) && !isFacingOne(pupil),
  );
}

/** It breaks into whatever its pupils are doing, which they then go back to. */
export function releaseAvalanche(change: Change, centre: number, struck: readonly Pupil[]): void {
  announce(change, { type: 'hostAvalanche', centre, struck: struck.length });
  for (const pupil of struck) {
    const choice = strike(change, pupil, centre);
    if (choice) {
      pupil.steps.unshift(choice);
      pupil.turn++;
    } else pupil.swept = change.events.at(-1) ?? null;
  }
}

/** How many at the summit end the game, or the whole class if that is fewer. */
export const ARRIVALS_TO_END = { first: 1, firstThree: 3, everyone: Number.POSITIVE_INFINITY } as const;

/** Only an arrival or a new ending ends the race. A removal must not: it may be a slip, and the end is final. */
const canEndRace = (event: Event) =>
  event.type === 'summit' || (event.type === 'optionsChanged' && event.changed.includes('ending'));

export function isFinished({ game, events }: Change): boolean {
  const { ending } = game.options;
  const isVersion1 = game.rulesVersion === 1;
  if (game.phase !== 'climbing' && (game.phase !== 'paused' || isVersion1)) return false;
  if (ending === 'host' || ending === 'time') return gameTimeLeft(game, game.now) === 0;
  if (!isVersion1 && !events.some(canEndRace)) return false;
  const atTop = headcount(game, SUMMIT_TILE);
  return atTop > 0 && atTop >= Math.min(ARRIVALS_TO_END[ending], headcount(game));
}
