import { INPUTS } from '../../src/games/lanes/rules/body.ts';
import { courseOf } from '../../src/games/lanes/rules/course.ts';
import { giveUp, newGame, press, tick } from '../../src/games/lanes/rules/game.ts';
import { start, step } from '../../src/games/lanes/rules/run.ts';
import { dealSetup } from '../../src/games/lanes/rules/track.ts';
import { TICK_MS } from '../../src/games/lanes/rules/tuning.ts';

const LENGTHS = { hurdle: 0.25, beam: 0.4, wall: 1, pit: 5, cart: 20, rolling: 3 };

export const obstacle = (kind, lane, z, more) => ({ kind, lane, z, length: LENGTHS[kind], ...more });
export const row = (kind, z) => [-1, 0, 1].map((lane) => obstacle(kind, lane, z));

/** A track of one's own, run at an even `speed` in metres a tick. */
export function setupWith(obstacles, { speed = 0.25, length = 200, coins = [], pickups = [] } = {}) {
  const { tuning, ...rest } = dealSetup('novice', 'own');
  const track = { obstacles: obstacles.toSorted((one, other) => one.z - other.z), coins, pickups };
  return { ...rest, length, tuning: { ...tuning, startSpeed: speed, topSpeed: speed }, track };
}

/** `moves` are by tick, where 0 is the first step. Returns the run, with every cue that it gave. */
export function play(setup, moves = {}, ticks = Number.POSITIVE_INFINITY) {
  const run = start(setup);
  const heard = [];
  while (!run.result && run.tick < ticks) {
    step(run, INPUTS[moves[run.tick] ?? 'none']);
    heard.push(...run.cues.map(({ kind }) => kind));
  }
  return Object.assign(run, { heard });
}

/** The proved plan as far as `length`, each move on the tick that `aim` picks. */
export function plannedMoves(setup, length = setup.length, aim = ({ from, to }) => (from + to) >> 1) {
  return Object.fromEntries(courseOf(setup, length).plan.map((move) => [aim(move), move.input]));
}

/** Plays as a front end does, to the end of the run's last moment. It gives up after `ticks`. */
export function playGame(setup, moves = {}, ticks = Number.POSITIVE_INFINITY) {
  const game = newGame(setup);
  game.phase = 'playing';
  for (let now = 0; now < ticks; now++) {
    if (moves[now]) press(game, moves[now]);
    if (!tick(game, TICK_MS)) return game;
  }
  giveUp(game);
  return game;
}

/** A copy to try inputs on. It deals no track, so it is good only for what is already laid. */
export const forkOf = (run) => ({
  ...run,
  body: { ...run.body },
  around: { ...run.around, coins: [], reach: Number.MAX_VALUE },
  cues: [],
});
