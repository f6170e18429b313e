// Tract's public API. It hides the state and the tuning, so that they can change.
import { type Tier, tierNamed } from '../../core/tiers.ts';
import { type Pace, paceOf as paceWith } from './levels/pace.ts';
import { isStuck } from './rules/autopilot/fly.ts';
import { makePilot, type PilotOptions } from './rules/autopilot/pilot.ts';
import { centreLine, type Frame } from './rules/centre-line.ts';
import { type Controls, packControls, unpackControls } from './rules/controls.ts';
import type { Level } from './rules/level.ts';
import { type Outcome, TRACT_RULES } from './rules/run.ts';
import { setupFor } from './rules/setup.ts';
import type { Point, State } from './rules/state.ts';
import { makeWorld } from './rules/world.ts';

export interface Geometry {
  readonly length: number;
  /** Of the shape alone: names, biomes' colours and events do not change it. */
  readonly hash: string;
  /** From the centre line to the wall at rest. `theta` is in radians: 0 is right, and it rises toward up. */
  wallRho(s: number, theta: number): number;
  /** How far from the centre line the ship is safe on every side, whatever the wall does. */
  freeRadius(s: number): number;
  /** Where the tube lies in space. */
  frame(s: number): Frame;
}

export function geometryOf({ segments }: Level): Geometry {
  const world = makeWorld(segments);
  return {
    length: world.length,
    hash: world.hash(),
    wallRho: world.wallRho,
    freeRadius: (s) => world.freeRadius(world.section(s)),
    frame: centreLine(world),
  };
}

export const paceOf = (level: Level): Pace => paceWith(level);

/** Its fields are no part of the interface. */
export interface Flight {
  readonly state: State;
}

export function createFlight(level: Level, tier: Tier): Flight {
  return { state: TRACT_RULES.start(setupFor(level, tierNamed(tier))) };
}

/** Lets one tick pass, with the controls held so. */
export function step({ state }: Flight, controls: Controls): void {
  TRACT_RULES.step(state, packControls({ ...controls, x: controls.x || 0, y: controls.y || 0 }));
}

/** Undefined until the flight is over. */
export const outcome = ({ state }: Flight): Outcome | undefined => TRACT_RULES.outcome(state);

export interface View {
  readonly ship: Point & { readonly coat: number; readonly hull: number };
  readonly score: number;
  readonly deaths: number;
  /** All else that is in sight. `kind` is a level's id for it, or `gate`, `glob`, a shot or a boss's attack. */
  readonly things: readonly (Point & { readonly kind: string })[];
}

export function view({ state }: Flight): View {
  const { ship, tally, deaths, foes, hazards, pickups, shots, gates, globs, boss } = state;
  const things = [
    ...[...foes, ...hazards, ...pickups, ...shots, ...(boss ? [boss] : [])],
    ...gates.map((gate) => ({ ...gate, kind: 'gate' })),
    ...globs.map((glob) => ({ ...glob, kind: 'glob' })),
  ];
  return {
    ship: { s: ship.s, x: ship.x, y: ship.y, coat: ship.coat, hull: ship.hull },
    score: tally.score,
    deaths: deaths.length,
    things: things.map(({ kind, s, x, y }) => ({ kind, s, x, y })),
  };
}

/** An autopilot for one flight. Call it once before each `step`, for the controls. It quits where it is stuck. */
export function createPilot({ state }: Flight, options: PilotOptions = {}): () => Controls {
  const pilot = makePilot(options);
  return () => {
    if (isStuck(state)) return { x: 0, y: 0, quit: true };
    const input = pilot(state);
    return input === 0 ? state.controls : unpackControls(input);
  };
}
