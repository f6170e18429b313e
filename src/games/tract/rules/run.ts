// A flight from its start to its end: all that a replay needs.
import type { Rules } from '../../../core/replay.ts';
import { fight, newBoss, startPhase } from './boss.ts';
import { HANDS_OFF, unpackControls } from './controls.ts';
import { courseOf } from './course.ts';
import { flyShip } from './flight.ts';
import { moveFoes, moveGlobs } from './foes.ts';
import { GAME_ID, RULES_VERSION } from './identity.ts';
import type { Setup } from './setup.ts';
import { collect, scroll } from './spawning.ts';
import { BOSS_ID, type Body, cue, type Ship, type State, type Tally } from './state.ts';
import { handleTrigger, moveShots } from './weapons.ts';

export interface Outcome extends Readonly<Tally> {
  readonly result: 'cleared' | 'abandoned';
  /** The clock runs on through deaths. */
  readonly ticks: number;
  readonly deaths: number;
}

function newShip({ tuning }: Setup, s: number): Ship {
  const { coat, hull, safeTicks } = tuning.ship;
  return {
    s,
    x: 0,
    y: 0,
    vs: tuning.flight.brakeSpeed,
    vx: 0,
    vy: 0,
    coat,
    hull,
    safeTicks,
    scrapeTicks: 0,
    rollTicks: 0,
    rollWaitTicks: 0,
    rollSide: 1,
    reloadTicks: 0,
    overdriveTicks: 0,
    wreckTicks: 0,
    heldTicks: 0,
    isTapWaiting: false,
    sighted: null,
    lock: null,
    isMired: false,
  };
}

const emptyTube = () => ({ boss: null, foes: [], shots: [], globs: [], hazards: [], pickups: [], gates: [] });

function start(setup: Setup): State {
  const { checkpoints, boss, world } = courseOf(setup);
  const s = Math.min(setup.from, boss?.s ?? world.length);
  const tally = { score: 0, kills: 0, samples: 0, gates: 0 };
  const index = checkpoints.filter((checkpoint) => checkpoint <= s).length;
  const state: State = {
    setup,
    tick: 0,
    controls: unpackControls(HANDS_OFF),
    ship: newShip(setup, s),
    ...emptyTube(),
    spent: [],
    deaths: [],
    cues: [],
    tally,
    streak: 0,
    checkpoint: { s, index, tally: { ...tally }, spent: 0 },
    upcoming: 0,
    lastBorn: BOSS_ID,
    result: null,
  };
  scroll(state);
  return state;
}

function returnToCheckpoint(state: State): void {
  const { checkpoint, setup, boss } = state;
  const event = courseOf(setup).boss;
  Object.assign(state, {
    ship: newShip(setup, checkpoint.s),
    tally: { ...checkpoint.tally },
    streak: 0,
    upcoming: 0,
    ...emptyTube(),
    spent: state.spent.slice(0, checkpoint.spent),
  });
  if (event && boss && boss.stance !== 'waiting') {
    state.boss = { ...newBoss(state, event), s: boss.phaseStart };
    startPhase(state, state.boss, boss.phase);
  }
  scroll(state);
  cue(state, 'respawn', state.ship);
}

function isCleared({ ship, boss, setup }: State): boolean {
  const course = courseOf(setup);
  if (ship.wreckTicks > 0) return false;
  return course.boss
    ? boss?.stance === 'dying' && boss.stanceAge >= boss.stanceTicks
    : ship.s >= course.world.length;
}

function step(state: State, input: number): void {
  state.cues = [];
  if (state.result) return;
  const before = state.controls;
  if (input !== 0) state.controls = unpackControls(input);
  state.tick++;
  if (state.controls.quit) state.result = 'abandoned';
  else if (state.ship.wreckTicks > 0) {
    if (--state.ship.wreckTicks === 0) returnToCheckpoint(state);
  } else {
    const event = courseOf(state.setup).boss;
    flyShip(state, before);
    scroll(state);
    moveFoes(state);
    moveGlobs(state);
    if (state.ship.wreckTicks > 0) return;
    handleTrigger(state, before);
    moveShots(state);
    collect(state);
    if (event && state.boss) fight(state, state.boss, event);
    if (!isCleared(state)) return;
    state.result = 'cleared';
    cue(state, 'cleared', state.ship);
  }
}

const outcome = ({ result, tally, tick, deaths }: State): Outcome | undefined =>
  result ? { result, ...tally, ticks: tick, deaths: deaths.length } : undefined;

const placeOf = ({ s, x, y }: Body) => [s, x, y];

const fingerprint = ({ tick, ship, tally, deaths, foes, shots, globs, hazards, boss }: State): number[] => [
  ...[tick, ship.vs, ship.vx, ship.vy, ship.coat, ship.hull, tally.score, deaths.length, hazards.length],
  ...[ship, ...foes, ...shots, ...globs].flatMap(placeOf),
  ...(boss ? [...placeOf(boss), boss.phase, boss.hp] : []),
];

export const TRACT_RULES: Rules<Setup, State, Outcome> = {
  id: GAME_ID,
  version: RULES_VERSION,
  start,
  step,
  outcome,
  fingerprint,
};
