// Combat balance at Journeyman. A threat is what the pacing model counts; the weakest enemy's is 1.

const SHIP = {
  coat: 100,
  hull: 100,
  safeTicks: 60,
  /** A second of scraping the wall. */
  scrapeDamage: 30,
  pelletDamage: 1,
  pelletEveryTicks: 8,
  /** Relative to the ship's speed. */
  shotSpeed: 85,
  shotRadius: 0.5,
  range: 46,
  /** A pellet bends to a target whose edge is this near its line, at this speed. */
  aimAssist: 1.5,
  pelletHoming: 14,
  chargeTicks: 32,
  lockRadius: 7,
  blastDamage: 6,
  blastRadius: 5.5,
  blastHoming: 60,
  overdriveTicks: 480,
  coatRenewal: 50,
  pickupRadius: 1.7,
  sampleScore: 300,
  gateRadius: 2.4,
  /** Multiplied by the number of gates in a row, up to `gateStreak`. Any damage resets that. */
  gateScore: 25,
  gateStreak: 4,
};

const ARCHETYPES = {
  /** Bobs where it was put. */
  drifter: { hp: 1, size: 1.2, speed: 1.5, damage: 20, score: 100, threat: 1 },
  /** Swims up the tube from side to side. */
  weaver: { hp: 1, size: 1.1, speed: 6, damage: 20, score: 100, threat: 1.25 },
  /** Steers into the ship's line. */
  hunter: { hp: 2, size: 1.3, speed: 3.5, damage: 25, score: 150, threat: 1.5 },
  /** Takes aim, then dashes. */
  charger: { hp: 2, size: 1.2, speed: 20, damage: 30, score: 150, threat: 1.75 },
  /** Backs away from the ship, spitting. */
  spitter: { hp: 5, size: 1.4, speed: 4, damage: 20, score: 250, threat: 2.5 },
  /** Bursts into buds. */
  splitter: { hp: 3, size: 1.8, speed: 1, damage: 25, score: 100, threat: 2 },
  /** Shrugs off pellets: it takes a held shot, or a glob sent back. */
  shell: { hp: 4, size: 2.3, speed: 1.6, damage: 35, score: 300, threat: 3 },
  /** Flies wide, then closes in. */
  bud: { hp: 1, size: 0.8, speed: 3, damage: 12, score: 50, threat: 1 },
};

const HABITS = {
  /** How near the ship an enemy wakes. */
  wakeRange: 58,
  warnTicks: 36,
  spitterLead: 33,
  spitEveryTicks: 84,
  spitterStayTicks: 330,
  /** How fast a glob and the ship meet. */
  globSpeed: 34,
  globRadius: 0.7,
  globDamage: 18,
  returnedDamage: 4,
  buds: 2,
};

/**
 * `size` is half the opening of a barrier at its narrowest, or the radius of a body; `period` is in seconds;
 * `depth` is along the tube. `force` is damage: by the blow, or by the second in acid. For a current it is speed.
 */
const HAZARDS = {
  teeth: { force: 30, size: 2.6, period: 2.6, depth: 3, threat: 1.5 },
  tongue: { force: 25, size: 2.4, period: 3.2, depth: 0, threat: 1.5 },
  saliva: { force: 0, size: 4, period: 1, depth: 30, threat: 0.4 },
  valve: { force: 30, size: 2.9, period: 2.8, depth: 2, threat: 1.4 },
  lump: { force: 25, size: 2.2, period: 1, depth: 0, threat: 0.6 },
  villus: { force: 20, size: 0.9, period: 2.4, depth: 0, threat: 0.4 },
  acid: { force: 45, size: 1, period: 4, depth: 100, threat: 2 },
  current: { force: 5.5, size: 1, period: 1, depth: 80, threat: 1 },
  surge: { force: 70, size: 3, period: 1, depth: 2, threat: 1.5 },
  // Only bosses throw these.
  sweep: { force: 22, size: 1.3, period: 5, depth: 0, threat: 0 },
  clench: { force: 22, size: 3.2, period: 1, depth: 2, threat: 0 },
  lash: { force: 35, size: 1.6, period: 1, depth: 0, threat: 0 },
  coil: { force: 35, size: 3.1, period: 1, depth: 2, threat: 0 },
  rubble: { force: 22, size: 2, period: 1, depth: 0, threat: 0 },
  crush: { force: 26, size: 2.5, period: 1, depth: 3, threat: 0 },
  gas: { force: 6, size: 1, period: 1, depth: 60, threat: 0 },
};

export const ATTACKS = ['spit', 'sweep', 'clench', 'lash', 'eggs', 'coil', 'rubble', 'crush', 'gas'] as const;

export type Attack = (typeof ATTACKS)[number];

export interface BossBalance {
  /** How far ahead of the ship it starts. */
  readonly lead: number;
  /** The radius of its weak point. */
  readonly size: number;
  /** Its speed down the tube. If that is 0, the ship is held in place for the fight. */
  readonly speed: number;
  /** The longest that a phase can last. A boss that flees is bound by its event's `span` instead. */
  readonly seconds: number;
  readonly warnTicks: number;
  readonly openTicks: number;
  /** For each phase. */
  readonly score: number;
  readonly threat: number;
  /** In each round the boss makes these attacks in turn, and then opens its weak point. */
  readonly phases: readonly { readonly hp: number; readonly attacks: readonly Attack[] }[];
}

export type BossId = 'guardian' | 'tapeworm' | 'blockage';

const BOSSES: Readonly<Record<BossId, BossBalance>> = {
  guardian: {
    lead: 34,
    size: 2.6,
    speed: 0,
    seconds: 30,
    warnTicks: 50,
    openTicks: 200,
    score: 1000,
    threat: 8,
    phases: [
      { hp: 26, attacks: ['spit'] },
      { hp: 26, attacks: ['sweep', 'spit'] },
      { hp: 26, attacks: ['clench', 'sweep'] },
    ],
  },
  tapeworm: {
    lead: 23,
    size: 2,
    speed: 19.5,
    seconds: 0,
    warnTicks: 46,
    openTicks: 200,
    score: 1200,
    threat: 9,
    phases: [
      { hp: 30, attacks: ['lash'] },
      { hp: 28, attacks: ['eggs', 'lash'] },
      { hp: 28, attacks: ['coil', 'lash'] },
    ],
  },
  blockage: {
    lead: 38,
    size: 2.2,
    speed: 0,
    seconds: 30,
    warnTicks: 46,
    openTicks: 190,
    score: 1500,
    threat: 10,
    phases: [
      { hp: 34, attacks: ['rubble'] },
      { hp: 32, attacks: ['crush', 'rubble'] },
      { hp: 28, attacks: ['gas', 'crush', 'rubble'] },
    ],
  },
};

const FIGHTS = {
  entranceTicks: 80,
  /** From an attack leaving the boss to its reaching the ship. */
  strikeTicks: 66,
  dyingTicks: 170,
  /** The share of the Guardian's phase that a whole coat lasts. The bare hull lasts the rest. */
  coatShare: 0.85,
  /** The nearest that the ship comes to the Tapeworm, and the Blockage to the ship. */
  nearest: 16,
  /** Hull lost each second to the Blockage's grit. */
  grind: 0.8,
};

export const BALANCE = {
  ship: SHIP,
  archetypes: ARCHETYPES,
  habits: HABITS,
  hazards: HAZARDS,
  bosses: BOSSES,
  fights: FIGHTS,
};

export type Balance = Readonly<typeof BALANCE>;
export type Archetype = keyof typeof ARCHETYPES;
export type HazardKind = keyof typeof HAZARDS;
