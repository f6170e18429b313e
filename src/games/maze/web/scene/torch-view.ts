// A match as the player sees it: their torch in the middle, and the maze sliding under it.

import { TURN } from '../../../../core/trig.ts';
import { BONE, EMBER, GOLD, TEAL } from '../../../../platform/browser/palette.ts';
import { contextOf, halo, type Picture, sprite, times } from '../../../../platform/browser/pen.ts';
import { SIGHT, WIDE_SIGHT } from '../../rules/locked.ts';
import type { Point } from '../../rules/maze.ts';
import type { Sight } from '../../rules/sight.ts';
import type { ThingKind } from '../../rules/view.ts';
import { type Eased, ease, newEased, type Walker } from './easing.ts';
import { SPRITES, type SpriteName } from './prop-art.ts';
import { type Flame, type Poses, poseOf, RIVAL_COLOUR, RIVAL_POSES, racers } from './racer-art.ts';
import { createStonework, middleOf } from './stonework.ts';
import { CELL } from './tiles.ts';

const HALOS: Readonly<Partial<Record<SpriteName, Picture>>> = {
  key: halo(GOLD, 20, 0.6),
  compass: halo(BONE, 14, 0.35),
  artifact: halo(TEAL, 18, 0.5),
  flame: halo(TEAL, 34, 0.7),
  exit: halo(GOLD, 20, 0.35),
  openExit: halo(TEAL, 30, 0.75),
  rival: halo(RIVAL_COLOUR, 32, 0.5),
};
const FLOATING: readonly SpriteName[] = ['key', 'compass', 'artifact'];

/** From a cell's middle down to where things stand, in art pixels. */
const FOOT = 7;
const NEEDLE_ORBIT = 19;
const SPARKLE_MS = 600;
const LONGEST_FRAME_MS = 200;

const BEAD = sprite(4, 4, ({ rect }) => rect(TEAL, 1, 1, 2, 2));
const TIP = sprite(6, 6, ({ oval }) => oval(BONE, 3, 3, 2));

/** Device pixels to an art pixel: the most that shows every cell in sight, and always whole, so always sharp. */
const scaleFor = ({ width, height }: HTMLCanvasElement, radius: number) =>
  Math.max(1, Math.floor(Math.min(width, height) / ((2 * radius + 0.85) * CELL)));

/** `flame` is the colours of the player's torch: its edge, and its heart. */
export function createTorchView(canvas: HTMLCanvasElement, flame: Flame = [EMBER, GOLD]) {
  const ownPoses = racers(false, flame);
  const context = contextOf(canvas, false);
  const stonework = createStonework(flame[0]);
  let eased: Eased | undefined;
  let before: Sight | undefined;
  let lastMs = 0;
  let foundAt = Number.NEGATIVE_INFINITY;
  let scale = 1;

  const snap = (length: number) => Math.round(length * scale) / scale;

  function stand(picture: Picture, at: Point, lift = 0): void {
    const [x, y] = middleOf(at);
    context.fillStyle = '#0006';
    context.fillRect(snap(x - 4), snap(y + FOOT - 2), 8, 2);
    context.drawImage(picture, snap(x - (picture.width >> 1)), snap(y + FOOT - picture.height - lift));
  }

  function drawWalker(poses: Poses, { at, facing, isWalking }: Walker, seconds: number): void {
    const stance = isWalking ? 1 + (Math.floor(2 * (at[0] + at[1])) & 1) : 0;
    stand(poseOf(poses, facing, stance, Math.floor(seconds * 7)), at);
  }

  function drawNeedle({ arrow }: Sight, [x, y]: Point): void {
    if (!arrow) return;
    const [east, south] = arrow.way;
    const length = Math.hypot(east, south) || 1;
    [BEAD, BEAD, TIP].forEach((part, index) => {
      const out = (NEEDLE_ORBIT - 4 * (2 - index)) / length;
      context.drawImage(part, snap(x + east * out - part.width / 2), snap(y + south * out - part.height / 2));
    });
  }

  function drawSparks([x, y]: Point, seconds: number, sinceFoundMs: number): void {
    context.fillStyle = flame[0];
    times(4, (spark) => {
      const age = (seconds * 0.6 + spark / 4) % 1;
      context.globalAlpha = 1 - age;
      context.fillRect(snap(x + Math.sin(spark * 5 + age * 4) * 7), snap(y - 10 - age * 18), 1, 1);
    });
    const age = sinceFoundMs / SPARKLE_MS;
    context.fillStyle = GOLD;
    context.globalAlpha = Math.max(0, 1 - age);
    times(age < 1 ? 16 : 0, (spark) => {
      const out = Math.sqrt(age) * (spark % 2 ? 34 : 22);
      const angle = (spark * TURN) / 16;
      context.fillRect(snap(x + Math.cos(angle) * out), snap(y + Math.sin(angle) * out), 2, 2);
    });
    context.globalAlpha = 1;
  }

  function drawTrail(trail: readonly Point[], { cells }: Eased): void {
    context.fillStyle = flame[1];
    for (const cell of trail) {
      const [x, y] = middleOf(cell);
      context.globalAlpha = 0.6 * (cells.get(String(cell))?.glow ?? 0);
      context.fillRect(x - 3, y - 1, 2, 3);
      context.fillRect(x + 1, y + 1, 2, 3);
    }
  }

  function aim({ player, radius }: Eased, sight: Sight, isCalm: boolean): void {
    const widening = ((isCalm ? sight.radius : radius) - SIGHT) / (WIDE_SIGHT - SIGHT);
    scale = scaleFor(canvas, SIGHT) * (1 - widening) + scaleFor(canvas, WIDE_SIGHT) * widening;
    const [x, y] = middleOf(player.at);
    context.resetTransform();
    context.fillStyle = '#000';
    context.fillRect(0, 0, canvas.width, canvas.height);
    const left = (canvas.width >> 1) - Math.round(x * scale);
    const top = (canvas.height >> 1) - Math.round(y * scale);
    context.setTransform(scale, 0, 0, scale, left, top);
    context.imageSmoothingEnabled = false;
  }

  return (sight: Sight, nowMs: number, isCalm: boolean): void => {
    eased ??= newEased(sight);
    ease(eased, sight, Math.min(LONGEST_FRAME_MS, nowMs - lastMs));
    if (before && hasGained(before, sight)) foundAt = nowMs;
    [before, lastMs] = [sight, nowMs];
    const seconds = isCalm ? 0 : nowMs / 1000;
    const { player, rival, cells } = eased;
    const things = sight.things.map(({ kind, at }) => ({
      name: spriteOf(kind, sight),
      at: kind === 'rival' && rival ? rival.at : at,
    }));
    const lamps = things.flatMap(({ name, at }) => (HALOS[name] ? [{ at, halo: HALOS[name] }] : []));
    // Two slow waves, both well under three a second.
    const flicker = 1.6 * Math.sin(seconds * 3.1) + Math.sin(seconds * 7.3);

    aim(eased, sight, isCalm);
    context.drawImage(stonework.picture, ...stonework.draw(eased, lamps, flicker, !isCalm));
    drawTrail(sight.trail, eased);
    for (const { name, at } of things.filter((thing) => thing.name !== 'rival')) {
      context.globalAlpha = cells.get(String(at))?.glow ?? 1;
      stand(SPRITES[name], at, FLOATING.includes(name) ? 2 + Math.sin(seconds * 3) * 1.5 : 0);
    }
    context.globalAlpha = 1;
    if (rival) drawWalker(RIVAL_POSES, rival, seconds);
    drawWalker(ownPoses, player, seconds);
    drawNeedle(sight, middleOf(player.at));
    if (!isCalm) drawSparks(middleOf(player.at), seconds, nowMs - foundAt);
  };
}

function spriteOf(kind: ThingKind, { hasKey, rival }: Sight): SpriteName {
  if (kind === 'artifact' && rival) return 'flame';
  return kind === 'exit' && hasKey ? 'openExit' : kind;
}

const hasGained = (before: Sight, after: Sight): boolean =>
  after.hasKey > before.hasKey ||
  after.wideMoves > before.wideMoves ||
  Boolean(after.needle && !before.needle);
