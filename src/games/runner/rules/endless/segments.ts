import type { Family, Obstacle } from '../obstacles.ts';

export interface SegmentKind {
  readonly name: string;
  /** Not dealt before this column. */
  readonly from: number;
  readonly weight: number;
  readonly pattern: readonly Family[];
  /** Columns of clear floor before it, on top of the usual gap. */
  readonly rest?: number;
}

export const OPENING: SegmentKind = { name: 'Spike Row', from: 0, weight: 4, pattern: ['ground', 'ground'] };

/** Its one trap is proved but never laid, which leaves a safe, optional jump for the power-up above it. */
export const SHRINE: SegmentKind = { name: 'Shrine', from: 0, weight: 0, pattern: ['ground'] };

export const SEGMENT_KINDS: readonly SegmentKind[] = [
  OPENING,
  { name: 'Low Flyer', from: 60, weight: 4, pattern: ['flying', 'ground'] },
  { name: 'Treasury', from: 60, weight: 2, pattern: ['ground'], rest: 12 },
  { name: 'Broken Floor', from: 150, weight: 4, pattern: ['pit', 'ground'] },
  { name: 'Bat Roost', from: 250, weight: 2, pattern: ['flying', 'flying', 'flying'] },
  { name: 'Colonnade', from: 400, weight: 3, pattern: ['tall', 'tall', 'tall'] },
  { name: 'The Weave', from: 550, weight: 4, pattern: ['ground', 'flying', 'ground', 'flying'] },
  { name: 'Stepping Stones', from: 800, weight: 3, pattern: ['pit', 'pit', 'pit'] },
  { name: 'The Drop', from: 1000, weight: 3, pattern: ['tall', 'pit', 'flying'] },
  { name: 'Portcullis', from: 1400, weight: 3, pattern: ['flying', 'tall', 'flying', 'tall'] },
  {
    name: 'The Gauntlet',
    from: 2000,
    weight: 4,
    pattern: ['ground', 'flying', 'tall', 'pit', 'flying', 'ground'],
  },
];

export type Variant = Omit<Obstacle, 'x'>;

const pit = (width: number): Variant => ({ kind: 'pit', width });

/** Easiest first: one that is too wide for the speed gives way to the one before it. */
export const VARIANTS: Readonly<Record<Family, readonly Variant[]>> = {
  ground: [{ kind: 'groundSmall' }, { kind: 'groundMedium' }, { kind: 'groundLarge' }],
  flying: [{ kind: 'flyingBat' }, { kind: 'flyingBlade' }],
  tall: [{ kind: 'tallSmall' }, { kind: 'tallLarge' }],
  pit: [pit(4), pit(5), pit(6), pit(7)],
};
