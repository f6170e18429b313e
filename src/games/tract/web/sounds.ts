import { prepareSound, type Sound } from '../../../platform/browser/sound.ts';
import type { Attack } from '../rules/balance.ts';
import type { BiomeId } from '../rules/biomes.ts';
import { courseOf } from '../rules/course.ts';
import type { Cue, CueKind, State } from '../rules/state.ts';

const CUES: Readonly<Record<Exclude<CueKind, 'bossWarns'>, Sound>> = {
  pellet: [0.22, 0, 760, 0, 0.01, 0.06, 1, 1.4, -28],
  charged: [0.35, 0, 440, 0.03, 0.05, 0.08, 0, 1, 16],
  lock: [0.35, 0, 1320, 0, 0.07, 0.03, 1, 1, 0, 0, 440, 0.04],
  blast: [0.6, 0, 330, 0, 0.06, 0.18, 2, 1.2, -9, 0, 0, 0, 0, 0.3],
  burst: [0.7, 0, 90, 0, 0.05, 0.26, 4, 1.6, -1, 0, 0, 0, 0, 1],
  hit: [0.3, 0, 240, 0, 0.01, 0.05, 0, 1, -14, 0, 0, 0, 0, 0.6],
  clink: [0.2, 0, 2100, 0, 0, 0.05, 1, 3],
  kill: [0.55, 0, 170, 0, 0.03, 0.11, 0, 1.6, 26, 0, 0, 0, 0, 0.5],
  roll: [0.3, 0, 300, 0.06, 0.06, 0.16, 0, 1, 5, 0, 0, 0, 0, 4],
  deflect: [0.5, 0, 880, 0, 0.03, 0.14, 1, 2, 22],
  hurt: [0.85, 0, 130, 0, 0.05, 0.18, 2, 2, -3, 0, 0, 0, 0, 1],
  scrape: [0.35, 0, 110, 0.01, 0.08, 0.08, 4, 1, 0, 0, 0, 0, 0, 3],
  corrode: [0.2, 0, 1800, 0.02, 0.08, 0.08, 4, 0.6, 0, 0, 0, 0, 0, 8],
  coatGone: [0.6, 0, 740, 0, 0.26, 0.08, 2, 1, 0, 0, -220, 0.07, 0.14],
  death: [1, 0, 100, 0, 0.1, 0.45, 4, 2, -1, 0, 0, 0, 0, 1],
  respawn: [0.4, 0, 200, 0.05, 0.08, 0.14, 0, 1, 8],
  coat: [0.55, 0, 330, 0.02, 0.14, 0.16, 0, 1, 0, 0, 110, 0.06, 0.06],
  overdrive: [0.6, 0, 220, 0.01, 0.22, 0.16, 2, 1, 6, 0, 110, 0.05, 0.05],
  sample: [0.6, 0, 784, 0, 0.2, 0.26, 0, 1.4, 0, 0, 196, 0.07, 0.08],
  gate: [0.45, 0, 523, 0, 0.04, 0.2, 0, 1.6],
  gateMissed: [0.2, 0, 180, 0, 0.03, 0.09, 1, 1, -3],
  checkpoint: [0.45, 0, 392, 0.01, 0.14, 0.2, 1, 1, 0, 0, 196, 0.09],
  warn: [0.3, 0, 980, 0, 0.05, 0.04, 2, 1, 4],
  spit: [0.35, 0, 420, 0, 0.02, 0.1, 0, 1, -12, 0, 0, 0, 0, 1.5],
  dash: [0.35, 0, 160, 0.02, 0.06, 0.12, 2, 1, 12, 0, 0, 0, 0, 1],
  cleared: [0.8, 0, 392, 0.01, 0.42, 0.36, 1, 1, 0, 0, 98, 0.1, 0.11],
  bossEnters: [0.9, 0, 62, 0.12, 0.36, 0.36, 2, 2, -0.1, 0, 0, 0, 0, 0.4],
  bossStrikes: [0.6, 0, 120, 0, 0.05, 0.2, 4, 1.4, -2, 0, 0, 0, 0, 0.6],
  bossOpens: [0.6, 0, 660, 0, 0.16, 0.16, 0, 1, 0, 0, 330, 0.08],
  bossHit: [0.4, 0, 150, 0, 0.02, 0.08, 1, 2, -6, 0, 0, 0, 0, 0.5],
  bossBreaks: [0.9, 0, 150, 0, 0.16, 0.36, 4, 2, -1, 0, -30, 0.1, 0.1, 0.8],
  bossDies: [1, 0, 120, 0.02, 0.4, 0.6, 4, 2, -0.3, 0, -12, 0.12, 0.14, 1],
};

/** Within a fight, no two share a pitch or a contour: one rises, one falls and one stutters. */
const WARNINGS: Readonly<Record<Attack, Sound>> = {
  spit: [0.6, 0, 260, 0, 0.3, 0.05, 0, 1, 24, 0, 0, 0, 0.09],
  sweep: [0.5, 0, 300, 0.05, 0.3, 0.1, 2, 1, 3],
  clench: [0.8, 0, 190, 0.02, 0.3, 0.14, 1, 2, -0.6],
  lash: [0.5, 0, 1300, 0.02, 0.18, 0.14, 2, 1, -6],
  eggs: [0.5, 0, 700, 0, 0.3, 0.04, 0, 2, 30, 0, 0, 0, 0.06],
  coil: [0.7, 0, 140, 0.05, 0.32, 0.1, 1, 1, 1.4],
  rubble: [0.8, 0, 110, 0, 0.32, 0.08, 4, 1, -8, 0, 0, 0, 0.08, 0.6],
  crush: [0.7, 0, 330, 0, 0.32, 0.12, 2, 2, 0, 0, -165, 0.18],
  gas: [0.4, 0, 500, 0.16, 0.2, 0.12, 0, 1, 4, 0, 0, 0, 0, 9],
};

const HEARTBEAT: Sound = [0.6, 0, 64, 0.01, 0.03, 0.14, 0, 1.4, -0.4];
const SECOND_BEAT_TICKS = 14;
const BOSS_BEAT_TICKS = 38;
const MURMUR_EVERY_TICKS = 157;

/** The giant's pulse, which is nearest and quickest beside the heart, and each place's own murmur. */
const AMBIENCE: Readonly<Record<BiomeId, { beatTicks: number; murmur: Sound }>> = {
  oral: { beatTicks: 76, murmur: [0.07, 0, 240, 0.4, 0.1, 0.5, 0, 1, 0, 0, 0, 0, 0, 12] },
  esophagus: { beatTicks: 54, murmur: [0.22, 0, 150, 0.06, 0.08, 0.22, 0, 1, -0.7] },
  stomach: { beatTicks: 66, murmur: [0.18, 0, 110, 0.05, 0.36, 0.2, 0, 1, 9, 0, 0, 0, 0.11] },
  smallIntestine: { beatTicks: 60, murmur: [0.1, 0, 380, 0.03, 0.24, 0.16, 0, 1, 16, 0, 0, 0, 0.07] },
  colon: { beatTicks: 84, murmur: [0.22, 0, 52, 0.25, 0.25, 0.4, 2, 1, -0.05, 0, 0, 0, 0, 0.5] },
  appendix: { beatTicks: 110, murmur: [0.12, 0, 1175, 0, 0.01, 0.6, 0, 1] },
};

/** Steps of a pentatonic scale, which a run of gates climbs and murmurs wander over. */
const STEPS = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2];

const ALL = [
  HEARTBEAT,
  ...Object.values(AMBIENCE).map(({ murmur }) => murmur),
  ...Object.values(CUES),
  ...Object.values(WARNINGS),
];

/** Makes one more of the sounds, if any is left, so that none need be made in the thick of play. */
export const rehearse = (): void => void ALL.some(prepareSound);

type Play = (sound: Sound, rate?: number) => void;

function playCue(kind: CueKind, { boss, streak }: State, play: Play): void {
  if (kind === 'gate') play(CUES.gate, STEPS[Math.min(streak, STEPS.length) - 1]);
  else if (kind !== 'bossWarns') play(CUES[kind]);
  else if (boss) play(WARNINGS[boss.attack]);
}

/** Returns the function to call once a frame. All of it follows the ticks, so a pause is silent. */
export function listenToFlights(play: Play) {
  let heardTick = 0;
  return (state: State, cues: readonly Cue[]): void => {
    const { tick, boss, setup, ship } = state;
    for (const kind of new Set(cues.map((cue) => cue.kind))) playCue(kind, state, play);
    const isDue = (every: number, late = 0) =>
      Math.floor((tick - late) / every) > Math.floor((heardTick - late) / every);
    const { beatTicks, murmur } = AMBIENCE[courseOf(setup).world.section(ship.s).biome];
    const beat = boss && boss.stance !== 'waiting' ? BOSS_BEAT_TICKS : beatTicks;
    if (isDue(beat)) play(HEARTBEAT);
    if (isDue(beat, SECOND_BEAT_TICKS)) play(HEARTBEAT, 1.2);
    if (isDue(MURMUR_EVERY_TICKS)) play(murmur, STEPS[Math.floor(tick / MURMUR_EVERY_TICKS) ** 2 % 5]);
    heardTick = tick;
  };
}
