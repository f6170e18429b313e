import { at } from '../../../core/lists.ts';
import { clamp } from '../../../core/numbers.ts';
import { between, pick, type Random } from '../../../core/random.ts';
import type { Happening } from './events.ts';
import { checkpointBelow, dangerAt, type Range, type Slope, SUMMIT_TILE } from './mountain.ts';
import type { Climb, Player } from './state.ts';

const COMPASS_TILES: Range = { from: 1, to: 15 };
const COMPASS_BOOST = 1;

export const roll = (random: Random, { from, to }: Range): number => between(random, from, to);

/** Clear in any weather, since that can change. */
const suitsCompass = (slope: Slope, tile: number): boolean =>
  !slope.checkpoints.includes(tile) && dangerAt({ ...slope, weather: 'blizzard' }, tile) === undefined;

/** A tile past `after` where there is one, so that a player on the way can still meet it. */
export function placeCompass({ random, options }: Climb, after = 0): number {
  const tiles = Array.from({ length: COMPASS_TILES.to }, (_, index) => COMPASS_TILES.from + index);
  const clear = tiles.filter((tile) => suitsCompass(options, tile));
  const ahead = clear.filter((tile) => tile > after);
  return pick(random, ahead.length > 0 ? ahead : clear);
}

/** Moves those that new options have put under a checkpoint or in danger. */
export function uncoverCompasses(room: Climb): void {
  for (const player of room.players()) {
    const isAhead = player.compass === 'ahead' && player.tile < player.compassTile;
    if (isAhead && !suitsCompass(room.options, player.compassTile))
      player.compassTile = placeCompass(room, player.tile);
  }
}

export function countOn({ state: crowd }: Climb, tile: number, by: number): void {
  crowd[tile] = at(crowd, tile) + by;
}

type Describe = (move: { pupil: number; from: number; to: number }) => Happening;

/** Straight to a tile, meeting nothing on the way. */
export function moveTo(room: Climb, player: Player, tile: number, describe: Describe): void {
  const from = player.tile;
  player.tile = clamp(tile, 0, SUMMIT_TILE);
  countOn(room, from, -1);
  countOn(room, player.tile, 1);
  room.announce(describe({ pupil: player.id, from, to: player.tile }));
}

/** Uphill, stopping at the player's Map & Compass or fork, so that neither can be jumped over. */
export function climb(room: Climb, player: Player, tiles: number, describe: Describe): void {
  const from = player.tile;
  const compassTile = player.compass === 'ahead' || player.compass === 'held' ? player.compassTile : null;
  const stops = [compassTile ?? 0, player.forkTile ?? 0].filter((tile) => tile > from);
  moveTo(room, player, Math.min(from + tiles, ...stops), describe);

  const checkpoint = checkpointBelow(room.options, player.tile);
  if (checkpoint > from) room.announce({ type: 'checkpoint', pupil: player.id, tile: checkpoint });
  if (player.tile === SUMMIT_TILE) {
    room.announce({ type: 'summit', pupil: player.id, arrival: room.finish(player.id) });
  } else if (player.tile === player.forkTile) {
    player.forkTile = null;
    room.steps(player.id).push({ kind: 'fork' });
  } else if (player.tile === compassTile) {
    if (player.compass === 'ahead') room.ask(player.id, 'compass');
    else climb(room, player, COMPASS_BOOST, (move) => ({ type: 'compassBoost', ...move }));
  }
}
