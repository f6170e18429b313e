// The phrases that dealt beats are made of: a few events that ask for one thing.

import { lerp } from '../../../../core/numbers.ts';
import type { Archetype } from '../../rules/balance.ts';
import { ENEMIES, type EnemyId, type HazardId } from '../../rules/enemies.ts';
import type { HazardEvent, LevelEvent } from '../../rules/level.ts';

/** A beat's handwriting, which all its phrases share. */
interface Hand {
  /** Where the phrase begins around the tube, and how far each member goes on round. */
  readonly theta: number;
  readonly turn: number;
  /** From 0 to 1. */
  readonly heat: number;
}

/** Its events count their `s` from its own start. */
export type Phrase = (hand: Hand) => readonly LevelEvent[];

const some = (least: number, most: number, heat: number) => Math.round(lerp(least, most, heat));

const row =
  (id: HazardId, counts: readonly [number, number], fields: Partial<HazardEvent>): Phrase =>
  ({ theta, turn, heat }) => [
    { s: 0, type: 'hazard', id, theta, turn, count: some(...counts, heat), ...fields },
  ];

const gates = (
  s: number,
  theta: number,
  turn: number,
  count: number,
  spread: number,
  rho: number,
): LevelEvent => ({
  s,
  type: 'gate',
  theta,
  rho,
  count,
  spread,
  turn,
});

/** Waves whose holes lie off the centre line, each with a gate to show the way. */
const surges = ({ theta, turn }: Hand, count: number, spread: number): LevelEvent[] => [
  { s: 0, type: 'hazard', id: 'surge', theta, rho: 0.62, count, spread, turn, size: 4 },
  gates(0, theta, turn, count, spread, 0.62),
];

/** Acid over the centre line, and gates on the dry side. */
const bank = (s: number, theta: number, span: number): LevelEvent[] => [
  { s, type: 'hazard', id: 'acid', theta, rho: 0, span, size: 0.5 },
  gates(s, theta + 160, 20, 3, span / 3, 0.55),
];

export const HAZARDS = {
  teeth: row('teeth', [2, 3], { rho: 0.35, spread: 46 }),
  tongues: row('tongue', [1, 3], { spread: 44 }),
  valves: row('valve', [2, 3], { rho: 0.45, spread: 48, size: 3.2 }),
  villi: (hand) =>
    row('villus', [5, 10], { rho: 0.25, spread: 13 })({ ...hand, turn: Math.sign(hand.turn) * 45 }),
  lumps: row('lump', [3, 6], { rho: 0.45, spread: 22 }),
  surges: (hand) => surges(hand, some(2, 3, hand.heat), 50),
  acid: ({ theta }) => bank(0, theta, 90),
  current: ({ theta }) => [
    { s: 0, type: 'hazard', id: 'current', theta, span: 84 },
    gates(14, theta + 150, 30, 3, 30, 0.4),
  ],
} satisfies Record<string, Phrase>;

/** Each wrecks an unsteered ship on Novice, whenever it comes. */
export const OPENINGS: readonly Phrase[] = [
  (hand) => surges(hand, 7, 42),
  ({ theta }) => [...bank(0, theta, 111), ...bank(150, theta + 180, 111)],
  (hand) => [...surges(hand, 4, 42), ...bank(170, hand.theta + 3 * hand.turn + 180, 99)],
];

/** A dealt tube may be a player's first, so its opening says that the gates mark the way. */
export const teachingGates =
  (phrase: Phrase): Phrase =>
  (hand) => {
    const events = phrase(hand);
    const first = events.find(({ type }) => type === 'gate');
    return events.map((event) => (event === first ? { ...event, hint: 'gates' } : event));
  };

export const gateRun: Phrase = ({ theta, turn }) => [gates(0, theta, Math.sign(turn) * 55, 5, 28, 0.45)];

/** How each kind of enemy comes: the least and most of them, how far apart, and how far from the centre line. */
const FLIGHTS: Readonly<
  Record<Archetype, readonly [least: number, most: number, spread: number, rho: number]>
> = {
  drifter: [4, 7, 7, 0.35],
  weaver: [4, 7, 8, 0.3],
  hunter: [2, 4, 16, 0.5],
  charger: [2, 3, 18, 0.55],
  spitter: [1, 2, 14, 0.35],
  splitter: [1, 3, 20, 0.3],
  shell: [1, 2, 44, 0.25],
  bud: [2, 4, 6, 0.4],
};

export const flightOf =
  (id: EnemyId): Phrase =>
  ({ theta, turn, heat }) => {
    const [least, most, spread, rho] = FLIGHTS[ENEMIES[id]];
    // A snake keeps to one line.
    const round = ENEMIES[id] === 'weaver' ? 0 : turn;
    return [{ s: 0, type: 'enemy', id, theta, rho, count: some(least, most, heat), spread, turn: round }];
  };
