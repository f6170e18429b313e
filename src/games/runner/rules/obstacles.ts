import { FEET_ROW, FLOOR_ROW, HEAD_ROW, RUNNER_LEFT, RUNNER_RIGHT } from './field.ts';

export const TRAP_KINDS = [
  'groundSmall',
  'groundMedium',
  'groundLarge',
  'flyingBat',
  'flyingBlade',
  'tallSmall',
  'tallLarge',
] as const;

export type TrapKind = (typeof TRAP_KINDS)[number];
export type ObstacleKind = TrapKind | 'pit';

/** `x` is the left edge, in columns from where the screen's left edge starts. Only a pit has a `width`. */
export interface Obstacle {
  x: number;
  kind: ObstacleKind;
  width?: number;
}

export type Family = 'ground' | 'flying' | 'tall' | 'pit';

export interface Shape {
  readonly family: Family;
  readonly width: number;
  readonly top: number;
  readonly bottom: number;
}

const ground = (width: number): Shape => ({ family: 'ground', width, top: FEET_ROW, bottom: FEET_ROW });
const flying = (width: number): Shape => ({ family: 'flying', width, top: HEAD_ROW, bottom: HEAD_ROW });
const tall = (width: number): Shape => ({ family: 'tall', width, top: HEAD_ROW, bottom: FEET_ROW });

export const SHAPES: Readonly<Record<ObstacleKind, Shape>> = {
  groundSmall: ground(1),
  groundMedium: ground(2),
  groundLarge: ground(3),
  flyingBat: flying(3),
  flyingBlade: flying(3),
  tallSmall: tall(1),
  tallLarge: tall(2),
  pit: { family: 'pit', width: 0, top: FLOOR_ROW, bottom: FLOOR_ROW },
};

export function widthOf(obstacle: Obstacle): number {
  return obstacle.kind === 'pit' ? (obstacle.width ?? 0) : SHAPES[obstacle.kind].width;
}

/** With its left edge in `column`: a trap threatens on sharing a column, a pit only once it is under both. */
export function threatens(obstacle: Obstacle, column: number): boolean {
  if (column > RUNNER_RIGHT) return false;
  const last = column + widthOf(obstacle) - 1;
  return obstacle.kind === 'pit' ? column <= RUNNER_LEFT && last >= RUNNER_RIGHT : last >= RUNNER_LEFT;
}

export function isBehind(obstacle: Obstacle, column: number): boolean {
  return column < RUNNER_LEFT && column + widthOf(obstacle) - 1 < RUNNER_LEFT;
}
