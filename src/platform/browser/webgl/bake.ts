// Turns a model into the triangles that the graphics card draws.
import { Float32BufferAttribute, InstancedBufferGeometry } from 'three';
import { clamp } from '../../../core/numbers.ts';
import { channel, cross, type Model, ORIGIN, type Part, plus, unit, type Vec } from './modelling.ts';

const NUDGE = 0.002;

function normalOf({ point }: Part, u: number, v: number, across = NUDGE, along = NUDGE): Vec {
  // A pole has no normal of its own, so it takes its neighbour's.
  const within = clamp(v, along, 1 - along);
  const forward = plus(point(u, within + along), point(u, within - along), -1);
  return unit(cross(forward, plus(point(u + across, within), point(u - across, within), -1)));
}

const CORNERS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
] as const;

/** With fewer steps than these, round and along, a part would lose its shape. */
const FEWEST = { columns: 5, rows: 3 };

const thinned = (steps: number, detail: number, fewest: number): number =>
  clamp(Math.round(steps * detail), Math.min(steps, fewest), steps);

export function bake(
  { parts, split = (point) => [point, ORIGIN] }: Model,
  detail: number,
): InstancedBufferGeometry {
  const lists: Record<'position' | 'normal' | 'paint' | 'flex', number[]> = {
    position: [],
    normal: [],
    paint: [],
    flex: [],
  };
  const index: number[] = [];
  let count = 0;

  function addVertex(part: Part, u: number, v: number, normal: Vec, paintU = u, paintV = v): void {
    const point = part.point(u, v);
    const [bySize, byGirth] = split(point);
    const colour = typeof part.paint === 'number' ? part.paint : part.paint(paintU, paintV, point);
    lists.position.push(...bySize);
    lists.normal.push(...normal);
    lists.paint.push(channel(colour, 2), channel(colour, 1), channel(colour, 0), channel(colour, 3));
    lists.flex.push(...byGirth, part.sway?.(v) ?? 0);
    count++;
  }

  const addQuad = (first: number, stride: number) =>
    index.push(first, first + stride, first + 1, first + 1, first + stride, first + stride + 1);

  /** A pair of quads lists its four new vertices in a row, since a software renderer shades four at a time. */
  function addTwoQuads(near: number, stride: number): void {
    const far = near + stride;
    index.push(near, far, near + 1, far + 1, far + 2, near + 2);
    index.push(near + 1, far, far + 1, near + 1, far + 1, near + 2);
  }

  function addSmooth(part: Part, columns: number, rows: number): void {
    for (let row = 0; row <= rows; row++) {
      for (let column = 0; column <= columns; column++) {
        const [u, v] = [column / columns, row / rows];
        if (row < rows && column < columns && column % 2 === 0)
          (column + 1 < columns ? addTwoQuads : addQuad)(count, columns + 1);
        addVertex(part, u, v, normalOf(part, u, v));
      }
    }
  }

  function addFaceted(part: Part, columns: number, rows: number): void {
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const [u, v] = [(column + 0.5) / columns, (row + 0.5) / rows];
        const normal = normalOf(part, u, v, 0.5 / columns, 0.5 / rows);
        addQuad(count, 2);
        for (const [x, y] of CORNERS) addVertex(part, (column + x) / columns, (row + y) / rows, normal, u, v);
      }
    }
  }

  for (const part of parts) {
    const [columns, rows] = part.grid;
    const add = part.isFaceted ? addFaceted : addSmooth;
    add(part, thinned(columns, detail, FEWEST.columns), thinned(rows, detail, FEWEST.rows));
  }
  const geometry = new InstancedBufferGeometry();
  for (const [name, list] of Object.entries(lists)) {
    geometry.setAttribute(name, new Float32BufferAttribute(list, list.length / count));
  }
  return geometry.setIndex(index);
}
