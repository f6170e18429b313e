import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import * as say from '../../../messages/compiled/maze-play.ts';
import { contextOf } from '../../../platform/browser/pen.ts';
import { chosen } from '../../../progress/settings.ts';
import type { Host } from '../../../shell/host.ts';
import { Canvas, type Painter, Tools } from '../../../shell/web/play-frame.tsx';
import { isCalm } from '../../../shell/web/preferences.ts';
import { newClient } from '../rules/client.ts';
import { dealMaze } from '../rules/deal.ts';
import { SEED_BYTES } from '../rules/locked.ts';
import { newMatch } from '../rules/match.ts';
import { SOUTH } from '../rules/movement.ts';
import { type Sight, sightNow } from '../rules/sight.ts';
import { newSteering } from '../rules/steering.ts';
import { viewOf } from '../rules/view.ts';
import { TORCH } from '../settings.ts';
import { SPRITES, type SpriteName } from './scene/prop-art.ts';
import { createTorchView } from './scene/torch-view.ts';

export function paintSight(
  host: Host,
  canvas: HTMLCanvasElement,
  readSight: () => Sight | undefined,
): Painter {
  const draw = createTorchView(canvas, chosen(host.profile, TORCH).colours);
  function paint(nowMs: number): void {
    const sight = readSight();
    if (sight) draw(sight, nowMs, isCalm(host.profile));
  }
  return { paint };
}

/** Here an exit and an artifact are both in sight. */
const SCENIC_SEED = '49'.repeat(SEED_BYTES);
const SCENIC_CELL = [14, 21] as const;

/** A card beside a torch that waits, in a maze that nobody will race in. */
export function BesideTorch({ host, children }: { host: Host; children: ComponentChildren }) {
  function begin(canvas: HTMLCanvasElement) {
    const match = newMatch(dealMaze(SCENIC_SEED), 0);
    match.racers[0].at = SCENIC_CELL;
    const view = viewOf(match, 0);
    const sight = sightNow({ ...newClient(), view }, { ...newSteering(), facing: SOUTH }, 0);
    return paintSight(host, canvas, () => sight);
  }
  return (
    <div class="split">
      <div class="view">
        <Canvas label={say.torchCanvas} begin={begin} />
        <Tools host={host} />
      </div>
      {children}
    </div>
  );
}

export function Sprite({ name }: { name: SpriteName }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = SPRITES[name];
  useLayoutEffect(() => {
    if (canvas.current) contextOf(canvas.current).drawImage(SPRITES[name], 0, 0);
  }, [name]);
  return (
    <span class="sprite">
      <canvas key={name} ref={canvas} width={width} height={height} style={{ '--columns': width }} />
    </span>
  );
}
