import { nextInt, type Random } from '../../../core/random.ts';

/** Sixteenths are exact in binary, so a gap read back from JSON is the gap that was drawn. */
const STEPS_PER_COLUMN = 16;

export function roundUpToStep(columns: number): number {
  return Math.ceil(columns * STEPS_PER_COLUMN) / STEPS_PER_COLUMN;
}

/** From `least` up to, but short of, `least + jitter`. */
export function drawColumns(random: Random, least: number, jitter: number): number {
  return roundUpToStep(least) + nextInt(random, Math.round(jitter * STEPS_PER_COLUMN)) / STEPS_PER_COLUMN;
}
