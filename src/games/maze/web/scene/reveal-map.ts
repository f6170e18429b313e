// The whole maze with the lights on, and both routes over it.

import { at } from '../../../../core/lists.ts';
import { INK, NIGHT } from '../../../../platform/browser/palette.ts';
import { bake, contextOf, type Picture } from '../../../../platform/browser/pen.ts';
import { variantOf } from '../../rules/locked.ts';
import type { Maze, Point } from '../../rules/maze.ts';
import { EAST, isOpen, SOUTH } from '../../rules/movement.ts';
import { type Reveal, type Trail, trailUntil } from '../../rules/reveal.ts';
import { SPRITES } from './prop-art.ts';
import { OWN_COLOUR, RIVAL_COLOUR } from './racer-art.ts';

const WALL = '#7d70ab';
/** Device pixels to a cell for each to a sprite's pixel. */
const PITCH_PER_SCALE = 13;

const thicknessOf = (pitch: number) => Math.max(1, Math.round(pitch / 7));

function bakeWalls({ cells, width: size }: Maze, pitch: number): Picture {
  const thick = thicknessOf(pitch);
  const side = size * pitch + thick;
  return bake(side, side, ({ rect }) => {
    rect(WALL, 0, 0, side, side);
    cells.forEach((sides, index) => {
      const [x, y] = [(index % size) * pitch + thick, Math.floor(index / size) * pitch + thick];
      rect(NIGHT, x, y, isOpen(sides, EAST) ? pitch : pitch - thick, pitch - thick);
      if (isOpen(sides, SOUTH)) rect(NIGHT, x, y, pitch - thick, pitch);
    });
  });
}

export function createRevealMap(canvas: HTMLCanvasElement, reveal: Reveal) {
  const context = contextOf(canvas, false);
  let pitch = 0;
  let walls: Picture | undefined;

  const middle = (cell: number) => cell * pitch + ((pitch + thicknessOf(pitch)) >> 1);

  function place(picture: Picture, [x, y]: Point): void {
    const scale = Math.max(1, Math.round(pitch / PITCH_PER_SCALE));
    const [width, height] = [picture.width * scale, picture.height * scale];
    context.drawImage(picture, middle(x) - (width >> 1), middle(y) - (height >> 1), width, height);
  }

  /** One is a line and the other a row of dots, so that they differ without their colours and both show where they meet. */
  function drawRoutes(own: readonly Point[], rival: readonly Point[]): void {
    const line = Math.max(2, Math.round(pitch / 5));
    context.fillStyle = OWN_COLOUR;
    own.forEach(([x, y], index) => {
      const [fromX, fromY] = own[index - 1] ?? [x, y];
      const [left, top] = [middle(Math.min(x, fromX)), middle(Math.min(y, fromY))];
      const [width, height] = [Math.abs(x - fromX) * pitch + line, Math.abs(y - fromY) * pitch + line];
      context.fillRect(left - (line >> 1), top - (line >> 1), width, height);
    });
    const dot = line + 2 * Math.round(pitch / 20);
    context.fillStyle = RIVAL_COLOUR;
    for (const [x, y] of rival) context.fillRect(middle(x) - (dot >> 1), middle(y) - (dot >> 1), dot, dot);
  }

  return (timeMs: number): void => {
    const { width, height } = canvas;
    const fitting = Math.max(2, Math.floor(Math.min(width, height) / (reveal.maze.width + 1)));
    if (!walls || fitting !== pitch) walls = bakeWalls(reveal.maze, fitting);
    pitch = fitting;
    context.resetTransform();
    context.fillStyle = INK;
    context.fillRect(0, 0, width, height);
    context.translate((width - walls.width) >> 1, (height - walls.height) >> 1);
    context.imageSmoothingEnabled = false;
    context.drawImage(walls, 0, 0);
    const soFar = (trail: Trail) => trailUntil(trail, timeMs);
    const [own, rival] = [soFar(reveal.own), soFar(reveal.rival)];
    drawRoutes(own, rival);
    for (const thing of reveal.things)
      place(
        SPRITES[thing.kind === 'artifact' && variantOf(reveal.maze).hall ? 'flame' : thing.kind],
        thing.at,
      );
    place(SPRITES.rival, at(rival, rival.length - 1));
    place(SPRITES.player, at(own, own.length - 1));
  };
}
