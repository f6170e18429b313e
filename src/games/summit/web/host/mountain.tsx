import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameProps } from '../../../../classroom/web/host/live-game.ts';
import * as summit from '../../../../messages/compiled/summit.ts';
import * as say from '../../../../messages/compiled/summit-board.ts';
import { onEachFrame, watchDeviceSize } from '../../../../platform/browser/canvas.ts';
import { contextOf } from '../../../../platform/browser/pen.ts';
import { useLifetime } from '../../../../shell/web/parts.tsx';
import { SUMMIT_TILE, zoneOf } from '../../rules/mountain.ts';
import type { Summit } from '../../rules/state.ts';
import { Scene } from './scene/scene.ts';
import { SPRITES } from './scene/sprites.ts';
import { listed, rangeText } from './sentences.ts';
import { playAlong } from './sound.ts';

const asksCalm = matchMedia('(prefers-reduced-motion: reduce)');

/** One of the mountain's pictures, beside words that say the same. */
export function Picture({ art }: { art: HTMLCanvasElement }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    Object.assign(canvas.current, { width: art.width, height: art.height });
    contextOf(canvas.current).drawImage(art, 0, 0);
  }, [art]);
  return (
    <span class="host-icon" aria-hidden="true">
      <canvas ref={canvas} />
    </span>
  );
}

function inWords({ game, view: { options } }: GameProps<Summit>): string {
  const tiles = game.present.map(({ tile }) => tile);
  return say.mountain({
    top: SUMMIT_TILE,
    weather: say.weathers[options.weather],
    count: tiles.length,
    low: Math.min(...tiles),
    high: Math.max(...tiles),
    checkpoints: listed(options.checkpoints),
    zones: listed(options.dangerCentres.map((centre) => rangeText(zoneOf(centre, options.weather)))),
    tunnels: rangeText(options.tunnelWindow),
  });
}

const MARKS = [
  [SPRITES.pennant, say.checkpoint],
  [SPRITES.warning, say.danger],
  [SPRITES.signpost, say.forks],
  [SPRITES.tunnel, say.tunnels],
  [SPRITES.shield, summit.shield],
  [SPRITES.compass, say.compass],
] as const;

export function Mountain(props: GameProps<Summit>) {
  const frame = useRef<HTMLDivElement>(null);
  useLifetime((signal) => {
    const scene = new Scene();
    frame.current?.append(scene.canvas);
    watchDeviceSize(scene.canvas, (width, height) => scene.resize(width, height), signal);
    props.game.watch((update) => scene.show(update, performance.now()), signal);
    onEachFrame((now) => scene.draw(now, asksCalm.matches), signal);
    playAlong(props.game, signal);
  });
  return (
    <>
      <div ref={frame} class="host-scene" role="img" aria-label={inWords(props)} />
      {['climbing', 'paused'].includes(props.view.phase) && !props.view.poll && (
        <ul class="sky-card legend" aria-label={say.legend}>
          {MARKS.map(([art, meaning]) => (
            <li key={meaning}>
              <Picture art={art} />
              {meaning}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
