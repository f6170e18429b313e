import { pick, type Random } from '../../../core/random.ts';

const SIDE = 3;

/** Row by row; 0 is the gap. */
export const SOLVED: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 0];

const SCRAMBLE_MOVES = 10;

/** The numbered tiles that touch the gap. */
export function movableTiles(tiles: readonly number[]): number[] {
  const gap = tiles.indexOf(0);
  const steps = (place: number) =>
    Math.abs((place % SIDE) - (gap % SIDE)) + Math.abs(Math.floor(place / SIDE) - Math.floor(gap / SIDE));
  return tiles.filter((_, place) => steps(place) === 1);
}

export function slide(tiles: readonly number[], tile: number): number[] {
  return tiles.map((other) => (other === tile ? 0 : other === 0 ? tile : other));
}

export const isSolved = (tiles: readonly number[]): boolean =>
  tiles.every((tile, place) => tile === SOLVED[place]);

/** Made by moves from the solved board. None is undone, and the shortest loop takes 12, so it is never solved. */
export function scrambled(random: Random): number[] {
  let tiles = [...SOLVED];
  let last = 0;
  for (let move = 0; move < SCRAMBLE_MOVES; move++) {
    last = pick(
      random,
      movableTiles(tiles).filter((tile) => tile !== last),
    );
    tiles = slide(tiles, last);
  }
  return tiles;
}
