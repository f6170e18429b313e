// The burst that each cue makes.

import type { Colour } from '../../../../../platform/browser/webgl/modelling.ts';
import type { BossId } from '../../../rules/balance.ts';
import { distanceBetween } from '../../../rules/flight.ts';
import type { Cue, CueKind, Foe } from '../../../rules/state.ts';
import { DANGER, FRIEND, OVERDRIVE, SAFE, WARNING, WHITE } from './colours.ts';
import { distanceScale, type Frame } from './frame.ts';
import { GOLD, PICKUP_COLOURS } from './items.ts';
import { FOE_MODELS } from './models/foes.ts';
import type { Burst, Sparks } from './sparks.ts';

const drops = (count: number, size: number, speed: number, seconds = 0.7): Burst => ({
  model: 'drop',
  count,
  size,
  speed,
  seconds,
});
const motes = (count: number, size: number, speed: number, seconds = 0.45): Burst => ({
  model: 'glow',
  count,
  size,
  speed,
  seconds,
});
const flare = (size: number, seconds = 0.25): Burst => motes(1, size, 0, seconds);
const wave = (size: number, seconds = 0.45): Burst => ({ model: 'halo', count: 1, size, speed: 0, seconds });

/** `carry` is the share of the ship's speed that it keeps up, so that it is not left behind before it is seen. */
const effect = (colour: Colour, carry: number, ...bursts: Burst[]) => ({ colour, carry, bursts });
const taken = (colour: Colour) => effect(colour, 1, wave(3.2), motes(14, 0.45, 10, 0.6));

const BLAST = effect(
  0xffb04c,
  0,
  flare(7, 0.5),
  wave(12, 0.8),
  drops(36, 0.75, 24, 1.2),
  motes(14, 1.2, 20, 0.9),
);

const EFFECTS: Partial<Record<CueKind, ReturnType<typeof effect>>> = {
  pellet: effect(FRIEND, 1.5, flare(0.8, 0.1)),
  charged: effect(SAFE, 1, wave(2.2, 0.3)),
  blast: effect(SAFE, 1.4, wave(2.4, 0.3)),
  burst: effect(SAFE, 0.3, flare(3.5), wave(6), motes(12, 0.7, 18)),
  hit: effect(WHITE, 0.3, flare(1.8, 0.15), drops(5, 0.2, 9, 0.4)),
  clink: effect(0xcfd8e8, 0.2, wave(1, 0.2), motes(5, 0.35, 12, 0.25)),
  kill: effect(WHITE, 0.45, flare(2.6), wave(2.6), drops(16, 0.26, 8, 0.8)),
  deflect: effect(GOLD, 1, wave(3.4, 0.35), motes(8, 0.4, 12)),
  hurt: effect(DANGER, 1, wave(2.8, 0.35), drops(10, 0.13, 9, 0.5)),
  scrape: effect(WARNING, 0.85, motes(7, 0.3, 8, 0.35)),
  corrode: effect(0xd4ff5c, 0.9, drops(6, 0.14, 6, 0.5)),
  coatGone: effect(FRIEND, 1, wave(3), drops(18, 0.13, 8)),
  death: effect(
    OVERDRIVE,
    0,
    flare(3.4, 0.5),
    wave(4.5, 0.6),
    drops(30, 0.24, 9, 0.9),
    motes(12, 0.6, 7, 0.7),
  ),
  respawn: effect(FRIEND, 1, wave(3.4, 0.6), motes(12, 0.35, 7, 0.6)),
  coat: taken(PICKUP_COLOURS.coat),
  overdrive: taken(PICKUP_COLOURS.overdrive),
  sample: taken(PICKUP_COLOURS.sample),
  gate: effect(GOLD, 1.15, wave(4.2), motes(14, 0.4, 13, 0.55)),
  gateMissed: effect(0x8c6870, 0.9, drops(8, 0.2, 6, 0.5)),
  checkpoint: effect(SAFE, 1.3, wave(5, 0.7)),
  cleared: effect(GOLD, 0.2, wave(6, 0.9), motes(30, 0.5, 14, 1.2)),
  spit: effect(DANGER, 0.8, wave(2.4, 0.3), drops(5, 0.2, 7, 0.4)),
  dash: effect(WARNING, 0, wave(3.4, 0.35)),
  bossEnters: effect(WHITE, 1, wave(13, 1)),
  bossStrikes: effect(DANGER, 1, wave(7)),
  bossOpens: effect(GOLD, 1, wave(6), motes(10, 0.7, 14)),
  bossHit: effect(GOLD, 1, flare(1.6, 0.15), drops(6, 0.32, 14, 0.5)),
  bossBreaks: { ...BLAST, carry: 1 },
  bossDies: BLAST,
};

const segments = (count: number): Burst => ({ model: 'segment', count, size: 1.2, speed: 20, seconds: 1.3 });

/** What comes off the Tapeworm. */
const SHED: Partial<Record<CueKind, Burst>> = {
  bossHit: segments(1),
  bossBreaks: segments(8),
  bossDies: segments(10),
};

/** A cue does not say which enemy died, so this takes the nearest. */
function victimOf(cue: Cue, foes: readonly Foe[]): Foe | undefined {
  let victim: Foe | undefined;
  for (const foe of foes)
    if (!victim || distanceBetween(foe, cue) < distanceBetween(victim, cue)) victim = foe;
  return victim;
}

/** `foesBefore` are the enemies of the last frame. */
export function showCue(frame: Frame, sparks: Sparks, cue: Cue, foesBefore: readonly Foe[]): void {
  const shown = EFFECTS[cue.kind];
  if (!shown) return;
  const victim = cue.kind === 'kill' ? victimOf(cue, foesBefore) : undefined;
  const colour = victim ? FOE_MODELS[victim.kind].colour : shown.colour;
  const carry = shown.carry * frame.state.ship.vs;
  const scale = victim ? victim.size * distanceScale(frame, cue.s) : 1;
  for (const burst of shown.bursts) sparks.burst(frame, cue, burst, colour, carry, scale);
  const shed = frame.state.boss?.kind === 'tapeworm' ? SHED[cue.kind] : undefined;
  if (shed) sparks.burst(frame, cue, shed, WHITE, 0.3 * carry);
}

const SPLASH_COLOURS: Readonly<Record<BossId, Colour>> = {
  guardian: 0xc858e8,
  tapeworm: 0xffe8d0,
  blockage: 0x9c6434,
};
const DYING_BURSTS = [flare(4, 0.5), wave(5, 0.6), drops(12, 0.55, 16, 0.9)];
const DYING_BURST_TICKS = 20;
/** How far through its dying a boss explodes, from 0 to 1. */
export const FINAL_BLAST_AT = 0.62;

/** A dying boss bursts here and there, and then all at once. `ageBefore` is its stance's age at the last frame. */
export function showBossDying(frame: Frame, sparks: Sparks, ageBefore: number): void {
  const { boss } = frame.state;
  if (boss?.stance !== 'dying') return;
  const end = FINAL_BLAST_AT * boss.stanceTicks;
  const beat = Math.floor(boss.stanceAge / DYING_BURST_TICKS);
  if (ageBefore >= end) return;
  if (boss.stanceAge >= end) {
    for (const burst of BLAST.bursts) sparks.burst(frame, boss, burst, GOLD, 0, 1.5);
    sparks.burst(frame, boss, drops(56, 0.8, 26, 1.8), SPLASH_COLOURS[boss.kind], -20);
    sparks.burst(frame, boss, wave(13, 1.3), WHITE, -22);
  } else if (beat > Math.floor(ageBefore / DYING_BURST_TICKS)) {
    const spot = { s: boss.s - 3, x: 5 * Math.cos(2.4 * beat), y: 5 * Math.sin(2.4 * beat) };
    for (const burst of DYING_BURSTS)
      sparks.burst(frame, spot, burst, beat % 2 ? SPLASH_COLOURS[boss.kind] : BLAST.colour, 0);
  }
}
