export const SUMMIT_TILE = 100;

export const DANGER_CENTRES = [10, 19, 24, 27, 32, 39, 44, 52, 58, 65, 68, 72, 84, 87, 93] as const;

export const isDangerCentre = (tile: number): boolean => DANGER_CENTRES.some((centre) => centre === tile);

export const WEATHERS = ['sunny', 'snow', 'blizzard'] as const;

export type Weather = (typeof WEATHERS)[number];

/** Both ends included. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

export const within = ({ from, to }: Range, value: number): boolean => value >= from && value <= to;

/** Snow grows a zone one tile downhill, and a blizzard one tile uphill as well. */
export function zoneOf(centre: number, weather: Weather): Range {
  return { from: centre - Number(weather !== 'sunny'), to: centre + Number(weather === 'blizzard') };
}

export interface Slope {
  readonly weather: Weather;
  readonly dangerCentres: readonly number[];
  readonly checkpoints: readonly number[];
}

/** The centre of the danger zone that covers `tile`, if one does. */
export function dangerAt({ dangerCentres, weather }: Slope, tile: number): number | undefined {
  return dangerCentres.find((centre) => within(zoneOf(centre, weather), tile));
}

/** Where an avalanche from `tile` stops. */
export function checkpointBelow({ checkpoints }: Slope, tile: number): number {
  return Math.max(0, ...checkpoints.filter((checkpoint) => checkpoint <= tile));
}
