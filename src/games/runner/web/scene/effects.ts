// Turns what changed since the last frame into particles. It only ever reads the run.

import { BONE, DANGER, EMBER, GOLD, SLATE, STEEL, TEAL } from '../../../../platform/browser/palette.ts';
import type { EndlessRun } from '../../rules/endless/state.ts';
import { FLOOR_ROW } from '../../rules/field.ts';
import type { Run } from '../../rules/run.ts';
import { emit, newParticles, type Spray } from './particles.ts';
import type { Act, Placement } from './placement.ts';

// biome-ignore format: a table
const SPRAYS = {
  step: { colours: [STEEL, SLATE], count: 1, speed: 6, driftX: 10, driftY: -9, gravity: 0, life: 0.3, size: 2 },
  dust: { colours: [BONE, STEEL], count: 9, speed: 30, driftX: 30, driftY: -18, gravity: 40, life: 0.38, size: 3 },
  sparks: { colours: [GOLD, EMBER, BONE], count: 2, speed: 36, driftX: 0, driftY: -50, gravity: 260, life: 0.35, size: 2 },
  exhaust: { colours: [GOLD, EMBER, SLATE], count: 2, speed: 14, driftX: 30, driftY: 60, gravity: -90, life: 0.5, size: 3 },
  glint: { colours: [GOLD, BONE], count: 6, speed: 48, driftX: 70, driftY: -24, gravity: 60, life: 0.35, size: 2 },
  graze: { colours: [TEAL, BONE], count: 16, speed: 80, driftX: 80, driftY: 0, gravity: 0, life: 0.4, size: 2 },
  power: { colours: [TEAL, BONE, GOLD], count: 26, speed: 90, driftX: 80, driftY: 0, gravity: 0, life: 0.55, size: 3 },
  smash: { colours: [BONE, STEEL, DANGER], count: 22, speed: 100, driftX: 130, driftY: -70, gravity: 380, life: 0.7, size: 4 },
  crash: { colours: [DANGER, BONE, GOLD], count: 20, speed: 140, driftX: 0, driftY: -45, gravity: 280, life: 0.7, size: 3 },
  confetti: { colours: [GOLD, TEAL, BONE, EMBER], count: 2, speed: 50, driftX: 0, driftY: -40, gravity: 70, life: 1.6, size: 2 },
} satisfies Record<string, Spray>;

const TRAIL_SECONDS = 1 / 40;
const CONFETTI_SECONDS = 4;
const SHAKE_SECONDS = 0.3;
const SHAKE_PIXELS = 3;

export type Effects = ReturnType<typeof newEffects>;

export function newEffects(run: Run) {
  const { coins = 0, nearMisses = 0, power = null, smashed = -1 } = run.endless ?? {};
  return {
    run,
    particles: newParticles(),
    /** The numbers of the last few traps that a shield broke. */
    smashed: [-1, -1, smashed],
    /** Seconds since the run was decided, and seconds of shake still to come. */
    sinceEnd: 0,
    shake: 0,
    trailDue: 0,
    // As they were in the last frame.
    act: (run.result === 'loss' ? 'dead' : 'idle') as Act,
    onGround: run.body.onGround,
    coins,
    nearMisses,
    power,
  };
}

function noticeLoot(effects: Effects, { endless }: EndlessRun, { x, y }: Placement): void {
  const { particles, smashed } = effects;
  if (endless.coins > effects.coins) emit(particles, SPRAYS.glint, x + 1.7, y + 1.3);
  if (endless.nearMisses > effects.nearMisses) emit(particles, SPRAYS.graze, x + 1.5, y + 1.5);
  if (endless.power !== effects.power)
    emit(particles, endless.power ? SPRAYS.power : SPRAYS.graze, x + 1, y + 1);
  if (!smashed.includes(endless.smashed)) {
    smashed.shift();
    smashed.push(endless.smashed);
    emit(particles, SPRAYS.smash, x + 2, y + 1);
    effects.shake = SHAKE_SECONDS / 2;
  }
  effects.coins = endless.coins;
  effects.nearMisses = endless.nearMisses;
  effects.power = endless.power;
}

function leaveTrail({ particles, sinceEnd }: Effects, { act, x, y, phase }: Placement): void {
  if (act === 'ducking') emit(particles, SPRAYS.sparks, x + 0.6, FLOOR_ROW);
  else if (act === 'flying') emit(particles, SPRAYS.exhaust, x + 0.4, y + 2.1);
  else if (act === 'victory' && sinceEnd < CONFETTI_SECONDS)
    emit(particles, SPRAYS.confetti, x - 2 + Math.random() * 7, FLOOR_ROW - 6);
  else if (act === 'running' && phase % 4 < 1) emit(particles, SPRAYS.step, x + 0.5, FLOOR_ROW - 0.1);
}

export function stirEffects(effects: Effects, placement: Placement, elapsed: number): void {
  const { run, particles } = effects;
  const { act, x, y, isInPit } = placement;
  effects.shake = Math.max(0, effects.shake - elapsed);
  if (act === 'dead' && effects.act !== 'dead') {
    emit(particles, isInPit ? SPRAYS.dust : SPRAYS.crash, x + 1.7, y + 1.5);
    effects.shake = SHAKE_SECONDS;
  }
  if (run.body.onGround !== effects.onGround && !isInPit)
    emit(particles, SPRAYS.dust, x + 1, FLOOR_ROW - 0.1);
  if (run.endless) noticeLoot(effects, run, placement);
  effects.trailDue -= elapsed;
  for (; effects.trailDue < 0; effects.trailDue += TRAIL_SECONDS) leaveTrail(effects, placement);
  effects.act = act;
  effects.onGround = run.body.onGround;
}

/** In art pixels. Each axis swings at its own `rate`. */
export const shakeOf = ({ shake }: Effects, rate: number): number =>
  (Math.sin(shake * rate) * SHAKE_PIXELS * shake) / SHAKE_SECONDS;
