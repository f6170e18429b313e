// Maze Duel in a page.
import { expect } from '@playwright/test';
import { dealMaze } from '../../src/games/maze/rules/deal.ts';
import { sidesAt } from '../../src/games/maze/rules/maze.ts';
import { DIRECTIONS, moved } from '../../src/games/maze/rules/movement.ts';

/** Sixteen zero bytes. */
export const SEED = '0'.repeat(32);
export const MAZE = dealMaze(SEED);
export const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];

const { start } = MAZE.players[0];

/** A page counts cells from its player's start, and both players are shown the first seat's maze. */
export const onPage = ([x, y]) => [x - start[0], y - start[1]];

export const sidesOnPage = ([x, y]) => sidesAt(MAZE, [x + start[0], y + start[1]]);

/** The directions of the shortest way. */
export function routeBetween(from, to) {
  const routes = new Map([[String(from), { at: from, ways: [] }]]);
  for (const { at, ways } of routes.values()) {
    for (const way of DIRECTIONS) {
      const next = moved(at, sidesOnPage(at), way);
      if (next && !routes.has(String(next))) routes.set(String(next), { at: next, ways: [...ways, way] });
    }
  }
  return routes.get(String(to)).ways;
}

export const race = (page) => page.locator('.race');

export const inRace = (page) => expect(race(page)).toHaveAttribute('data-phase', 'race');

export const placeOf = async (page) => (await race(page).getAttribute('data-at')).split(',').map(Number);

/** Makes `SEED` the secret seed of the page's bot matches. */
export const fixSeed = (page) =>
  page.addInitScript(() => {
    const random = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (bytes) => (bytes.length === 16 ? bytes.fill(0) : random(bytes));
  });
