// Maze Duel in a page.
import { expect } from '@playwright/test';
import { dealMaze } from '../../src/games/maze/rules/deal.ts';
import { sidesAt } from '../../src/games/maze/rules/maze.ts';
import { routeBetween } from './maze-routes.js';

/** Sixteen zero bytes. */
export const SEED = '0'.repeat(32);
export const MAZE = dealMaze(SEED);
export const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];

const { start } = MAZE.players[0];

/** A page counts cells from its player's start, and both players are shown the first seat's maze. */
export const onPage = ([x, y]) => [x - start[0], y - start[1]];

const inMaze = ([x, y]) => [x + start[0], y + start[1]];

export const sidesOnPage = (point) => sidesAt(MAZE, inMaze(point));

/** The directions of the shortest way. */
export const routeOnPage = (from, to) => routeBetween(MAZE, inMaze(from), inMaze(to));

export const race = (page) => page.locator('.race');

export const inRace = (page) => expect(race(page)).toHaveAttribute('data-phase', 'race');

export const placeOf = async (page) => (await race(page).getAttribute('data-at')).split(',').map(Number);

/** Makes `SEED` the secret seed of the page's bot matches. */
export const fixSeed = (page) =>
  page.addInitScript(() => {
    const random = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (bytes) => (bytes.length === 16 ? bytes.fill(0) : random(bytes));
  });
