// Names, each a small canvas of its own over the picture, so that any script is sharp and no frame redraws it.

import { clamp } from '../../../../../core/numbers.ts';
import { INK } from '../../../../../platform/browser/palette.ts';
import { bake, type Pen, type Picture } from '../../../../../platform/browser/pen.ts';
import { coatOf } from '../../climber-art.ts';
import { between, type Point } from './pixels.ts';
import { TILE_HEIGHT, type Trail } from './trail.ts';
import { FIGURE_HEIGHT, placeOfWalker, type Walker } from './walkers.ts';

interface Area extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Tag {
  readonly walker: Walker;
  readonly art: Picture;
  /** All that `art` depends on. */
  readonly look: string;
  /** From the climber's head to the middle of the tag's foot, in screen pixels. */
  readonly offset: Point;
  /** It glides to its offset. */
  shown: Point;
}

/** A longer name is squeezed into this many ems. */
const WIDEST_NAME = 8;

function lettering(text: string, paper: string, size: number): Picture {
  const font = `700 ${size}px system-ui, sans-serif`;
  const art = bake(1, Math.round(size * 1.25) + 4, ({ context, rect }) => {
    context.font = font;
    const room = Math.min(Math.ceil(context.measureText(text).width), size * WIDEST_NAME);
    context.canvas.width = room + 12;
    const { width, height } = context.canvas;
    rect(INK, 0, 0, width, height);
    rect(paper, 2, 2, width - 4, height - 4);
    Object.assign(context, { font, textBaseline: 'middle', fillStyle: INK });
    context.fillText(text, 6, height / 2 + size * 0.06, room);
  });
  art.className = 'name-tag';
  art.style.width = `${art.width / devicePixelRatio}px`;
  return art;
}

function overlap(one: Area, other: Area): number {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return across > 0 && down > 0 ? across * down : 0;
}

function headOf(trail: Trail, scale: number, walker: Walker, now: number): Point {
  const { x, y } = placeOfWalker(trail, walker, now);
  return { x: x * scale, y: (y - FIGURE_HEIGHT - 1) * scale };
}

const ASIDE = [1, 2, 3.5, 5, 7, 9, 12, 15, 18, 22].flatMap((across) => [across, -across]);

/** Places to try, nearest first, in tag heights. */
const SPOTS = [0, -1, -2, -3, -4, -5, -6, -7, -8, -9, 4.1, 5.1, 6.1, 7.1, 8.1, 9.1]
  .flatMap((down) => [0, ...ASIDE].map((across) => ({ x: across, y: down })))
  .sort((left, right) => Math.hypot(left.x, left.y) - Math.hypot(right.x, right.y));

interface Layout {
  readonly screen: { readonly width: number; readonly height: number };
  /** Climbers, danger tiles and other tags, which no tag may cover. */
  readonly taken: Area[];
  /** Tiles, which a tag would rather not. */
  readonly slabs: readonly Area[];
}

function bestSpot({ screen, taken, slabs }: Layout, head: Point, { width, height }: Picture, last?: Point) {
  let best: { area: Area; offset: Point; cost: number } | undefined;
  for (const spot of SPOTS) {
    const x = clamp(head.x + spot.x * height - width / 2, 0, screen.width - width);
    const area = { x, y: head.y + (spot.y - 1) * height, width, height };
    const offset = { x: x + width / 2 - head.x, y: spot.y * height };
    // Staying put is worth something, or every move would reshuffle the names around it.
    const distance = Math.hypot(spot.x, spot.y) - 0.9 * Number(last?.x === offset.x && last.y === offset.y);
    const toBeat = best?.cost ?? Number.POSITIVE_INFINITY;
    const isOnScreen = area.y >= 0 && area.y + height <= screen.height;
    if (distance > toBeat || !isOnScreen || taken.some((other) => overlap(area, other))) continue;
    const cost =
      distance + (8 * slabs.reduce((sum, slab) => sum + overlap(area, slab), 0)) / (width * height);
    if (cost < toBeat) best = { area, offset, cost };
  }
  return best;
}

/** Each name takes the best free spot near where its climber is going. One that finds none is left off. */
export function placeTags(
  trail: Trail,
  scale: number,
  size: number,
  walkers: readonly Walker[],
  isDanger: (tile: number) => boolean,
  before: readonly Tag[],
): Tag[] {
  const heads = new Map(
    walkers.map((walker) => [walker, headOf(trail, scale, walker, Number.POSITIVE_INFINITY)]),
  );
  const figures = [...heads.values()].map(({ x, y }) => ({
    x: x - 5 * scale,
    y: y + scale,
    width: 10 * scale,
    height: FIGURE_HEIGHT * scale,
  }));
  const slabs = trail.tiles.map(({ x, y }) => ({
    x: (x - trail.tileWidth / 2) * scale,
    y: y * scale,
    width: trail.tileWidth * scale,
    height: (TILE_HEIGHT - 3) * scale,
  }));
  // The margin is for the tile's outline, and for the browser's rounding as it enlarges the picture.
  const dangers = slabs
    .filter((_, tile) => isDanger(tile))
    .map(({ x, y, width, height }) => ({
      x: x - scale,
      y: y - scale,
      width: width + 3 * scale,
      height: height + 3 * scale,
    }));
  const layout: Layout = {
    screen: { width: trail.width * scale, height: trail.height * scale },
    taken: [...figures, ...dangers],
    slabs,
  };
  return [...heads].flatMap(([walker, head]) => {
    const [{ name }, coat] = [walker.climber, coatOf(walker.climber)];
    const look = `${size} ${coat} ${name}`;
    const last = before.find((tag) => tag.walker === walker);
    const art = last?.look === look ? last.art : lettering(name, coat, size);
    const spot = bestSpot(layout, head, art, last?.offset);
    if (!spot) return [];
    layout.taken.push(spot.area);
    return { walker, art, look, offset: spot.offset, shown: last?.shown ?? spot.offset };
  });
}

/** `glide` is the share of the way to its place that a tag moves in this frame. */
export function moveTag(pen: Pen, trail: Trail, scale: number, tag: Tag, now: number, glide: number): void {
  const { art, offset, walker } = tag;
  tag.shown = between(tag.shown, offset, glide);
  const head = headOf(trail, scale, walker, now);
  const left = clamp(head.x + tag.shown.x - art.width / 2, 0, trail.width * scale - art.width);
  const top = head.y + tag.shown.y - art.height;
  art.style.translate = [left, top].map((place) => `${Math.round(place) / devicePixelRatio}px`).join(' ');

  // A string ties the name to its climber.
  const [fromX, fromY] = [head.x / scale, head.y / scale + (offset.y > 0 ? FIGURE_HEIGHT : 0)];
  const [toX, toY] = [clamp(head.x, left + 6, left + art.width - 6) / scale, (top + art.height / 2) / scale];
  pen.line(INK, fromX, fromY, toX, toY, 2);
  pen.line(coatOf(walker.climber), fromX, fromY, toX, toY);
}
