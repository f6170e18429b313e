import { expect, test } from 'vitest';
import { winningRoute } from '../../../test/support/maze-routes.js';
import * as maze from '../../apps/library/maze.ts';
import { newProfile, offerChallenge, settle } from '../../apps/library/progress.ts';

test('a host plays a match through the library, is paid, and verifies it', () => {
  const game = maze.createGame('novice', '7');
  expect(maze.view(game)).toMatchObject({ phase: 'countdown', at: [0, 0], cells: { length: 37 } });
  expect([maze.tick(game, 2999), maze.tick(game, 1), maze.report(game)]).toEqual([false, true, undefined]);
  for (const direction of winningRoute(maze.generateMaze('7'))) {
    maze.move(game, ['north', 'east', 'south', 'west'][direction]);
    maze.tick(game, 250);
  }
  expect(maze.report(game)).toMatchObject({
    gameType: 'maze_duel',
    mode: 'novice',
    result: 'win',
    score: 100,
  });
  const profile = offerChallenge(newProfile('host'), maze.MAZE_CHALLENGE);
  expect(settle(profile, [maze.MAZE_CHALLENGE], maze.report(game)).paid.xp).toBe(50);
  expect(maze.MAZE_CHALLENGE.weight).toBe(15);
  expect(maze.verifyMatch(maze.savedMatch(game))).toEqual({ valid: true });
  expect(maze.verifyMatch('{}')).toEqual({ valid: false, reason: 'it is not a Gauntlet match' });
});

test('a player who stands still loses to the bot', () => {
  const game = maze.createGame('master', '7');
  maze.tick(game, 3_600_000);
  expect(maze.report(game)).toMatchObject({ result: 'loss', score: 0 });
});

test('bad arguments are named', () => {
  const game = maze.createGame('novice', '7');
  expect(() => maze.createGame('expert', '7')).toThrow('no tier called "expert"');
  expect(() => maze.move(game, 'up')).toThrow('not "up"');
  expect(() => maze.tick(game, Number.NaN)).toThrow('elapsedMs');
});
