// The path and what stands beside it, painted again whenever the options change.

import { at } from '../../../../../core/lists.ts';
import { lerp } from '../../../../../core/numbers.ts';
import { INK } from '../../../../../platform/browser/palette.ts';
import type { Pen } from '../../../../../platform/browser/pen.ts';
import { FORK_TILES } from '../../../rules/fork.ts';
import { dangerAt, SUMMIT_TILE, within } from '../../../rules/mountain.ts';
import type { Options } from '../../../rules/options.ts';
import { CHECKPOINT_YELLOW, WHITE } from './palette.ts';
import { scatter, stand, zigzag } from './pixels.ts';
import { drawNumber, SPRITES } from './sprites.ts';
import { chuteTop, pointAt, TILE_HEIGHT, type Trail } from './trail.ts';

type Slab = readonly [face: string, side: string, lettering: string];

const PLAIN: Slab = ['#f4ecd8', '#b3a28e', '#4a3f5d'];
const OVER_TUNNELS: Slab = ['#b8f0e6', '#4fa8a6', '#1c4652'];
const DANGER: Slab = ['#d62846', '#7d1838', WHITE];
const CHECKPOINT: Slab = [CHECKPOINT_YELLOW, '#c9822b', INK];

function slabOf(options: Options, tile: number): Slab {
  if (options.checkpoints.includes(tile)) return CHECKPOINT;
  if (dangerAt(options, tile) !== undefined) return DANGER;
  return within(options.tunnelWindow, tile) ? OVER_TUNNELS : PLAIN;
}

function paintTile(pen: Pen, trail: Trail, options: Options, tile: number): void {
  const { x, y } = at(trail.tiles, tile);
  const [face, side, lettering] = slabOf(options, tile);
  const width = trail.tileWidth + (tile === SUMMIT_TILE ? 8 : 0);
  const left = x - (width - 1) / 2;
  pen.rect(INK, left + 1, y - 1, width - 2, TILE_HEIGHT);
  pen.rect(INK, left, y, width, TILE_HEIGHT - 2);
  pen.rect(side, left + 1, y + 7, width - 2, 2);
  pen.rect(face, left + 1, y, width - 2, 7);
  drawNumber(pen, tile, lettering, x, y + 1);
}

function paintLedge(pen: Pen, trail: Trail): void {
  for (const [colour, drop, radius] of [
    ['#2a2246', 7, 5],
    ['#a08468', 4, 4],
  ] as const)
    for (let tile = 0; tile <= SUMMIT_TILE; tile += 0.1) {
      const { x, y } = pointAt(trail, tile);
      pen.oval(colour, x, y + drop, radius);
    }
}

/** A tongue of loose snow that fans out over the path. */
function paintChute(pen: Pen, trail: Trail, centre: number): void {
  const [top, foot] = [chuteTop(trail, centre), pointAt(trail, centre)];
  const length = foot.y - top.y + 4;
  for (let down = 0; down < length; down++) {
    const half = Math.round(0.6 + 11 * (down / length) ** 1.5 + (down / length) * zigzag(down / 2, centre));
    const middle = lerp(top.x, foot.x, down / length) + 1.5 * zigzag(down / 5, centre);
    pen.rect('#56639a', middle - half + 1, top.y + down, 2 * half + 1);
    pen.rect('#b9c8ee', middle - half, top.y + down, 2 * half + 1);
    pen.rect('#f4f8ff', middle - half, top.y + down, Math.ceil(half * 1.3));
    if (down > 5)
      pen.rect('#8f9fdc', middle + half * (scatter(down, centre) * 1.6 - 0.9), top.y + down - 1, 1, 2);
  }
}

/** Under its tile, or on the outside of a bend, where another tile lies under it. */
function paintWarning(pen: Pen, trail: Trail, tile: number): void {
  const [{ x, y }, before] = [pointAt(trail, tile), pointAt(trail, tile - 1)];
  const isOnBend = Math.abs(before.x - x) < trail.tileWidth - 3;
  const outward = Math.sign(x - trail.peak.x) * (trail.tileWidth / 2 + 4);
  stand(pen, SPRITES.warning, x + 0.5 + (isOnBend ? outward : 0), y + TILE_HEIGHT + (isOnBend ? -2 : 6));
}

export function paintCourse(pen: Pen, trail: Trail, options: Options): void {
  const beside = (tile: number, art: HTMLCanvasElement, across = 0, down = 0) => {
    const { x, y } = pointAt(trail, tile);
    stand(pen, art, x + across, y + down);
  };
  for (const centre of options.dangerCentres) paintChute(pen, trail, centre);
  paintLedge(pen, trail);
  beside(0, SPRITES.tent, -20, 6);
  beside(0, SPRITES.tent, -8, -5);
  beside(FORK_TILES.from, SPRITES.signpost);
  beside(FORK_TILES.to - 3, SPRITES.hut, 0, -1);
  for (const end of Object.values(options.tunnelWindow)) beside(end, SPRITES.tunnel);
  for (const tile of options.checkpoints) beside(tile, SPRITES.pennant, trail.tileWidth / 2 + 1);
  for (let tile = SUMMIT_TILE; tile >= 0; tile--) paintTile(pen, trail, options, tile);
  for (let tile = 0; tile < SUMMIT_TILE; tile++)
    if (dangerAt(options, tile) !== undefined) paintWarning(pen, trail, tile);
}
