import { TURN } from '../../../../../core/trig.ts';
import { across, type Easel, TILE } from './painting.ts';

/** From -1 to 1, and seamless across the tile when `waves` is whole. */
export function swell(x: number, waves: number): number {
  const angle = (x / TILE) * TURN;
  return (
    Math.sin(angle * waves + waves) * 0.55 +
    Math.sin(angle * (waves * 2 + 1)) * 0.3 +
    Math.sin(angle * (waves * 5 + 2)) * 0.15
  );
}

export function ridge({ rect }: Easel, colour: string, height: number, rough: number, waves: number): void {
  across(TILE / 2, (x) => {
    const rise = Math.round(height + rough * swell(x, waves));
    rect(colour, x, -rise, 2, rise);
  });
}
