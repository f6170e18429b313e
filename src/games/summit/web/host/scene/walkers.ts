// The climbers as they are drawn: on their way to the tiles that the server has given them.

import { LARGE_CLASS } from '../../../../../classroom/web/host/live-game.ts';
import { at } from '../../../../../core/lists.ts';
import { clamp, lerp } from '../../../../../core/numbers.ts';
import { INK } from '../../../../../platform/browser/palette.ts';
import type { Pen } from '../../../../../platform/browser/pen.ts';
import { SUMMIT_TILE } from '../../../rules/mountain.ts';
import type { Climber } from '../../../rules/views.ts';
import { coatOf } from '../../climber-art.ts';
import { BREAK_MS, FALL_MS } from './effects.ts';
import { WHITE } from './palette.ts';
import { between, type Point, stand } from './pixels.ts';
import { drawNumber, figureOf, SPRITES } from './sprites.ts';
import { fallLine, pointAt, type Trail } from './trail.ts';

export type Gait = 'walk' | 'fall' | 'burrow';

export interface Walker {
  climber: Climber;
  /** The tile, or place between two, at which the latest journey began. */
  from: number;
  gait: Gait;
  since: number;
  /** Its place among those who share its tile, and how many of them are drawn. */
  slot: number;
  places: number;
}

export const MOST_ON_A_TILE = 5;
const MOST_ON_A_TILE_IN_LARGE_CLASS = 3;
export const FIGURE_HEIGHT = 14;
const BURROW_MS = 1600;

function progressOf({ climber, from, gait, since }: Walker, now: number): number {
  if (gait === 'fall') return clamp((now - since - BREAK_MS) / FALL_MS, 0, 1);
  const ms = gait === 'burrow' ? BURROW_MS : clamp(280 * Math.abs(climber.tile - from), 1, 2000);
  return clamp((now - since) / ms, 0, 1);
}

export function newWalker(climber: Climber): Walker {
  return { climber, from: climber.tile, gait: 'walk', since: Number.NEGATIVE_INFINITY, slot: 0, places: 1 };
}

export function sendOn(walker: Walker, climber: Climber, gait: Gait, now: number): void {
  const { tile } = walker.climber;
  if (climber.tile !== tile) {
    const from = walker.gait === 'walk' ? lerp(walker.from, tile, progressOf(walker, now)) : tile;
    Object.assign(walker, { from, gait, since: now });
  }
  walker.climber = climber;
}

/** Earlier walkers get the places that are drawn. */
export function shareTiles(walkers: readonly Walker[]): number[] {
  const crowds = Array<number>(SUMMIT_TILE + 1).fill(0);
  for (const walker of walkers) {
    walker.slot = at(crowds, walker.climber.tile);
    crowds[walker.climber.tile] = walker.slot + 1;
  }
  const most = walkers.length > LARGE_CLASS ? MOST_ON_A_TILE_IN_LARGE_CLASS : MOST_ON_A_TILE;
  for (const walker of walkers) walker.places = Math.min(most, at(crowds, walker.climber.tile));
  return crowds;
}

function elbowRoom(trail: Trail, { slot, places }: Walker): number {
  return ((slot % places) - (places - 1) / 2) * Math.min(8, (trail.tileWidth + 3) / places);
}

export const isMoving = (walker: Walker, now: number): boolean => progressOf(walker, now) < 1;

/** For a tile with more on it than are drawn. */
export function drawHeadCount(pen: Pen, { x, y }: Point, count: number): void {
  const [width, top] = [4 * String(count).length + 3, y - FIGURE_HEIGHT - 7];
  pen.rect(INK, x - (width - 1) / 2, top, width, 7);
  pen.rect(INK, x - 1, top + 7, 3);
  drawNumber(pen, count, WHITE, x, top + 1);
}

/** Where its feet are. */
export function placeOfWalker(trail: Trail, walker: Walker, now: number): Point {
  const { from, gait, climber } = walker;
  const share = progressOf(walker, now);
  const { x, y } =
    gait === 'walk'
      ? pointAt(trail, lerp(from, climber.tile, share))
      : (gait === 'fall' ? fallLine : between)(pointAt(trail, from), pointAt(trail, climber.tile), share);
  return { x: x + elbowRoom(trail, walker) * share, y };
}

function drawMolehill(pen: Pen, trail: Trail, { from, climber }: Walker, share: number): void {
  for (let behind = 4; behind >= 0; behind--) {
    const along = Math.max(0, share - behind * 0.05);
    const { x, y } = between(pointAt(trail, from), pointAt(trail, climber.tile), along);
    pen.oval('#1c4652', x, y, 6 - behind);
    pen.oval('#5fd6c8', x, y - 1, 5 - behind);
  }
}

function drawTumble(pen: Pen, figure: HTMLCanvasElement, { x, y }: Point, share: number): void {
  pen.context.save();
  pen.context.translate(Math.round(x), Math.round(y - 8));
  pen.context.rotate((Math.floor(share * 8) * Math.PI) / 2);
  pen.context.drawImage(figure, -5, -7);
  pen.context.restore();
}

export function drawWalker(pen: Pen, trail: Trail, walker: Walker, now: number, hasKit: boolean): void {
  const { climber, from, gait } = walker;
  const share = progressOf(walker, now);
  if (share === 1 && walker.slot >= walker.places) return;
  const { steps, cheering } = figureOf(coatOf(climber), climber.look);
  const place = placeOfWalker(trail, walker, now);
  if (share < 1 && gait !== 'walk') {
    if (gait === 'fall') drawTumble(pen, cheering, place, share);
    else drawMolehill(pen, trail, walker, share);
    return;
  }
  const tile = lerp(from, climber.tile, share);
  const facesLeft = pointAt(trail, tile + 0.5).x < pointAt(trail, tile - 0.5).x;
  const stride = share < 1 ? Math.floor(tile * 2) % 2 : 0;
  const figure = tile === SUMMIT_TILE ? cheering : at(steps, 2 * Number(facesLeft) + stride);
  pen.context.globalAlpha = climber.isConnected ? 1 : 0.55;
  stand(pen, figure, place.x, place.y - stride);
  if (hasKit && climber.hasShield) stand(pen, SPRITES.shield, place.x + (facesLeft ? -5 : 5), place.y - 1);
  if (hasKit && climber.hasCompass) stand(pen, SPRITES.compass, place.x + (facesLeft ? 5 : -5), place.y - 2);
  pen.context.globalAlpha = 1;
}
