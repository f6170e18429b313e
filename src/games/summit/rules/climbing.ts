import { draw } from '../../../classroom/rules/deck.ts';
import { announce, type Change } from '../../../classroom/rules/feed.ts';
import type { Game, Pupil, Purpose } from '../../../classroom/rules/lesson.ts';
import { at } from '../../../core/lists.ts';
import { clamp } from '../../../core/numbers.ts';
import { nextInt, pick, type Random } from '../../../core/random.ts';
import { shuffledOptions } from '../../../questions/option-order.ts';
import { secondsFor } from '../../../questions/question.ts';
import type { Happening } from './events.ts';
import { checkpointBelow, dangerAt, type Range, type Slope, SUMMIT_TILE } from './mountain.ts';

const COMPASS_TILES: Range = { from: 1, to: 15 };
const COMPASS_BOOST = 1;

export const roll = (random: Random, { from, to }: Range): number => from + nextInt(random, to - from + 1);

/** Clear in any weather, since that can change. */
export const suitsCompass = (slope: Slope, tile: number): boolean =>
  !slope.checkpoints.includes(tile) && dangerAt({ ...slope, weather: 'blizzard' }, tile) === undefined;

/** A tile past `after` where there is one, so that a pupil on the way can still meet it. */
export function placeCompass({ random, options }: Game, after = 0): number {
  const tiles = Array.from({ length: COMPASS_TILES.to }, (_, index) => COMPASS_TILES.from + index);
  const clear = tiles.filter((tile) => suitsCompass(options, tile));
  const ahead = clear.filter((tile) => tile > after);
  return pick(random, ahead.length > 0 ? ahead : clear);
}

export function ask(game: Game, pupil: Pupil, purpose: Purpose, round = 1): void {
  const index = draw(pupil.deck, game.questions.length, game.random);
  const question = at(game.questions, index);
  const options = shuffledOptions(question, game.random);
  const wholeMs = secondsFor(question) * 1000;
  pupil.steps.push({
    kind: 'question',
    purpose,
    question: index,
    options,
    round,
    wholeMs,
    leftMs: wholeMs,
    refundedMs: 0,
  });
}

export function countOn({ crowd }: Game, tile: number, by: number): void {
  crowd[tile] = at(crowd, tile) + by;
}

type Describe = (move: { pupil: number; from: number; to: number }) => Happening;

/** Straight to a tile, meeting nothing on the way. */
export function moveTo(change: Change, pupil: Pupil, tile: number, describe: Describe): void {
  const from = pupil.tile;
  pupil.tile = clamp(tile, 0, SUMMIT_TILE);
  countOn(change.game, from, -1);
  countOn(change.game, pupil.tile, 1);
  announce(change, describe({ pupil: pupil.id, from, to: pupil.tile }));
}

/** Uphill, stopping at the pupil's Map & Compass or fork, so that neither can be jumped over. */
export function climb(change: Change, pupil: Pupil, tiles: number, describe: Describe): void {
  const { game } = change;
  const from = pupil.tile;
  const compassTile = pupil.compass === 'ahead' || pupil.compass === 'held' ? pupil.compassTile : null;
  const stops = [compassTile, pupil.forkTile].flatMap((tile) => (tile !== null && tile > from ? tile : []));
  moveTo(change, pupil, Math.min(from + tiles, ...stops), describe);

  const checkpoint = checkpointBelow(game.options, pupil.tile);
  if (checkpoint > from) announce(change, { type: 'checkpoint', pupil: pupil.id, tile: checkpoint });
  if (pupil.tile === SUMMIT_TILE) {
    pupil.arrival = ++game.arrivals;
    announce(change, { type: 'summit', pupil: pupil.id, arrival: pupil.arrival });
  } else if (pupil.tile === pupil.forkTile) {
    pupil.forkTile = null;
    pupil.steps.push({ kind: 'fork' });
  } else if (pupil.tile === compassTile) {
    if (pupil.compass === 'ahead') ask(game, pupil, 'compass');
    else climb(change, pupil, COMPASS_BOOST, (move) => ({ type: 'compassBoost', ...move }));
  }
}
