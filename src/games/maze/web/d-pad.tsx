import { useRef } from 'preact/hooks';
import { useRedraw } from '../../../shell/web/parts.tsx';
import type { Duel } from '../duel.ts';
import { DIRECTIONS, type Direction, EAST, NORTH, SOUTH, WEST } from '../rules/movement.ts';

export const WAYS = { up: NORTH, right: EAST, down: SOUTH, left: WEST } as const;

/** As shares of the pad's width. */
const DEAD_ZONE = 0.09;
/** A thumb this near to a diagonal holds both ways, which takes corners at full pace. */
const DIAGONAL = 0.7;

/** The stronger last, since the latest press wins. */
function waysAt(east: number, south: number): Direction[] {
  const pulls: [Direction, number][] = [
    [east > 0 ? EAST : WEST, Math.abs(east)],
    [south > 0 ? SOUTH : NORTH, Math.abs(south)],
  ];
  const least = Math.max(DEAD_ZONE, DIAGONAL * Math.max(Math.abs(east), Math.abs(south)));
  return pulls
    .filter(([, pull]) => pull >= least)
    .sort((one, other) => one[1] - other[1])
    .map(([way]) => way);
}

/** One surface, so that a thumb can slide from arm to arm without lifting. */
export function DPad({ duel }: { duel: Duel }) {
  const held = useRef<readonly Direction[]>([]);
  const redraw = useRedraw();

  function holdOnly(ways: readonly Direction[]): void {
    for (const way of held.current) if (!ways.includes(way)) duel.release(way);
    for (const way of ways) if (!held.current.includes(way)) duel.press(way);
    held.current = ways;
    redraw();
  }

  function follow({ currentTarget, clientX, clientY, buttons, pointerId, type }: PointerEvent): void {
    if (buttons === 0 || !(currentTarget instanceof Element)) return;
    if (type === 'pointerdown') currentTarget.setPointerCapture(pointerId);
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    holdOnly(waysAt((clientX - left) / width - 0.5, (clientY - top) / height - 0.5));
  }

  return (
    <div
      class="d-pad"
      aria-hidden="true"
      onPointerDown={follow}
      onPointerMove={follow}
      onPointerUp={() => holdOnly([])}
      onPointerCancel={() => holdOnly([])}
      onContextMenu={(event) => event.preventDefault()}
    >
      {DIRECTIONS.map((way) => (
        <svg
          key={way}
          class={held.current.includes(way) ? 'held' : ''}
          viewBox="0 0 12 12"
          aria-hidden="true"
        >
          <path d="M5 4h2v1h1v1h1v2h-6v-2h1v-1h1z" transform={`rotate(${90 * way} 6 6)`} />
        </svg>
      ))}
    </div>
  );
}
