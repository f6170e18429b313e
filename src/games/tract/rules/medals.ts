import type { Level } from './level.ts';
import type { Outcome } from './run.ts';
import { TICKS_PER_SECOND } from './time.ts';

export const MEDALS = ['time', 'score', 'samples'] as const;

export type Medal = (typeof MEDALS)[number];

export const samplesIn = ({ events }: Level): number =>
  events.reduce(
    (sum, event) => sum + (event.type === 'pickup' && event.id === 'sample' ? (event.count ?? 1) : 0),
    0,
  );

export function medalsOf(level: Level, { result, ticks, score, samples }: Outcome): Medal[] {
  const isEarned = {
    time: ticks <= level.par.time * TICKS_PER_SECOND,
    score: score >= level.par.score,
    samples: samples >= samplesIn(level),
  };
  return MEDALS.filter((medal) => result === 'cleared' && isEarned[medal]);
}
