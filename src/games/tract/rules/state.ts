import type { Attack, BossId, HazardKind } from './balance.ts';
import type { Controls } from './controls.ts';
import type { EnemyId, PickupId } from './enemies.ts';
import type { Setup } from './setup.ts';

/** How far ahead of the ship things come into play, and how far behind it they leave. */
export const SIGHT = 150;
export const BEHIND = 14;

export interface Point {
  s: number;
  x: number;
  y: number;
}

/** Its speeds are those of the last tick, so a front end can draw between ticks. */
export interface Body extends Point {
  vs: number;
  vx: number;
  vy: number;
}

/** The index of its placement in the level. Things spawned in play count down from -2. */
interface Identified {
  readonly id: number;
}

export const BOSS_ID = -1;

export interface Target extends Body, Identified {
  readonly size: number;
  hp: number;
  hurtAt: number;
}

export interface Ship extends Body {
  coat: number;
  hull: number;
  /** Each of these counts down to 0. */
  safeTicks: number;
  scrapeTicks: number;
  rollTicks: number;
  rollWaitTicks: number;
  reloadTicks: number;
  overdriveTicks: number;
  wreckTicks: number;
  /** -1 for a roll to the left. */
  rollSide: number;
  /** How long the trigger has been held. */
  heldTicks: number;
  /** A tap that came during the reload. */
  isTapWaiting: boolean;
  /** The target that a pellet would bend to, and the one that the held shot is locked on. */
  sighted: number | null;
  lock: number | null;
  isMired: boolean;
}

export interface Foe extends Target {
  readonly kind: EnemyId;
  readonly homeX: number;
  readonly homeY: number;
  /** Ticks since it woke. */
  age: number;
  /** `warning` comes before every dash and every glob. */
  mood: 'idle' | 'warning' | 'attacking';
}

export interface Shot extends Body, Identified {
  /** `returned` is a glob that a roll sent back. */
  readonly kind: 'pellet' | 'blast' | 'returned';
  readonly target: number | null;
}

export type Glob = Body & Identified;

export interface Hazard extends Point, Identified {
  readonly kind: HazardKind;
  vs: number;
  /** Where it was put. Only a surge or a boss's attack leaves there. */
  readonly anchor: number;
  /** In radians: the side that it grows from, closes from, lies on or pushes toward. */
  readonly angle: number;
  /** The tube's radius there. */
  readonly reach: number;
  readonly size: number;
  /** Along the tube: from `s` for a zone, and around `s` for a barrier. */
  readonly depth: number;
  readonly period: number;
  readonly phase: number;
}

export interface Pickup extends Point, Identified {
  readonly kind: PickupId;
}

export interface Gate extends Point, Identified {
  result: 'ahead' | 'passed' | 'missed';
}

/** Its place is that of its weak point, which can be hurt only while it is `open`. */
export interface Boss extends Target {
  readonly kind: BossId;
  /** From 0. Each starts with `entering`. */
  phase: number;
  stance: 'waiting' | 'entering' | 'warning' | 'striking' | 'open' | 'dying';
  /** How long it has held this stance, and how long it will. */
  stanceAge: number;
  stanceTicks: number;
  /** The attack that it warns of or makes, and its place in the round. */
  attack: Attack;
  turn: number;
  /** Counts the phase's attacks. The count varies them, so they need no randomness and can be learnt. */
  attacks: number;
  /** Fixed as the warning starts: where the attack will fall or leave its opening, and its angle. */
  aim: { x: number; y: number; angle: number };
  phaseAge: number;
  /** Where it stood as the phase began. */
  phaseStart: number;
  /** From 0 to 1, when the phase is lost: the coat and hull worn, the distance fled, or the time gone. */
  pressure: number;
}

export interface Tally {
  score: number;
  kills: number;
  samples: number;
  gates: number;
}

interface Checkpoint {
  readonly s: number;
  /** The start is 0. The level's checkpoints follow, and then the boss's phases. */
  readonly index: number;
  readonly tally: Readonly<Tally>;
  /** How many entries of `spent` a return to it keeps. */
  readonly spent: number;
}

export type Cause = 'wall' | 'foe' | 'glob' | HazardKind | 'worn' | 'escaped' | 'doom';

export type CueKind =
  | ('pellet' | 'charged' | 'lock' | 'blast' | 'burst' | 'hit' | 'clink' | 'kill')
  | ('roll' | 'deflect' | 'hurt' | 'scrape' | 'corrode' | 'coatGone' | 'death' | 'respawn')
  | (PickupId | 'gate' | 'gateMissed' | 'checkpoint' | 'warn' | 'spit' | 'dash' | 'cleared')
  | ('bossEnters' | 'bossWarns' | 'bossStrikes' | 'bossOpens' | 'bossHit' | 'bossBreaks' | 'bossDies');

/** Something that happened this tick, for sound and sparks. */
export interface Cue extends Readonly<Point> {
  readonly kind: CueKind;
  /** The points that it scored. */
  readonly score: number;
}

export interface State {
  readonly setup: Setup;
  tick: number;
  controls: Required<Controls>;
  ship: Ship;
  foes: Foe[];
  shots: Shot[];
  globs: Glob[];
  hazards: Hazard[];
  pickups: Pickup[];
  gates: Gate[];
  boss: Boss | null;
  tally: Tally;
  /** Gates passed since the last miss or harm. */
  streak: number;
  checkpoint: Checkpoint;
  /** The ids of what has been killed or taken, which a return to the checkpoint does not bring back. */
  spent: number[];
  /** The first placement that has yet to come into play. */
  upcoming: number;
  lastBorn: number;
  deaths: { readonly checkpoint: number; readonly s: number; readonly cause: Cause }[];
  result: 'cleared' | 'abandoned' | null;
  cues: Cue[];
}

export function cue(state: State, kind: CueKind, { s, x, y }: Point, score = 0): void {
  state.tally.score += score;
  state.cues.push({ kind, s, x, y, score });
}

export const isFighting = ({ boss }: State): boolean => boss !== null && boss.stance !== 'waiting';

export const isWreckedHere = ({ deaths, checkpoint }: State, times: number): boolean =>
  deaths.at(-times)?.checkpoint === checkpoint.index;

export const newId = (state: State): number => --state.lastBorn;
